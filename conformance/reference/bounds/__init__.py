"""Simulates the errors that a correct implementation may make. `simulation.py` does so for a whole program."""
