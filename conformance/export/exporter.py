"""From PyTorch to torch-dialect MLIR, with every op that the dialect has kept whole.

That is the default route. The others decompose as users' tools do: `torch_mlir.fx.export_and_import` expands attention
into bmm and softmax, which hides the bugs of the fused op and has bugs of its own.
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
from torch._ops import HigherOrderOperator, OpOverload
from torch.export import ExportedProgram
from torch.fx._lazy_graph_module import _use_lazy_graph_module
from torch.fx.passes.shape_prop import _extract_tensor_metadata
from torch_mlir import ir
from torch_mlir.extras.fx_decomp_util import get_decomposition_table
from torch_mlir.extras.fx_importer import FxImporter, FxImporterHooks

from conformance.export import locations
from conformance.export.flat_function import FlatFunction, copies
from conformance.export.legalize import (
    all_nodes,
    carrying_everything,
    decompose,
    decompose_missing,
    graph_modules,
    op_name,
    updates_statistics,
)
from conformance.export.sizes import DynamicSizes, dynamic_sizes, keep_least_sizes
from conformance.ir.canonical import stored_text
from conformance.ir.literals import Weights, spell_builtin
from conformance.ir.module import parse_with_iree
from conformance.ir.parsing import new_context
from conformance.ir.weights import MOST_INLINE, SMALLEST_PARAMETER, take_out
from conformance.model.arrays import Array
from conformance.model.case import ENTRY_POINT
from conformance.model.dtype import TensorType, dtype_named
from conformance.model.errors import HarnessError
from conformance.model.failure import Unlowered
from conformance.model.golden import Origin, Place, Provenance, Route

aten = torch.ops.aten

_ASSERTIONS = ("_assert_tensor_metadata", "_assert_scalar", "_assert_async", "sym_constrain_range_for_size")
_IDENTITIES = (aten.detach_.default, aten.detach.default, aten.lift_fresh.default)
_FUNCTIONAL = ("cond", "flex_attention", "while_loop")
_KEPT_WHOLE = (aten.scaled_dot_product_attention.default,)  # expanding it would hide what a model is most tested for
_MOST_REWRITINGS = 64  # each is of one op, wherever it occurs

FindUnlowered = Callable[[str], Unlowered | None]  # asks the compiler about a graph


class Exported(NamedTuple):
    mlir: str
    decomposed: tuple[str, ...]
    weights: Weights  # the parameters that `mlir` names
    places: dict[int, Place]  # by line
    nodes: dict[int, int]  # by line, the position in `all_nodes` of the node that the op was imported from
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
    """`as_model` makes large weights parameters. On the default route, the ops that `unlowered` finds are rewritten.

    `trace_places` finds each op's place in Python code. An archive's graph brings its own places.
    """
    shapes = None if source.dynamic_shapes is None else (source.dynamic_shapes,)
    # oneDNN's ops would make the graph depend on the CPU that exported it.
    with quietly(), torch.no_grad(), torch.backends.mkldnn.flags(enabled=False), _use_lazy_graph_module(True):
        with locations.exact_lines() if trace_places else _no_stack_traces():
            source.trace_gradients()
            program = torch.export.export(source, (copies(source.calls[0]),), dynamic_shapes=shapes)
        if trace_places:
            locations.note_traced(all_nodes(program.graph_module), root="fn")
        if source.dynamic_shapes is not None:
            keep_least_sizes(program, source.dynamic_shapes)
        with _no_stack_traces():
            if route is Route.DEFAULT:
                exported = import_program(program, as_model, unlowered)
            else:
                exported = _by_another_route(program, route, as_model)
        return exported._replace(sizes=dynamic_sizes(program))


def import_program(
    program: ExportedProgram, as_model: bool = False, unlowered: FindUnlowered | None = None
) -> Exported:
    """Changes `program`. If an op without a lowering can't be rewritten, none is, since nothing is gained."""
    if unlowered:
        _round_scales(program)
    program, decomposed = _into_dialect(program)
    whole = exported = _imported(program, as_model, decomposed)
    rewritten: set[str] = set()
    for _ in range(_MOST_REWRITINGS):
        if not (unlowered and (nodes := _to_rewrite(program, exported, unlowered(exported.mlir)))):
            return exported._replace(rewritten=tuple(sorted(rewritten)))
        for node in nodes:
            if not isinstance(node.target, OpOverload) or node.target in _KEPT_WHOLE:
                return whole
            locations.note_rewritten(node, op_name(node.target))
            rewritten.add(locations.of_node(node).rewritten)
            if not decompose(node):
                return whole
        program, more = _into_dialect(program)
        exported = _imported(program, as_model, decomposed := decomposed | more)
    return whole


