"""Writes a repro's files and the draft of its report. It runs the stock tools only, to prove the script."""
