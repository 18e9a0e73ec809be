"""Decides whether a tensor is a right answer. It is plain functions over numpy arrays, and touches nothing else."""
