"""Ways to vary a graph. They know PyTorch's ops, and nothing of IREE.

A mutation takes a static candidate and a source of randomness, and yields guesses. Eager PyTorch takes the first that
is valid and gives its values their shapes, so no mutation needs to know an op's rules.
"""
