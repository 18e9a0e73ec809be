"""Checks that IREE computes what eager PyTorch computes.

The names in `__all__` are the Python interface. Every submodule is private.
"""

from conformance.model.declaration import Graph, case

__all__ = ["Graph", "case"]
__version__ = "0.1.0"
