"""The workers of the targets `torch` and `inductor`. They are loaded by name, and only in a worker."""
