"""Names failures, and holds them against the known ones.

It reads what the compiler and the devices said, starts neither, reads the presets and writes only `runners/known/`.
"""
