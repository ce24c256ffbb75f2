"""What the `gamelib` command does."""
