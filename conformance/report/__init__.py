"""Renders results for people and for other tools, and shows progress.

It works from the records in `model` alone, and touches no compiler, device or case.
"""
