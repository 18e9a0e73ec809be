"""The subgraphs of `while_loop` and `cond`, and the form in which torch-mlir's importer takes a loop."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch
from torch import fx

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
