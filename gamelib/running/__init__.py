"""Every way to run a learner's code, and to stop it. checking/guard.py chooses among them."""
