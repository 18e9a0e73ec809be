"""What a graph should give: an interpreter in eager PyTorch, and the answers that are as right as its own.

It touches torch, and no file or compiler. `answers.py` makes a golden's call.
"""
