"""Checks that IREE computes what eager PyTorch computes.

The names in `__all__` are the Python interface. Every submodule is private, except `backend.protocol`.
"""

import importlib
from typing import TYPE_CHECKING

from conformance.model.declaration import Graph, case
from conformance.model.errors import ConformanceError, NotCheckedError
from conformance.model.version import VERSION

__all__ = ["ConformanceError", "Graph", "NotCheckedError", "assert_conforms", "case"]
__version__ = VERSION

if TYPE_CHECKING:
    from conformance.api import assert_conforms
else:

    def __getattr__(name):
        """Every command and every worker imports this package, and few of them need the engine."""
        if name == "assert_conforms":
            return importlib.import_module("conformance.api").assert_conforms
        raise AttributeError(f"module 'conformance' has no attribute '{name}'")
