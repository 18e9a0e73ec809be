"""Traces a function with `torch.export`, and imports the result into MLIR by one of the routes.

The default route keeps every op that the torch dialect has. The other routes decompose as users' tools do: for example,
`torch_mlir.fx.export_and_import` expands attention into bmm and softmax, which hides the bugs of the fused op.
"""

import contextlib
import importlib
import io
import logging
import warnings
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from unittest import mock

import torch
import torch.fx.config
from torch._ops import OpOverload
from torch.export import ExportedProgram
from torch.fx._lazy_graph_module import _use_lazy_graph_module
from torch_mlir import ir
from torch_mlir.extras.fx_decomp_util import get_decomposition_table
from torch_mlir.extras.fx_importer import FxImporter, FxImporterHooks

from conformance.export import locations
from conformance.export.flat_function import FlatFunction, copies
from conformance.export.legalize import all_nodes, decompose, flex_attentions, importable_loops, legalize, op_name
from conformance.export.sizes import DynamicSizes, dynamic_sizes, keep_minimum_sizes
from conformance.ir.constants import (
    MAX_INLINE_BYTES,
    MIN_PARAMETER_BYTES,
    Weights,
    extract_weights,
    format_builtin_type,
)
from conformance.ir.module import parse_with_iree
from conformance.ir.parsing import new_context
from conformance.ir.printer import stored_text
from conformance.model.case import ENTRY_POINT, Origin, Place, Provenance, Route
from conformance.model.errors import HarnessError
from conformance.model.result import Unlowered
from conformance.model.tensor import Array, TensorType, dtype_named

_NEVER_REWRITTEN = (torch.ops.aten.scaled_dot_product_attention.default,)  # what a model is most often tested for
_MAX_REWRITES = 64  # each round rewrites one op, wherever it occurs

FindUnlowered = Callable[[str], Unlowered | None]  # asks the compiler which op of a graph it can't lower


class Exported(NamedTuple):
    mlir: str
    decomposed: tuple[str, ...]
    weights: Weights  # the parameters that `mlir` names
    places: dict[int, Place]  # by line of `mlir`
    nodes: dict[int, torch.fx.Node]  # by line of `mlir`
    rewritten: tuple[str, ...] = ()
    sizes: DynamicSizes | None = None

    def provenance(self, origin: Origin, source: str, doc: str, route: Route) -> Provenance:
        return Provenance(origin, source, doc, self.decomposed, self.rewritten, export=route, places=self.places)


def export_source(
    source: FlatFunction,
    route: Route = Route.DEFAULT,
    as_model: bool = False,
    unlowered: FindUnlowered | None = None,
    trace_places: bool = False,
) -> Exported:
    """`as_model` turns large weights into parameters, and `trace_places` records each op's line of Python.

    On the default route, the ops that `unlowered` finds are replaced by their decompositions.
    """
    shapes = None if source.dynamic_shapes is None else (source.dynamic_shapes,)
    no_stack_traces = mock.patch.object(torch.fx.config, "do_not_emit_stack_traces", True)
    # oneDNN's ops would make the graph depend on the CPU that exported it.
    with quietly(), torch.no_grad(), torch.backends.mkldnn.flags(enabled=False), _use_lazy_graph_module(True):
        with locations.exact_lines() if trace_places else no_stack_traces:
            source.trace_gradients()
            program = torch.export.export(source, (copies(source.calls[0]),), dynamic_shapes=shapes)
        if trace_places:
            locations.note_traced(all_nodes(program.graph_module), root="fn")
        if source.dynamic_shapes is not None:
            keep_minimum_sizes(program, source.dynamic_shapes)
        with no_stack_traces:
            if route is Route.DEFAULT:
                exported = import_program(program, as_model, unlowered)
            else:
                before, expanded = _ops_of(program), program.run_decompositions(_decomposition_table(route))
                exported = _import(expanded, route, as_model, set())  # the importer replaces a few more ops
                exported = exported._replace(decomposed=tuple(sorted(before - _ops_of(expanded))))
        return exported._replace(sizes=dynamic_sizes(program), nodes={})  # the nodes would keep the weights alive


