"""Speed and memory. Run with `python run.py bench`; docs/speed.md has the method."""
