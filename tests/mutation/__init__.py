"""Do an exercise's cases refuse wrong solutions? `python run.py mutate [NAMES]` measures it.

mutants.py puts one slip at a time into the printed solution. inputs.py makes legal inputs from the
question alone, which show whether a mutant is really wrong. trial.py hands each wrong one in.
"""
