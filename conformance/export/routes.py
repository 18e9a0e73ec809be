"""The ways in which users export, other than ours."""

import importlib
from typing import Any

from torch.export import ExportedProgram
from torch_mlir.extras.fx_decomp_util import get_decomposition_table

from conformance.ir.literals import Weights
from conformance.ir.module import parse_with_iree
from conformance.ir.weights import take_out
from conformance.model.case import ENTRY_POINT
from conformance.model.errors import Fault
from conformance.model.golden import Route


def decompositions(route: Route) -> Any:
    """What to give `run_decompositions`."""
    if route is Route.TURBINE:
        return _turbine().current_aot_decompositions()
    return get_decomposition_table() if route is Route.TORCH_MLIR else None


def through_turbine(program: ExportedProgram, as_model: bool) -> tuple[Any, Weights]:
    exported = _turbine().export(program, function_name=ENTRY_POINT)
    text = exported.mlir_module.get_asm(enable_debug_info=True)
    text, weights = take_out(text) if as_model else (text, {})
    module = parse_with_iree(text)
    del module.operation.attributes["sym_name"]
    return module, weights


def _turbine() -> Any:
    try:
        return importlib.import_module("iree.turbine.aot")
    except ImportError as error:  # a fault of this machine, which must not be stored as an export error
        raise Fault(f"the route turbine needs iree-turbine ({error}): pip install iree-turbine") from None
