"""From PyTorch to torch-dialect MLIR, with every op that the dialect has kept whole.

That is the default route. The others decompose as users' tools do: `torch_mlir.fx.export_and_import` expands attention
into bmm and softmax, which hides the bugs of the fused op and has bugs of its own.
"""

import contextlib
import io
import logging
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple
from unittest import mock

import torch
import torch.fx.config
from torch._ops import HigherOrderOperator, OpOverload
from torch.export import ExportedProgram
from torch.fx._lazy_graph_module import _use_lazy_graph_module
from torch.fx.passes.shape_prop import _extract_tensor_metadata
from torch_mlir.extras.fx_importer import FxImporter

from conformance.export import places, routes
from conformance.export.decompose import decompose_missing, op_name, updates_statistics
from conformance.export.source import FlatFunction, copies
from conformance.export.weights import WeightsApart
from conformance.ir.canonical import body_ops, stored_text
from conformance.ir.literals import Weights
from conformance.ir.parsing import new_context
from conformance.model.case import ENTRY_POINT
from conformance.model.golden import Place, Route

aten = torch.ops.aten

_ASSERTIONS = ("_assert_tensor_metadata", "_assert_scalar", "_assert_async", "sym_constrain_range_for_size")
_IDENTITIES = (aten.detach_.default, aten.detach.default, aten.lift_fresh.default)


class Exported(NamedTuple):
    mlir: str
    decomposed: tuple[str, ...]
    weights: Weights  # the parameters that `mlir` names
    places: dict[int, Place]  # by line


def export_source(source: FlatFunction, route: Route = Route.DEFAULT, as_model: bool = False) -> Exported:
    """A model's large weights become parameters."""
    shapes = None if source.dynamic_shapes is None else (source.dynamic_shapes,)
    # oneDNN's ops would make the graph depend on the CPU that exported it.
    with quietly(), torch.no_grad(), torch.backends.mkldnn.flags(enabled=False), _lean_tracing():
        source.trace_gradients()
        program = torch.export.export(source, (copies(source.calls[0]),), dynamic_shapes=shapes)
        if route is Route.DEFAULT:
            return import_program(program, as_model)
        before = _ops_of(program)
        program = program.run_decompositions(routes.decompositions(route))
        decomposed = tuple(sorted(before - _ops_of(program)))
        places.pass_on(program.graph)
        if route is Route.TURBINE:
            return _finished(*routes.through_turbine(program, as_model), decomposed)
        return _finished(*_import(program, False, as_model), decomposed)


def import_program(program: ExportedProgram, as_model: bool = False) -> Exported:
    """Changes `program`."""
    decomposed: list[str] = []
    if _flex_attentions(program) and _needs_functionalizing(
        program
    ):  # its mask is made under vmap, which tidying breaks
        program = program.run_decompositions({})
    _tidy(program)
    # Each step can call for the other: functional forms may be missing, and decompositions may write in place.
    for _ in range(3):
        if _needs_functionalizing(program):
            for node in program.graph.find_nodes(op="call_function", target=torch.ops.prims.squeeze.default):
                node.target = aten.squeeze.dims  # only ATen's views can be functionalized
            program.graph_module.recompile()
            program = program.run_decompositions({})
        decomposed += decompose_missing(program.graph_module)
        _tidy(program)
        if not _needs_functionalizing(program):
            break
    places.pass_on(program.graph)
    try:
        imported = _import(program, True, as_model)
    except (NotImplementedError, KeyError):  # a size that is not affine in the symbols, or that depends on data
        try:
            imported = _import(program, False, as_model)
        except KeyError as error:
            raise NotImplementedError(f"torch-mlir's importer does not know {error}") from error
    return _finished(*imported, tuple(sorted(set(decomposed))))


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """PyTorch prints graphs and advice while it fails; the exception says enough."""
    before = logging.root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stderr(io.StringIO()):
            yield
    finally:
        logging.disable(before)


@contextlib.contextmanager
def _lean_tracing() -> Iterator[None]:
    """Without stack traces, which are not stored, and without Python code for graphs that are never called."""
    with mock.patch.object(torch.fx.config, "do_not_emit_stack_traces", True), _use_lazy_graph_module(True):
        yield


def _import(program: ExportedProgram, symbols: bool, as_model: bool) -> tuple[Any, Weights]:
    if any(any(node.args[7:]) for node in _flex_attentions(program)):  # the importer would drop them without a word
        raise NotImplementedError("torch-mlir's importer can't pass tensors to a score_mod or a mask_mod")
    hooks = WeightsApart(program, as_model)
    importer = FxImporter(context=new_context(), hooks=hooks)
    importer.import_program(program, func_name=ENTRY_POINT, import_symbolic_shape_expressions=symbols)
    importer.module.operation.verify()
    return importer.module, hooks.weights


def _finished(module: Any, weights: Weights, decomposed: tuple[str, ...]) -> Exported:
    if regions := next((op.name for op in body_ops(module) if len(op.regions)), None):
        raise NotImplementedError(f"control flow and other higher-order ops can't be stored ({regions})")
    mlir, origins = stored_text(module, weights)
    found = {line: place for line, location in origins.items() if (place := places.of_location(location))}
    return Exported(mlir, decomposed, weights, found)


def _flex_attentions(program: ExportedProgram) -> list[torch.fx.Node]:
    return [*program.graph.find_nodes(op="call_function", target=torch.ops.higher_order.flex_attention)]


def _ops_of(program: ExportedProgram) -> set[str]:
    return {op_name(node.target) for node in program.graph.nodes if isinstance(node.target, OpOverload)}


def _needs_functionalizing(program: ExportedProgram) -> bool:
    return any(
        (isinstance(node.target, HigherOrderOperator) and node.target.name() != "flex_attention")
        or (isinstance(node.target, OpOverload) and node.target._schema.is_mutable)
        or updates_statistics(node)
        for node in program.graph.nodes
    )


def _tidy(program: ExportedProgram) -> None:
    graph = program.graph
    for node in list(graph.nodes):
        if node.target in _IDENTITIES:
            node.replace_all_uses_with(node.args[0])
            graph.erase_node(node)
        elif isinstance(node.target, OpOverload) and node.target._opname in _ASSERTIONS:
            graph.erase_node(node)
        elif isinstance(value := node.meta.get("val"), torch.Tensor) and "tensor_meta" not in node.meta:
            node.meta["tensor_meta"] = _extract_tensor_metadata(value)
    graph.eliminate_dead_code(lambda node: node.is_impure() or updates_statistics(node))
    for spec, result in zip(program.graph_signature.output_specs, graph.output_node().args[0], strict=True):
        if isinstance(result, torch.fx.Node):
            spec.arg.name = result.name