def _to_rewrite(program: ExportedProgram, exported: Exported, found: Unlowered | None) -> list[torch.fx.Node]:
    """A broken lowering is a finding, unless users never meet it because torch-mlir's export decomposes the op."""
    if found is None:
        return []
    nodes = all_nodes(program.graph_module)
    chosen = [
        nodes[position] for position in sorted({exported.nodes[line] for line in found.lines & exported.nodes.keys()})
    ]
    return [node for node in chosen if not found.is_broken or node.target in decompositions(Route.TORCH_MLIR)]


def _into_dialect(program: ExportedProgram) -> tuple[ExportedProgram, set[str]]:
    """Without writes, and with the ops that the dialect lacks decomposed. Those are returned too."""
    decomposed: set[str] = set()
    # Its mask is made under vmap, which tidying breaks.
    if _flex_attentions(program) and _needs_functionalizing(program):
        program = program.run_decompositions({})
    _tidy(program)
    # Each step can call for the other: functional forms may be missing, and decompositions may write in place.
    for _ in range(3):
        if _needs_functionalizing(program):
            for node in program.graph.find_nodes(op="call_function", target=torch.ops.prims.squeeze.default):
                node.target = aten.squeeze.dims  # only ATen's views can be functionalized
            for module in graph_modules(program.graph_module):
                module.recompile()
            program = program.run_decompositions({})
        decomposed.update(op for module in graph_modules(program.graph_module) for op in decompose_missing(module))
        _tidy(program)
        if not _needs_functionalizing(program):
            break
    return program, decomposed


def _imported(program: ExportedProgram, as_model: bool, decomposed: set[str]) -> Exported:
    locations.number(all_nodes(program.graph_module))
    with carrying_everything(program.graph_module):
        try:
            imported = _import(program, True, as_model)
        except (NotImplementedError, KeyError):  # a size that is not affine in the symbols, or that depends on data
            try:
                imported = _import(program, False, as_model)
            except KeyError as error:
                raise NotImplementedError(f"torch-mlir's importer does not know {error}") from error
    return _finished(program, *imported, decomposed)


def _by_another_route(program: ExportedProgram, route: Route, as_model: bool) -> Exported:
    before = _ops_of(program)
    program = program.run_decompositions(decompositions(route))
    locations.number(all_nodes(program.graph_module))
    with carrying_everything(program.graph_module):
        imported = through_turbine(program, as_model) if route is Route.TURBINE else _import(program, False, as_model)
    return _finished(program, *imported, before - _ops_of(program))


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


def _no_stack_traces() -> contextlib.AbstractContextManager[Any]:
    return mock.patch.object(torch.fx.config, "do_not_emit_stack_traces", True)


def _import(program: ExportedProgram, symbols: bool, as_model: bool) -> tuple[Any, Weights]:
    if any(any(node.args[7:]) for node in _flex_attentions(program)):  # the importer would drop them without a word
        raise NotImplementedError("torch-mlir's importer can't pass tensors to a score_mod or a mask_mod")
    hooks = WeightsApart(program, as_model)
    importer = FxImporter(context=new_context(), hooks=hooks)
    importer.import_program(program, func_name=ENTRY_POINT, import_symbolic_shape_expressions=symbols)
    importer.module.operation.verify()
    return importer.module, hooks.weights


def _finished(program: ExportedProgram, module: Any, weights: Weights, decomposed: set[str]) -> Exported:
    mlir, by_line = stored_text(module, weights)
    positions = {line: at for line, location in by_line.items() if (at := locations.position_at(location)) is not None}
    known = [*map(locations.of_node, all_nodes(program.graph_module))]
    found = {line: known[at] for line, at in positions.items() if known[at] != Place("", "")}
    return Exported(mlir, tuple(sorted(decomposed)), weights, found, positions)


