"""Rewrites an exported program so that torch-mlir can import it: no mutation, and only ops of the torch dialect.

`run_decompositions` retraces the whole program and costs ten times as much as the export. So each op that the dialect
lacks is traced alone here, and its decomposition is spliced into the graph.
"""

import contextlib
import functools
import itertools
import operator
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import fx
from torch._decomp import decomposition_table
from torch._dispatch.python import enable_python_dispatcher
from torch._guards import detect_fake_mode
from torch._ops import HigherOrderOperator, OpOverload
from torch.export import ExportedProgram
from torch.fx.experimental.proxy_tensor import make_fx
from torch.fx.passes.shape_prop import _extract_tensor_metadata
from torch.utils import _pytree as pytree

from conformance.ir.parsing import shared_context
from conformance.process.shortages import raise_if_shortage

aten, higher_order = torch.ops.aten, torch.ops.higher_order

_MAX_DEPTH = 6  # of decompositions within decompositions
_ASSERTIONS = ("_assert_tensor_metadata", "_assert_scalar", "_assert_async", "sym_constrain_range_for_size")
_IDENTITIES = (aten.detach_.default, aten.detach.default, aten.lift_fresh.default)
_FUNCTIONAL = ("cond", "flex_attention", "while_loop")
# The dialect lacks these ops, but torch-mlir's importer rewrites them itself.
_HANDLED_BY_IMPORTER = (
    aten.sym_size.int,
    aten.sym_numel.default,
    aten.lift_fresh_copy.default,
    aten._local_scalar_dense.default,
    aten._unsafe_index_put.default,
    aten._embedding_bag_forward_only.default,
    aten.as_strided.default,
)


def legalize(program: ExportedProgram) -> tuple[ExportedProgram, set[str]]:
    """Returns the new program and the names of the ops that were decomposed. It changes `program` too."""
    decomposed: set[str] = set()
    # The mask of flex attention is made under vmap, which `_clean_up` breaks unless it is functionalized first.
    if flex_attentions(program) and _needs_functionalizing(program):
        program = program.run_decompositions({})
    _clean_up(program)
    # Each step can make the other necessary: the dialect may lack a functional form, and a decomposition may mutate.
    for _ in range(3):
        if _needs_functionalizing(program):
            for node in program.graph.find_nodes(op="call_function", target=torch.ops.prims.squeeze.default):
                node.target = aten.squeeze.dims  # only ATen's views can be functionalized
            for module in _graph_modules(program.graph_module):
                module.recompile()
            program = program.run_decompositions({})
        decomposed.update(op for module in _graph_modules(program.graph_module) for op in _decompose_missing(module))
        _clean_up(program)
        if not _needs_functionalizing(program):
            break
    return program, decomposed


def all_nodes(root: fx.GraphModule) -> list[fx.Node]:
    return [node for module in _graph_modules(root) for node in module.graph.nodes]


def flex_attentions(program: ExportedProgram) -> list[fx.Node]:
    return [*program.graph.find_nodes(op="call_function", target=higher_order.flex_attention)]


def op_name(target: OpOverload) -> str:
    return str(target).removesuffix(".default")


def _graph_modules(root: fx.GraphModule) -> Iterator[fx.GraphModule]:
    """Yields `root`, and the conditions, bodies and branches inside it at any depth."""
    yield root
    nodes = [node for node in root.graph.nodes if node.target in (higher_order.while_loop, higher_order.cond)]
    operands = [operand for node in nodes for operand in node.all_input_nodes if operand.op == "get_attr"]
    for name in dict.fromkeys(str(operand.target) for operand in operands):
        if isinstance(child := getattr(root, name, None), fx.GraphModule):
            yield from _graph_modules(child)


def _needs_functionalizing(program: ExportedProgram) -> bool:
    return any(
        (isinstance(node.target, HigherOrderOperator) and node.target.name() not in _FUNCTIONAL)
        or (isinstance(node.target, OpOverload) and node.target._schema.is_mutable)
        or _updates_statistics(node)
        for node in all_nodes(program.graph_module)
    )


