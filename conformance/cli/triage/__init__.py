"""Commands that take a failure towards a filed bug: reduce, bisect and export. Only reduce loads torch."""
