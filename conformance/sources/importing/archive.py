"""Reads a `.pt2` archive. Loading one can run code from it, so it must be trusted."""

import zipfile
from pathlib import Path
from typing import Any

import torch
from torch import nn
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from conformance.export.exporter import quietly
from conformance.export.places import Annotating
from conformance.model.declaration import Graph
from conformance.model.errors import InputError, first_line
from conformance.process.shortages import raise_if_shortage


def load_graph(path: Path, largest: int) -> Graph:
    """As a `Graph`, it is exported like a declared case, with written buffers lifted to arguments."""
    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except zipfile.BadZipFile:
        raise InputError(f"{path}: not a torch.export archive, or a truncated one") from None
    if unpacked > largest:
        raise InputError(f"{path}: unpacks to {unpacked / 2**30:,.1f} GiB; the limit is {largest >> 30} GiB")
    try:
        with quietly(), path.open("rb") as file:
            program = torch.export.load(file)
            declared = _declared_inputs(program)
            examples = _examples(program, declared)
            module = _Flat(program)
    except Exception as error:
        raise_if_shortage(error)
        raise InputError(f"{path}: torch.export can't load it: {first_line(error)}") from error
    shapes = [_dynamic_axes(value) for value in declared]
    return Graph(module, *examples, dynamic_shapes=shapes if any(shapes) else None)


class _Flat(nn.Module):
    def __init__(self, program: ExportedProgram) -> None:
        super().__init__()
        self.inner = program.module(check_guards=False)

    def forward(self, *leaves: Any) -> Any:
        return Annotating(self.inner).run(*leaves, enable_io_processing=False)


def _declared_inputs(program: ExportedProgram) -> list[Any]:
    pairs = zip(program.graph.find_nodes(op="placeholder"), program.graph_signature.input_specs, strict=True)
    return [node.meta.get("val") for node, spec in pairs if spec.kind.name == "USER_INPUT"]


def _examples(program: ExportedProgram, declared: list[Any]) -> list[Any]:
    if program.example_inputs is not None:
        return list(pytree.tree_leaves(program.example_inputs))
    return [
        torch.ones([int(size) for size in value.shape], dtype=value.dtype) if isinstance(value, torch.Tensor) else value
        for value in declared
    ]


def _dynamic_axes(value: Any) -> dict[int, Any] | None:
    sizes = value.shape if isinstance(value, torch.Tensor) else ()
    return {axis: torch.export.Dim.AUTO for axis, size in enumerate(sizes) if isinstance(size, torch.SymInt)} or None
