"""Commands that make or show cases: regen, capture, add, list and show. Only the first three load torch."""
