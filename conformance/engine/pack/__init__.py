"""Builds on one machine and checks on another. It touches the pack's file, and the engine does the rest."""
