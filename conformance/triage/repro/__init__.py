"""Makes the files of a repro and the draft of its bug report. It runs the stock tools to prove that the files work."""