def import_program(
    program: ExportedProgram, as_model: bool = False, unlowered: FindUnlowered | None = None
) -> Exported:
    """Takes the default route, and changes `program`. If one unlowered op can't be rewritten, no op is."""
    if unlowered:
        _round_quantization_scales(program)
    program, decomposed = legalize(program)
    original = exported = _import(program, Route.DEFAULT, as_model, decomposed)
    rewritten: set[str] = set()
    for _ in range(_MAX_REWRITES):
        if not (unlowered and (nodes := _to_rewrite(program, exported, unlowered(exported.mlir)))):
            return exported._replace(rewritten=tuple(sorted(rewritten)))
        for node in nodes:
            if not isinstance(node.target, OpOverload) or node.target in _NEVER_REWRITTEN:
                return original
            rewritten.add(locations.note_rewritten(node, op_name(node.target)))
            if not decompose(node):
                return original
        program, more = legalize(program)
        exported = _import(program, Route.DEFAULT, as_model, decomposed := decomposed | more)
    return original


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """Silences the graphs and advice that PyTorch prints as it fails. Its exception says enough."""
    before = logging.root.manager.disable
    logging.disable(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stderr(io.StringIO()):
            yield
    finally:
        logging.disable(before)


def _to_rewrite(program: ExportedProgram, exported: Exported, found: Unlowered | None) -> list[torch.fx.Node]:
    """An op whose lowering is broken stays, as a finding, unless torch-mlir's export decomposes that op for users."""
    if found is None:
        return []
    blamed = {exported.nodes.get(line) for line in found.lines}
    nodes = filter(blamed.__contains__, all_nodes(program.graph_module))
    return [node for node in nodes if not found.is_broken or node.target in get_decomposition_table()]


def _round_quantization_scales(program: ExportedProgram) -> None:
    """Rounds each constant scale to f32, the type in which both eager PyTorch and IREE apply it.

    Users' flags demote f64. Our targets keep it, and IREE then can't convert a constant that f32 does not hold.
    """
    for node in all_nodes(program.graph_module):
        if isinstance(node.target, OpOverload) and node.target.namespace == "quantized_decomposed":
            is_per_tensor = node.target._opname.endswith("quantize_per_tensor")
            if is_per_tensor and isinstance(node.args[1], float) and node.meta["val"].dtype is not torch.float64:
                node.update_arg(1, torch.tensor(node.args[1], dtype=torch.float32).item())


def _decomposition_table(route: Route) -> Any:
    if route is Route.TURBINE:
        return _turbine().current_aot_decompositions()
    return get_decomposition_table() if route is Route.TORCH_MLIR else None  # None means core ATen


def _ops_of(program: ExportedProgram) -> set[str]:
    return {op_name(node.target) for node in all_nodes(program.graph_module) if isinstance(node.target, OpOverload)}


def _import(program: ExportedProgram, route: Route, as_model: bool, decomposed: set[str]) -> Exported:
    numbered = all_nodes(program.graph_module)  # listed now, since the importer adds and removes nodes
    locations.encode_positions(numbered)
    with importable_loops(program.graph_module):
        if route is Route.TURBINE:
            module, weights = _with_turbine(program, as_model)
        elif route is Route.DEFAULT:
            module, weights = _with_symbols_if_possible(program, as_model)
        else:
            module, weights = _with_torch_mlir(program, as_model, symbols=False)
    mlir, by_line = stored_text(module, weights)
    nodes = {line: numbered[position] for line, position in locations.decode_positions(by_line).items()}
    places = {line: place for line, node in nodes.items() if (place := locations.of_node(node)) != Place("", "")}
    return Exported(mlir, tuple(sorted(decomposed)), weights, places, nodes)


def _with_symbols_if_possible(program: ExportedProgram, as_model: bool) -> tuple[Any, Weights]:
    # The importer fails on a size that depends on data, or that is not affine in the symbols.
    with contextlib.suppress(NotImplementedError, KeyError):
        return _with_torch_mlir(program, as_model, symbols=True)
    try:
        return _with_torch_mlir(program, as_model, symbols=False)
    except KeyError as error:
        raise NotImplementedError(f"torch-mlir's importer does not know {error}") from error


def _with_torch_mlir(program: ExportedProgram, as_model: bool, symbols: bool) -> tuple[Any, Weights]:
    if any(any(node.args[7:]) for node in flex_attentions(program)):  # the importer would silently drop these operands
        raise NotImplementedError("torch-mlir's importer can't pass tensors to a score_mod or a mask_mod")
    tensors = [each for each in (program.state_dict | program.constants).values() if isinstance(each, torch.Tensor)]
    hooks = _ExternalWeights() if as_model and sum(tensor.nbytes for tensor in tensors) > MAX_INLINE_BYTES else None
    importer = FxImporter(context=new_context(), hooks=hooks)
    importer.import_program(program, func_name=ENTRY_POINT, import_symbolic_shape_expressions=symbols)
    importer.module.operation.verify()
    return importer.module, hooks.weights if hooks else {}


class _ExternalWeights(FxImporterHooks):  # type: ignore[misc]
    """Imports each large weight as a resource without data, and collects its bytes in `weights` without a copy."""

    def __init__(self) -> None:
        self._names: dict[Any, str] = {}
        self._alive: list[torch.Tensor] = []  # so that no address is used twice
        self.weights: dict[str, Array] = {}

    def resolve_literal(self, gni: Any, literal: Any, info: Any) -> Any:
        if not isinstance(literal, torch.Tensor) or literal.nbytes < MIN_PARAMETER_BYTES:
            return None
        identity = literal.data_ptr(), literal.shape, literal.stride(), literal.dtype  # tied weights share a name
        self._alive.append(literal)
        name = self._names.setdefault(identity, f"weight{len(self._names)}")
        self.weights[name] = literal.detach().cpu().contiguous().reshape(-1).view(torch.uint8).numpy()
        type = TensorType(tuple(literal.shape), dtype_named(str(literal.dtype)))
        value = ir.Attribute.parse(f"dense_resource<{name}> : {format_builtin_type(type)}")
        result = gni._cc.tensor_to_vtensor_type(literal)
        return ir.Operation.create("torch.vtensor.literal", [result], attributes={"value": value}).result


def _with_turbine(program: ExportedProgram, as_model: bool) -> tuple[Any, Weights]:
    text = _turbine().export(program, function_name=ENTRY_POINT).mlir_module.get_asm(enable_debug_info=True)
    text, weights = extract_weights(text) if as_model else (text, {})
    module = parse_with_iree(text)
    del module.operation.attributes["sym_name"]
    return module, weights


def _turbine() -> Any:
    try:
        return importlib.import_module("iree.turbine.aot")
    except ImportError as error:  # a problem of this machine, which must not be stored as an export error
        raise HarnessError(f"the route turbine needs iree-turbine ({error}): pip install iree-turbine") from None
