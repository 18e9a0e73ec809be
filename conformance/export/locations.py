"""Carries each op's module and source line from a model, through export, into MLIR's locations."""

import contextlib
import inspect
import re
import traceback
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import Any
from unittest import mock

import torch.fx.traceback
from msgspec.structs import replace
from torch import fx

from conformance.model.golden import Place

_KEY = "conformance_place"
_FRAME = re.compile(r'File "([^"]+)", line (\d+)')
_LOCATION = re.compile(rf'"{_KEY}":(\d+)')
_LIBRARIES = tuple(f"{folder}/" for folder in (PurePath(torch.__file__).parent, PurePath(__file__).parents[1]))


class Annotating(fx.Interpreter):
    """Runs an archive's graph so that a tracer's nodes keep the places of its own."""

    def run_node(self, n: fx.Node) -> Any:
        with annotated(_traced_place(n)):
            return getattr(self, n.op)(n.target, *self.fetch_args_kwargs_from_env(n))


@contextlib.contextmanager
def annotated(place: Place) -> Iterator[None]:
    """The ops that are traced inside get this place."""
    with torch.fx.traceback.preserve_node_meta(), torch.fx.traceback.annotate({_KEY: (place.module, place.line)}):
        yield


def exact_lines() -> contextlib.AbstractContextManager[Any]:
    """While Python code is traced, each node gets the line that made it. PyTorch records only those in a `forward`."""

    def innermost(_: Any, frames: traceback.StackSummary) -> traceback.StackSummary:
        return traceback.StackSummary.from_list([frame for frame in frames if _is_users(frame.filename)][-1:])

    return mock.patch.object(fx.proxy.TracerBase, "_filter_traceback_frames", innermost)


def of_caller() -> Place:
    """Of the user's code that is running. The class of the innermost `forward` stands for the module."""
    line = ""
    for frame, number in traceback.walk_stack(inspect.currentframe()):
        if _is_users((code := frame.f_code).co_filename):
            line = line or f"{code.co_filename.rpartition('/')[2]}:{number}"
            if code.co_name == "forward":
                return Place(code.co_qualname.removesuffix("forward").removesuffix("."), line)
    return Place("", line)


def _is_users(file: str) -> bool:
    """Whether a file is neither PyTorch's nor ours. Generated code has a name such as `<string>`."""
    return not file.startswith((*_LIBRARIES, "<"))


def note_traced(nodes: Sequence[fx.Node], root: str) -> None:
    """For nodes that were traced from Python code, whose model is the submodule `root`."""
    for node in nodes:
        place = _traced_place(node)
        _set(node, replace(place, module=place.module.removeprefix(root).removeprefix(".")))


def note_rewritten(node: fx.Node, op: str) -> None:
    """The nodes that replace it inherit its place."""
    place = of_node(node)
    _set(node, replace(place, rewritten=place.rewritten or op))


def of_node(node: fx.Node) -> Place:
    return Place(*node.meta.get("custom", {}).get(_KEY, ("", "")))


def number(nodes: Sequence[fx.Node]) -> None:
    """The importers make a location of a node's stack trace. `position_at` reads the node's position back from it."""
    for position, node in enumerate(nodes):
        node.meta["stack_trace"] = f'File "{_KEY}", line {position}, '


def position_at(location: Any) -> int | None:
    match = _LOCATION.search(str(location))
    return int(match[1]) if match else None


def located(error: Exception, places: Mapping[int, Place]) -> str:
    """The message, with a place in the source for the line of MLIR that it begins with, which nobody has seen."""
    match = re.fullmatch(r"line (\d+): (.*)", str(error), re.DOTALL)
    if match is None:
        return str(error)
    place = places.get(int(match[1]))
    return f"{place}: {match[2]}" if place and str(place) else match[2]


def _set(node: fx.Node, place: Place) -> None:
    node.meta["custom"] = {**node.meta.get("custom", {}), _KEY: (place.module, place.line, place.rewritten)}


def _traced_place(node: fx.Node) -> Place:
    """The line is the innermost that is not PyTorch's own, wherever that was installed."""
    paths = [path for path, _ in node.meta.get("nn_module_stack", {}).values()]
    frames = [(PurePath(file), line) for file, line in _FRAME.findall(node.meta.get("stack_trace") or "")]
    frames = [(file, line) for file, line in frames if not file.name.startswith("<eval_with_key>")]  # fx's own code
    lines = [f"{file.name}:{line}" for file, line in frames if "torch" not in file.parts]
    module, line = (re.sub(r"[^\w.:+<>-]", "_", "".join(found[-1:]), flags=re.ASCII) for found in (paths, lines))
    return Place(module, line)
