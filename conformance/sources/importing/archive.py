"""From a `.pt2` archive to a `Graph`. No code from the archive runs, unless it is trusted and can't load otherwise."""

import lzma
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import torch
from torch import nn
from torch.export import ExportedProgram
from torch.export.pt2_archive._package import load_pt2
from torch.utils import _pytree as pytree

from conformance.export.exporter import quietly
from conformance.export.places import Annotating
from conformance.export.sizes import as_range, user_inputs
from conformance.model.declaration import Graph
from conformance.model.dtype import MOST_ELEMENTS
from conformance.model.errors import InputError, first_line
from conformance.process.shortages import raise_if_shortage
from conformance.reference.limits import TooLarge, require_at_most
from conformance.sources.importing.archive_checks import NeedsTrust
from conformance.sources.importing.archive_loading import Loaded, Unloadable, load_without_code

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, RuntimeError, ValueError)


class Archived(NamedTuple):
    graph: Graph
    without_example: frozenset[int]  # the tensors among its arguments that are ones, by position


def load_graph(path: Path, largest: int, trust: bool) -> Archived:
    """As a `Graph`, it is exported like a declared case, with written buffers lifted to arguments."""
    with path.open("rb") as file:
        archive = _whole_archive(path, file, largest)
        try:
            with quietly():
                program, leaves = _load(archive, file, trust)
                declared = user_inputs(program)
                examples = _examples([value for value in declared if isinstance(value, torch.Tensor)], leaves)
                arguments = [*_arguments(declared, examples)]
                module = _Flat(program)
        except NeedsTrust as need:
            raise InputError(f"{path}: loading it can run code: {need}; if you trust the file, pass --trust") from None
        except (Unloadable, TooLarge) as error:
            raise InputError(f"{path}: {error}") from None
        except Exception as error:
            raise_if_shortage(error)
            raise InputError(f"{path}: PyTorch can't load it: {first_line(_first_cause(error))[:300]}") from error
    shapes = [_dynamic_axes(value, program.range_constraints) for value in declared]
    graph = Graph(module, *arguments, dynamic_shapes=shapes if any(shapes) else None)
    return Archived(graph, frozenset(position for position, example in enumerate(examples) if example is None))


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


def _examples(declared: list[torch.Tensor], leaves: list[Any]) -> list[torch.Tensor | None]:
    """For each tensor, the first example left that has the shape it was traced with, or else one that fits it.

    An object such as a KV cache may hold more tensors than the program takes of it, and in another order.
    """
    left = [leaf for leaf in leaves if isinstance(leaf, torch.Tensor)]
    found: list[torch.Tensor | None] = []
    for value in declared:
        fitting = [n for n, example in enumerate(left) if _fits(example, value)]
        fitting.sort(key=lambda n: [*left[n].shape] != [*map(_traced, value.shape)])
        found.append(left.pop(fitting[0]) if fitting else None)
    return found


def _arguments(declared: list[Any], examples: list[torch.Tensor | None]) -> Iterator[Any]:
    """A tensor that has no example is ones."""
    tensors = iter(examples)
    for position, value in enumerate(declared):
        if not isinstance(value, torch.Tensor):
            yield _traced(value)
            continue
        example = next(tensors)
        shape = [*map(_traced, (value if example is None else example).shape)]
        require_at_most(MOST_ELEMENTS, shape, f"argument {position}")
        yield torch.ones(shape, dtype=value.dtype) if example is None else example


def _traced(size: Any) -> Any:
    """`int` would make a dynamic size static."""
    return int(size.node.hint) if isinstance(size, torch.SymInt) else size


def _fits(example: torch.Tensor, declared: torch.Tensor) -> bool:
    sizes = zip(example.shape, declared.shape, strict=False)
    is_alike = (example.dtype, example.ndim) == (declared.dtype, declared.ndim)
    return is_alike and all(isinstance(size, torch.SymInt) or real == size for real, size in sizes)


def _dynamic_axes(value: Any, ranges: Mapping[Any, Any]) -> dict[int, Any] | None:
    """Each within the range that the archive declares."""
    axes: dict[int, Any] = {}
    for axis, size in enumerate(value.shape if isinstance(value, torch.Tensor) else ()):
        if isinstance(size, torch.SymInt):
            bounds = ranges.get(size.node.expr)
            least = None if bounds is None else as_range(bounds).start
            most = int(bounds.upper) if bounds is not None and bounds.upper.is_Integer else None
            axes[axis] = torch.export.Dim.AUTO(min=least, max=most)
    return axes or None
