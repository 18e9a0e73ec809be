"""From a `.pt2` archive to a `Graph`. No code from the archive runs, unless it is trusted and can't load otherwise."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import torch
from torch import nn
from torch.export import ExportedProgram
from torch.export.pt2_archive._package import load_pt2
from torch.utils import _pytree as pytree

from conformance.export.exporter import quietly
from conformance.export.places import Annotating
from conformance.model.declaration import Graph
from conformance.model.dtype import MOST_ELEMENTS
from conformance.model.errors import InputError, first_line
from conformance.process.shortages import raise_if_shortage
from conformance.reference.limits import TooLarge, require_at_most
from conformance.sources.importing.archive_checks import NeedsTrust
from conformance.sources.importing.archive_loading import Loaded, Unloadable, load_without_code

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, RuntimeError, ValueError)


def load_graph(path: Path, largest: int, trust: bool) -> Graph:
    """As a `Graph`, it is exported like a declared case, with written buffers lifted to arguments."""
    with path.open("rb") as file:
        archive = _whole_archive(path, file, largest)
        try:
            with quietly():
                program, leaves = _load(archive, file, trust)
                declared = _declared_inputs(program)
                examples = [*_examples(declared, leaves)]
                module = _Flat(program)
        except NeedsTrust as need:
            raise InputError(f"{path}: loading it can run code: {need}; if you trust the file, pass --trust") from None
        except (Unloadable, TooLarge) as error:
            raise InputError(f"{path}: {error}") from None
        except Exception as error:
            raise_if_shortage(error)
            raise InputError(f"{path}: PyTorch can't load it: {first_line(_first_cause(error))[:300]}") from error
    shapes = [_dynamic_axes(value) for value in declared]
    return Graph(module, *examples, dynamic_shapes=shapes if any(shapes) else None)


def _whole_archive(path: Path, file: BinaryIO, largest: int) -> zipfile.ZipFile:
    """PyTorch itself ignores the checksums, and damaged weights would make another model."""
    try:
        archive = zipfile.ZipFile(file)
        if (unpacked := sum(member.file_size for member in archive.infolist())) > largest:
            raise InputError(f"{path}: unpacks to {unpacked / 2**30:,.1f} GiB; the limit is {largest >> 30} GiB")
        if damaged := archive.testzip():
            raise InputError(f"{path}: damaged: {damaged!r} fails its checksum; copy or save the file again")
    except _DAMAGE:
        raise InputError(f"{path}: not a torch.export archive, or a truncated or damaged one") from None
    return archive


def _load(archive: zipfile.ZipFile, file: BinaryIO, trust: bool) -> Loaded:
    try:
        return load_without_code(archive)
    except NeedsTrust:
        if not trust:
            raise
    file.seek(0)
    # `torch.export.load` alone reads the format of PyTorch 2.7, but it hides why a newer archive fails.
    program = torch.export.load(file) if "version" in archive.namelist() else load_pt2(file).exported_programs["model"]
    return Loaded(program, pytree.tree_leaves(program.example_inputs))


def _first_cause(error: BaseException) -> BaseException:
    return _first_cause(error.__cause__) if error.__cause__ else error


class _Flat(nn.Module):
    def __init__(self, program: ExportedProgram) -> None:
        super().__init__()
        self.inner = program.module(check_guards=False)

    def forward(self, *leaves: Any) -> Any:
        return Annotating(self.inner).run(*leaves, enable_io_processing=False)


def _declared_inputs(program: ExportedProgram) -> list[Any]:
    pairs = zip(program.graph.find_nodes(op="placeholder"), program.graph_signature.input_specs, strict=True)
    return [node.meta.get("val") for node, spec in pairs if spec.kind.name == "USER_INPUT"]


def _examples(declared: list[Any], leaves: list[Any]) -> Iterator[Any]:
    """For each tensor, the first example left that fits it, or else ones.

    An object such as a KV cache may hold more tensors than the program takes of it, and in another order.
    """
    left = [leaf for leaf in leaves if isinstance(leaf, torch.Tensor)]
    for position, value in enumerate(declared):
        if not isinstance(value, torch.Tensor):
            yield int(value) if isinstance(value, torch.SymInt) else value
            continue
        found = next((left.pop(n) for n, example in enumerate(left) if _fits(example, value)), None)
        shape = [int(size) for size in value.shape] if found is None else found.shape
        require_at_most(MOST_ELEMENTS, shape, f"argument {position}")
        yield torch.ones([*shape], dtype=value.dtype) if found is None else found


def _fits(example: torch.Tensor, declared: torch.Tensor) -> bool:
    sizes = zip(example.shape, declared.shape, strict=False)
    is_alike = (example.dtype, example.ndim) == (declared.dtype, declared.ndim)
    return is_alike and all(isinstance(size, torch.SymInt) or real == size for real, size in sizes)


def _dynamic_axes(value: Any) -> dict[int, Any] | None:
    sizes = value.shape if isinstance(value, torch.Tensor) else ()
    return {axis: torch.export.Dim.AUTO for axis, size in enumerate(sizes) if isinstance(size, torch.SymInt)} or None
