"""Renders results for people and for other tools, and shows progress.

It works from `model`'s records alone, and touches no compiler, device or case.
"""
