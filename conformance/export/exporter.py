"""From PyTorch to torch-dialect MLIR, with every op that the dialect has kept whole.

`torch_mlir.fx.export_and_import` is not used: by default it expands attention into bmm and softmax, which hides the
bugs of the fused op.
"""

import contextlib
import io
import logging
import warnings
from collections.abc import Iterator
from typing import NamedTuple
from unittest import mock

import torch
import torch.fx.config
from torch._ops import HigherOrderOperator, OpOverload
from torch.export import ExportedProgram
from torch.fx._lazy_graph_module import _use_lazy_graph_module
from torch.fx.passes.shape_prop import _extract_tensor_metadata
from torch_mlir.extras.fx_importer import FxImporter

from conformance.export.decompose import decompose_missing, updates_statistics
from conformance.export.source import FlatFunction, copies
from conformance.ir.canonical import canonical_text
from conformance.ir.program import new_context
from conformance.model.case import ENTRY_POINT

aten = torch.ops.aten

_ASSERTIONS = ("_assert_tensor_metadata", "_assert_scalar", "_assert_async", "sym_constrain_range_for_size")
_IDENTITIES = (aten.detach_.default, aten.detach.default, aten.lift_fresh.default)


class Exported(NamedTuple):
    mlir: str
    decomposed: tuple[str, ...]


def export_source(source: FlatFunction) -> Exported:
    shapes = None if source.dynamic_shapes is None else (source.dynamic_shapes,)
    # oneDNN's ops would make the graph depend on the CPU that exported it.
    with quietly(), torch.no_grad(), torch.backends.mkldnn.flags(enabled=False), _lean_tracing():
        source.trace_gradients()
        return import_program(torch.export.export(source, (copies(source.calls[0]),), dynamic_shapes=shapes))


def import_program(program: ExportedProgram) -> Exported:
    """Changes `program`."""
    decomposed: list[str] = []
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
    try:
        mlir = _import(program, symbols=True)
    except (NotImplementedError, KeyError):  # a size that is not affine in the symbols, or that depends on data
        try:
            mlir = _import(program, symbols=False)
        except KeyError as error:
            raise NotImplementedError(f"torch-mlir's importer does not know {error}") from error
    return Exported(mlir, tuple(sorted(set(decomposed))))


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


def _import(program: ExportedProgram, symbols: bool) -> str:
    importer = FxImporter(context=new_context())
    importer.import_program(program, func_name=ENTRY_POINT, import_symbolic_shape_expressions=symbols)
    importer.module.operation.verify()
    return canonical_text(importer.module)


def _needs_functionalizing(program: ExportedProgram) -> bool:
    return any(
        isinstance(node.target, HigherOrderOperator)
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
