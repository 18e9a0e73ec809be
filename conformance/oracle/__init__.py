"""Decides whether a tensor is a right answer."""
