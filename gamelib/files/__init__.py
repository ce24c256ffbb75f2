"""Writing files whole, knowing our own again, and reading zips."""
