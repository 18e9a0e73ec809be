"""The lowering of each instruction and intrinsic, written from LLVM's Language Reference and the vendors' manuals.

A handler is a function that builds one instruction from the engine's primitives. To add an instruction, write its
handler under one of the decorators of `handlers.py`.
"""
