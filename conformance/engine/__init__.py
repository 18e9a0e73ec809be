"""Turns cases into results."""