def _updates_statistics(node: fx.Node) -> bool:
    """In training a norm writes to its running mean, though its schema does not say so."""
    norms = (aten.batch_norm.default, aten.native_batch_norm.default, aten.instance_norm.default)
    return node.target in norms and node.args[3] is not None and bool(node.args[5])


def _clean_up(program: ExportedProgram) -> None:
    """Removes identities, assertions and dead code, and restores the metadata that the importer reads."""
    for node in all_nodes(program.graph_module):
        if node.target in _IDENTITIES:
            node.replace_all_uses_with(node.all_input_nodes[0])
            node.graph.erase_node(node)
        elif isinstance(node.target, OpOverload) and node.target._opname in _ASSERTIONS:
            node.graph.erase_node(node)
        elif isinstance(value := node.meta.get("val"), torch.Tensor) and "tensor_meta" not in node.meta:
            node.meta["tensor_meta"] = _extract_tensor_metadata(value)
    for module in _graph_modules(program.graph_module):
        module.graph.eliminate_dead_code(lambda node: node.is_impure() or _updates_statistics(node))
    for spec, result in zip(program.graph_signature.output_specs, program.graph.output_node().args[0], strict=True):
        if isinstance(result, fx.Node):
            spec.arg.name = result.name


@functools.cache
def _dialect_lacks(target: Any) -> bool:
    if not isinstance(target, OpOverload) or target in _HANDLED_BY_IMPORTER:
        return False
    return not shared_context().is_registered_operation(f"torch.{op_name(target)}")


def _decompose_missing(module: fx.GraphModule, depth: int = 0) -> list[str]:
    """Returns the ops that were replaced. An op with no usable decomposition stays, and becomes `torch.operator`."""
    replaced = []
    for node in list(module.graph.nodes):
        # The dialect's instance_norm can't write, and functionalization finds the hidden write of batch_norm only.
        writes = node.target is aten.instance_norm.default and _updates_statistics(node)
        if (writes or _dialect_lacks(node.target)) and decompose(node, depth):
            replaced.append(op_name(node.target))
    return replaced


def decompose(node: fx.Node, depth: int = 0) -> bool:
    """Replaces one node by the first of PyTorch's decompositions of it that works, and says whether one did."""
    operands = node.all_input_nodes
    examples = [operand.meta.get("val") for operand in operands]
    fake_mode = detect_fake_mode([*examples, node.meta.get("val")])
    if depth >= _MAX_DEPTH or fake_mode is None or not isinstance(node.target, OpOverload):
        return False
    # Tracing before the dispatcher keeps composite ops whole, but some kernels can be entered only after it.
    for pre_dispatch, decomposition in itertools.product((True, False), _decompositions(node.target)):

        def body(*values: Any, decomposition: Callable[..., Any] = decomposition) -> Any:
            args, kwargs = fx.node.map_arg((node.args, node.kwargs), lambda operand: values[operands.index(operand)])
            # fx's lists are immutable, and some decompositions write to the lists that they are given.
            result = decomposition(*(list(arg) if isinstance(arg, list) else arg for arg in args), **kwargs)
            return tuple(result) if isinstance(result, tuple) else result  # a named tuple would become a node

        try:
            with fake_mode, enable_python_dispatcher():
                traced: fx.GraphModule = make_fx(body, pre_dispatch=pre_dispatch)(*examples)
        except Exception as error:  # a decomposition that does not cover these operands may raise anything
            raise_if_shortage(error)
            continue
        # A decomposition declines by returning NotImplemented, or by calling the op again.
        results, expected = map(pytree.tree_leaves, (traced.graph.output_node().args, node.meta.get("val")))
        if len(results) != len(expected) or any(inner.target is node.target for inner in traced.graph.nodes):
            continue
        traced.graph.eliminate_dead_code()
        _decompose_missing(traced, depth + 1)
        if not any(_dialect_lacks(inner.target) and inner.target.namespace == "prims" for inner in traced.graph.nodes):
            _splice(node, traced)
            return True
    return False


