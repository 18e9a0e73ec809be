"""Keeps the first release's name for `devices/protocol.py`, which users' own workers import, and nothing else."""
