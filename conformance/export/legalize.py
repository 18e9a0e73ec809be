"""Replaces single ops by their decompositions: those that the torch dialect lacks, or one that is asked for.

`run_decompositions` retraces the whole program and costs ten times the export. Here each such node is traced alone
and spliced in.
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
from torch._ops import OpOverload
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils import _pytree as pytree

from conformance.ir.parsing import new_context
from conformance.process.shortages import raise_if_shortage

aten = torch.ops.aten

_DEEPEST = 6
# Not in the dialect, but rewritten by torch-mlir's importer.
_IMPORTED = (
    aten.sym_size.int,
    aten.sym_numel.default,
    aten.lift_fresh_copy.default,
    aten._local_scalar_dense.default,
    aten._unsafe_index_put.default,
    aten._embedding_bag_forward_only.default,
    aten.as_strided.default,
)
_context = functools.cache(new_context)


@functools.cache
def dialect_lacks(target: Any) -> bool:
    if not isinstance(target, OpOverload) or target in _IMPORTED:
        return False
    return not _context().is_registered_operation(f"torch.{op_name(target)}")


def updates_statistics(node: fx.Node) -> bool:
    """In training these write to the running mean, though their schemas don't say so."""
    norms = (aten.batch_norm.default, aten.native_batch_norm.default, aten.instance_norm.default)
    return node.target in norms and node.args[3] is not None and bool(node.args[5])


def op_name(target: OpOverload) -> str:
    return str(target).removesuffix(".default")


def decompose_missing(module: fx.GraphModule, depth: int = 0) -> list[str]:
    """Returns the ops that it replaced. One that can't be brought closer to the dialect stays, as `torch.operator`."""
    replaced = []
    for node in list(module.graph.nodes):
        # The dialect's instance_norm can't write, and functionalizing finds the write of a batch_norm only.
        writes = node.target is aten.instance_norm.default and updates_statistics(node)
        if (writes or dialect_lacks(node.target)) and decompose(node, depth):
            replaced.append(op_name(node.target))
    return replaced


def decompose(node: fx.Node, depth: int = 0) -> bool:
    """Replaces one node by PyTorch's decomposition of it, if there is one."""
    if traced := _trace(node, depth):
        _splice(node, traced)
    return traced is not None


def _decompositions(target: OpOverload) -> list[Callable[..., Any]]:
    found: list[Callable[..., Any]] = [target.decompose] if target._can_decompose() else []
    if target in decomposition_table:
        found.append(decomposition_table[target])
    if target.namespace == "prims" and target._opname in _PRIMS:
        found.append(_PRIMS[target._opname])
    return found


def _broadcast_in_dim(x: torch.Tensor, shape: list[int], dims: list[int]) -> torch.Tensor:
    for dim in sorted(set(range(len(shape))) - set(dims)):
        x = x.unsqueeze(dim)
    return x.expand(shape)


# PyTorch's decompositions bottom out in these, which have none of their own.
_PRIMS: dict[str, Callable[..., Any]] = {
    "broadcast_in_dim": _broadcast_in_dim,
    "transpose": torch.permute,
    "where": torch.where,
    **{name: getattr(torch, name) for name in ("add", "sub", "mul", "neg", "abs", "eq", "ne", "lt", "le", "gt", "ge")},
}


def _trace(node: fx.Node, depth: int) -> fx.GraphModule | None:
    operands = node.all_input_nodes
    examples = [operand.meta.get("val") for operand in operands]
    fake_mode = detect_fake_mode([*examples, node.meta.get("val")])
    if depth >= _DEEPEST or fake_mode is None or not isinstance(node.target, OpOverload):
        return None
    # Tracing before the dispatcher keeps composite ops whole, but some kernels can be entered only after it.
    for pre_dispatch, decomposition in itertools.product((True, False), _decompositions(node.target)):

        def body(*values: Any, decomposition: Callable[..., Any] = decomposition) -> Any:
            args, kwargs = fx.node.map_arg((node.args, node.kwargs), lambda operand: values[operands.index(operand)])
            # fx's lists are immutable, and some decompositions write to theirs.
            result = decomposition(*(list(arg) if isinstance(arg, list) else arg for arg in args), **kwargs)
            return tuple(result) if isinstance(result, tuple) else result  # a named tuple would become a node

        try:
            with fake_mode, enable_python_dispatcher():
                traced: fx.GraphModule = make_fx(body, pre_dispatch=pre_dispatch)(*examples)
        except Exception as error:  # a decomposition that does not cover these operands may raise anything
            raise_if_shortage(error)
            continue
        # A decomposition that declines returns NotImplemented, or calls the op again.
        if any(inner.target is node.target for inner in traced.graph.nodes) or not _same_results(node, traced):
            continue
        traced.graph.eliminate_dead_code()
        decompose_missing(traced, depth + 1)
        if not any(dialect_lacks(inner.target) and inner.target.namespace == "prims" for inner in traced.graph.nodes):
            return traced
    return None


def _same_results(node: fx.Node, traced: fx.GraphModule) -> bool:
    return len(pytree.tree_leaves(traced.graph.output_node().args)) == len(pytree.tree_leaves(node.meta.get("val")))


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
            new.meta["custom"] = node.meta["custom"]
    _replace(node, pytree.tree_unflatten(pytree.tree_leaves(result), pytree.tree_structure(node.meta.get("val"))))


def _replace(node: fx.Node, result: Any) -> None:
    """Results may nest, as histogramdd's tensor and list of tensors do."""
    if isinstance(result, tuple | list):
        for user in list(node.users):
            assert user.target is operator.getitem, f"{node.target} is used whole"
            _replace(user, result[user.args[1]])  # type: ignore[index]
    elif node.users:
        node.replace_all_uses_with(result)
    node.graph.erase_node(node)


# JOINED control_flow.py
# The subgraphs of `while_loop` and `cond`, and the form in which torch-mlir's importer takes a loop.

WHILE_LOOP, COND = torch.ops.higher_order.while_loop, torch.ops.higher_order.cond


def graph_modules(root: fx.GraphModule) -> Iterator[fx.GraphModule]:
    """`root`, and the conditions, bodies and branches inside it at any depth."""
    yield root
    nodes = [node for node in root.graph.nodes if node.target in (WHILE_LOOP, COND)]
    operands = [operand for node in nodes for operand in node.all_input_nodes if operand.op == "get_attr"]
    for name in dict.fromkeys(str(operand.target) for operand in operands):
        if isinstance(child := getattr(root, name, None), fx.GraphModule):
            yield from graph_modules(child)


def all_nodes(root: fx.GraphModule) -> list[fx.Node]:
    return [node for module in graph_modules(root) for node in module.graph.nodes]


@contextlib.contextmanager
def carrying_everything(root: fx.GraphModule) -> Iterator[None]:
    """Makes each loop carry what its body only reads, such as weights. The importer has no other way to pass them.

    PyTorch refuses to trace a body that returns its own argument, so the change is undone afterwards.
    """
    with contextlib.ExitStack() as undo:
        for module in [*graph_modules(root)]:
            for loop in module.graph.find_nodes(op="call_function", target=WHILE_LOOP):
                _carry_everything(module, loop, undo)
        yield


def _carry_everything(module: fx.GraphModule, loop: fx.Node, undo: contextlib.ExitStack) -> None:
    operands: tuple[Any, ...] = loop.args
    condition, body, carried, read = operands
    graphs = [getattr(module, function.target).graph for function in (condition, body)]
    if len(carried) + len(read) == 1:  # the importer fails on a loop of one value, so it gets that value twice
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
    loop.args = condition, body, tuple(carried), tuple(read)  # an archive has lists
