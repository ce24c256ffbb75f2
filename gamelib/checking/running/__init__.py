"""Running a learner's function, and stopping it. guard.py is the way in."""
