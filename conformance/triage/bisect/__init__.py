"""Finds the release in which a verdict changed. It may run pip, and writes only into the user's cache."""
