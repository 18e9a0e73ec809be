"""Ways to vary a graph. They know PyTorch's ops, and nothing of IREE.

A mutation takes a static candidate and a random generator, and yields guesses. The first guess that eager PyTorch
accepts is used, and its shapes are inferred then, so no mutation needs to know an op's rules.
"""
