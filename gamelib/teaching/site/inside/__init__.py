"""What runs inside the browser, for the notebooks."""
