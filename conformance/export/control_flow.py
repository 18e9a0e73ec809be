"""The subgraphs of `while_loop` and `cond`, and the form in which torch-mlir's importer takes a loop."""

import contextlib
from collections.abc import Iterator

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
        for module in graph_modules(root):
            for loop in module.graph.find_nodes(op="call_function", target=WHILE_LOOP):
                condition, body, carried, read = loop.args
                graph = getattr(module, body.target).graph
                output, arguments = graph.output_node(), graph.find_nodes(op="placeholder")
                undo.callback(setattr, output, "args", output.args)
                undo.callback(loop.meta.update, val=loop.meta["val"])
                output.args = ((*output.args[0][: len(carried)], *arguments[len(carried) :]),)
                loop.meta["val"] = (*loop.meta["val"], *(node.meta["val"] for node in read))
                loop.args = condition, body, tuple(carried), tuple(read)  # an archive has lists
        yield
