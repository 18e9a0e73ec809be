"""From a failure to a filed bug: reduce, blame, bisect, write repros."""
