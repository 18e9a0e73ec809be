"""Starts, limits and ends processes, and gives them streams and temporary folders. It knows nothing of their work."""
