"""Carries each op's module and source line from a model's archive, through a second export, into MLIR's locations."""

import re
from pathlib import PurePath
from typing import Any

import torch.fx.traceback
from torch import fx

from conformance.model.golden import Place

_KEY = "conformance_place"
_FRAME = re.compile(r'File "([^"]+)", line (\d+)')
_LOCATION = re.compile(rf'"{_KEY}\|([^"|]*)\|([^"]*)"')


class Annotating(fx.Interpreter):
    """Runs a graph so that a tracer's nodes keep the places of its own."""

    def run(self, *args: Any, **options: Any) -> Any:
        with torch.fx.traceback.preserve_node_meta():
            return super().run(*args, **options)

    def run_node(self, n: fx.Node) -> Any:
        with torch.fx.traceback.annotate({_KEY: _of_node(n)}):
            return getattr(self, n.op)(n.target, *self.fetch_args_kwargs_from_env(n))


def pass_on(graph: fx.Graph) -> None:
    """The importers make a location of a node's stack trace."""
    for node in graph.nodes:
        if place := node.meta.get("custom", {}).get(_KEY):
            node.meta["stack_trace"] = f'File "{_KEY}|{place}", line 1, '


def of_location(location: Any) -> Place | None:
    match = _LOCATION.search(str(location))
    return Place(match[1], match[2]) if match and any(match.groups()) else None


def _of_node(node: fx.Node) -> str:
    """The line is the innermost that is not PyTorch's own."""
    paths = [path for path, _ in node.meta.get("nn_module_stack", {}).values()]
    frames = [(PurePath(file), line) for file, line in _FRAME.findall(node.meta.get("stack_trace") or "")]
    lines = [f"{file.name}:{line}" for file, line in frames if "torch" not in file.parts]
    return "|".join(re.sub(r"[^\w.:+<>-]", "_", "".join(found[-1:]), flags=re.ASCII) for found in (paths, lines))
