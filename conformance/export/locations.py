"""Tracks the `nn.Module` and the line of Python that each op came from, through export and into the MLIR."""

import contextlib
import inspect
import re
import traceback
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import Any
from unittest import mock

import torch.fx.traceback
from torch import fx

from conformance.model.case import Place

_KEY = "conformance_place"  # in a node's custom metadata, which PyTorch preserves when it retraces
_FRAME = re.compile(r'File "([^"]+)", line (\d+)')
_LOCATION = re.compile(rf'"{_KEY}":(\d+)')
_LIBRARIES = tuple(f"{folder}/" for folder in (PurePath(torch.__file__).parent, PurePath(__file__).parents[1]))


class AnnotatingInterpreter(fx.Interpreter):
    """Runs a graph from a .pt2 so that, when it is traced again, the new nodes get the places of the old ones."""

    def run_node(self, n: fx.Node) -> Any:
        with annotated(_traced_place(n)):
            return getattr(self, n.op)(n.target, *self.fetch_args_kwargs_from_env(n))


@contextlib.contextmanager
def annotated(place: Place) -> Iterator[None]:
    """Gives `place` to the ops that are traced in the block."""
    with torch.fx.traceback.preserve_node_meta(), torch.fx.traceback.annotate({_KEY: (place.module, place.line)}):
        yield


def exact_lines() -> contextlib.AbstractContextManager[Any]:
    """Makes tracing record the user's innermost line. By default PyTorch records only the lines of a `forward`."""

    def innermost(_: Any, frames: traceback.StackSummary) -> traceback.StackSummary:
        return traceback.StackSummary.from_list([frame for frame in frames if _is_user_code(frame.filename)][-1:])

    return mock.patch.object(fx.proxy.TracerBase, "_filter_traceback_frames", innermost)


def of_caller() -> Place:
    """The place of the user's code that is running. The class of the innermost `forward` stands for the module."""
    line = ""
    for frame, number in traceback.walk_stack(inspect.currentframe()):
        if _is_user_code((code := frame.f_code).co_filename):
            line = line or f"{code.co_filename.rpartition('/')[2]}:{number}"
            if code.co_name == "forward":
                return Place(code.co_qualname.removesuffix("forward").removesuffix("."), line)
    return Place("", line)


def of_node(node: fx.Node) -> Place:
    return Place(*node.meta.get("custom", {}).get(_KEY, ("", "")))


def note_traced(nodes: Sequence[fx.Node], root: str) -> None:
    """Sets the places of nodes that were traced from Python. The user's model is the submodule named `root`."""
    for node in nodes:
        place = _traced_place(node)
        _set(node, place.module.removeprefix(root).removeprefix("."), place.line)


def note_rewritten(node: fx.Node, op: str) -> str:
    """Marks a node that is about to be decomposed, and returns the op that the user's source has in its place."""
    place = of_node(node)
    _set(node, place.module, place.line, original := place.rewritten or op)
    return original


def encode_positions(nodes: Sequence[fx.Node]) -> None:
    """Writes each node's position as its stack trace, which the importers turn into an MLIR location."""
    for position, node in enumerate(nodes):
        node.meta["stack_trace"] = f'File "{_KEY}", line {position}, '


def decode_positions(locations: Mapping[int, Any]) -> dict[int, int]:
    return {line: int(match[1]) for line, location in locations.items() if (match := _LOCATION.search(str(location)))}


def located(error: Exception, places: Mapping[int, Place]) -> str:
    """The error's message, with a place in the user's source instead of a line of MLIR that the user never saw."""
    if (match := re.fullmatch(r"line (\d+): (.*)", str(error), re.DOTALL)) is None:
        return str(error)
    place = places.get(int(match[1]))
    return f"{place}: {match[2]}" if place and str(place) else match[2]


def _is_user_code(file: str) -> bool:
    return not file.startswith((*_LIBRARIES, "<"))  # generated code has a name such as <string>


def _set(node: fx.Node, *fields: str) -> None:
    node.meta["custom"] = {**node.meta.get("custom", {}), _KEY: fields}


def _traced_place(node: fx.Node) -> Place:
    """Takes the innermost line outside PyTorch, which may have been installed elsewhere when the node was traced."""
    paths = [path for path, _ in node.meta.get("nn_module_stack", {}).values()]
    frames = [(PurePath(file), line) for file, line in _FRAME.findall(node.meta.get("stack_trace") or "")]
    frames = [(file, line) for file, line in frames if not file.name.startswith("<eval_with_key>")]  # fx's own code
    lines = [f"{file.name}:{line}" for file, line in frames if "torch" not in file.parts]
    module, line = (re.sub(r"[^\w.:+<>-]", "_", "".join(found[-1:]), flags=re.ASCII) for found in (paths, lines))
    return Place(module, line)