def _flex_attentions(program: ExportedProgram) -> list[torch.fx.Node]:
    return [*program.graph.find_nodes(op="call_function", target=torch.ops.higher_order.flex_attention)]


def _ops_of(program: ExportedProgram) -> set[str]:
    return {op_name(node.target) for node in all_nodes(program.graph_module) if isinstance(node.target, OpOverload)}


def _needs_functionalizing(program: ExportedProgram) -> bool:
    return any(
        (isinstance(node.target, HigherOrderOperator) and node.target.name() not in _FUNCTIONAL)
        or (isinstance(node.target, OpOverload) and node.target._schema.is_mutable)
        or updates_statistics(node)
        for node in all_nodes(program.graph_module)
    )


def _round_scales(program: ExportedProgram) -> None:
    """Rounds a constant scale of quantization to f32, in which both eager and IREE apply it.

    Our targets keep f64, and IREE then can't convert a constant that f32 does not hold. A user's flags demote it.
    """
    for node in all_nodes(program.graph_module):
        if isinstance(node.target, OpOverload) and node.target.namespace == "quantized_decomposed":
            is_per_tensor = node.target._opname.endswith("quantize_per_tensor")
            if is_per_tensor and isinstance(node.args[1], float) and node.meta["val"].dtype is not torch.float64:
                node.update_arg(1, torch.tensor(node.args[1], dtype=torch.float32).item())


def _tidy(program: ExportedProgram) -> None:
    for node in all_nodes(program.graph_module):
        if node.target in _IDENTITIES:
            node.replace_all_uses_with(node.all_input_nodes[0])
            node.graph.erase_node(node)
        elif isinstance(node.target, OpOverload) and node.target._opname in _ASSERTIONS:
            node.graph.erase_node(node)
        elif isinstance(value := node.meta.get("val"), torch.Tensor) and "tensor_meta" not in node.meta:
            node.meta["tensor_meta"] = _extract_tensor_metadata(value)
    for module in graph_modules(program.graph_module):
        module.graph.eliminate_dead_code(lambda node: node.is_impure() or updates_statistics(node))
    for spec, result in zip(program.graph_signature.output_specs, program.graph.output_node().args[0], strict=True):
        if isinstance(result, torch.fx.Node):
            spec.arg.name = result.name


# JOINED routes.py
# The ways in which users export, other than ours.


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
        raise HarnessError(f"the route turbine needs iree-turbine ({error}): pip install iree-turbine") from None


# JOINED weights.py
# Keeps a model's large weights out of MLIR while it is imported.


class WeightsApart(FxImporterHooks):  # type: ignore[misc]
    """Each becomes a resource with no data. `weights` gets their bytes, with no copy made."""

    def __init__(self, program: ExportedProgram, wanted: bool) -> None:
        tensors = [each for each in (program.state_dict | program.constants).values() if isinstance(each, torch.Tensor)]
        self._wanted = wanted and sum(tensor.nbytes for tensor in tensors) > MOST_INLINE
        self._names: dict[Any, str] = {}
        self._alive: list[torch.Tensor] = []  # so that no address is used twice
        self.weights: dict[str, Array] = {}

    def resolve_literal(self, gni: Any, literal: Any, info: Any) -> Any:
        if not (self._wanted and isinstance(literal, torch.Tensor) and literal.nbytes >= SMALLEST_PARAMETER):
            return None
        # Tied weights are one tensor under two names.
        identity = literal.data_ptr(), literal.shape, literal.stride(), literal.dtype
        self._alive.append(literal)
        name = self._names.setdefault(identity, f"weight{len(self._names)}")
        self.weights[name] = literal.detach().cpu().contiguous().reshape(-1).view(torch.uint8).numpy()
        type = TensorType(tuple(literal.shape), dtype_named(str(literal.dtype)))
        value = ir.Attribute.parse(f"dense_resource<{name}> : {spell_builtin(type)}")
        result = gni._cc.tensor_to_vtensor_type(literal)
        return ir.Operation.create("torch.vtensor.literal", [result], attributes={"value": value}).result