def _decompositions(target: OpOverload) -> Iterator[Callable[..., Any]]:
    if target._can_decompose():
        yield target.decompose
    if target in decomposition_table:
        yield decomposition_table[target]
    if target.namespace == "prims" and target._opname in _PRIMS:
        yield _PRIMS[target._opname]


def _broadcast_in_dim(x: torch.Tensor, shape: list[int], dims: list[int]) -> torch.Tensor:
    for dim in sorted(set(range(len(shape))) - set(dims)):
        x = x.unsqueeze(dim)
    return x.expand(shape)


# PyTorch's decompositions end in these prims, for which it has no decomposition.
_PRIMS: dict[str, Callable[..., Any]] = {
    "broadcast_in_dim": _broadcast_in_dim,
    "transpose": torch.permute,
    **{name: getattr(torch, name) for name in "where add sub mul neg abs eq ne lt le gt ge".split()},
}


def _splice(node: fx.Node, traced: fx.GraphModule) -> None:
    graph, module = node.graph, node.graph.owning_module
    assert module is not None
    for constant in traced.graph.find_nodes(op="get_attr"):
        value = getattr(traced, constant.target)
        constant.target = f"{node.name}_{constant.target}"
        module.register_buffer(constant.target, value)
    mapping = dict(zip(traced.graph.find_nodes(op="placeholder"), node.all_input_nodes, strict=True))
    with graph.inserting_before(node):
        result = graph.graph_copy(traced.graph, mapping)
    for old, new in mapping.items():
        if old.op != "placeholder" and "custom" in node.meta:
            new.meta["custom"] = node.meta["custom"]  # holds the node's place in the source
    _replace(node, pytree.tree_unflatten(pytree.tree_leaves(result), pytree.tree_structure(node.meta.get("val"))))


def _replace(node: fx.Node, result: Any) -> None:
    """Results may be nested: histogramdd gives a tensor and a list of tensors."""
    if isinstance(result, tuple | list):
        for user in list(node.users):
            assert user.target is operator.getitem, f"{node.target} is used whole"
            _replace(user, result[user.args[1]])  # type: ignore[index]
    elif node.users:
        node.replace_all_uses_with(result)
    node.graph.erase_node(node)


@contextlib.contextmanager
def importable_loops(root: fx.GraphModule) -> Iterator[None]:
    """Makes each loop carry the values that its body only reads, such as weights, as the importer requires.

    PyTorch refuses to trace a body that returns its own argument, so the change is undone afterwards.
    """
    with contextlib.ExitStack() as undo:
        for module in [*_graph_modules(root)]:
            for loop in module.graph.find_nodes(op="call_function", target=higher_order.while_loop):
                _carry_all_operands(module, loop, undo)
        yield


def _carry_all_operands(module: fx.GraphModule, loop: fx.Node, undo: contextlib.ExitStack) -> None:
    operands: tuple[Any, ...] = loop.args
    condition, body, carried, read = operands
    graphs = [getattr(module, function.target).graph for function in (condition, body)]
    if len(carried) + len(read) == 1:  # the importer fails on a loop of one value, so that value is passed twice
        read = carried
        for graph in graphs:
            (first,) = graph.find_nodes(op="placeholder")
            with graph.inserting_after(first):
                unused = graph.placeholder("unused")
            unused.meta.update(first.meta)
            undo.callback(graph.erase_node, unused)
    output, arguments = graphs[1].output_node(), graphs[1].find_nodes(op="placeholder")
    for node in loop, output:
        undo.callback(setattr, node, "args", node.args)
    undo.callback(loop.meta.update, val=loop.meta["val"])
    output.args = ((*output.args[0], *arguments[len(carried) :]),)
    loop.meta["val"] = (*loop.meta["val"], *(node.meta["val"] for node in read))
    loop.args = condition, body, tuple(carried), tuple(read)  # a program from a .pt2 has lists here
