"""Starts, limits and ends processes. It touches the operating system, and knows nothing of what they do."""
