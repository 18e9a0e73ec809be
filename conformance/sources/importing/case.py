"""From a file and its inputs to a case and its golden."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from conformance.export.exporter import export_source, quietly
from conformance.export.source import FlatFunction
from conformance.ir.program import Program, ProgramError, parse
from conformance.iree.run_inputs import MOST_ELEMENTS, Given
from conformance.model.arrays import Array, type_of
from conformance.model.case import Case
from conformance.model.dtype import TensorType
from conformance.model.errors import InputError, first_line
from conformance.model.golden import Golden, Origin
from conformance.process.shortages import raise_if_shortage
from conformance.reference.answers import Disagreement, provenance, reference_call
from conformance.reference.determinacy import NoGolden
from conformance.reference.interpreter import Evaluation
from conformance.reference.tensors import to_numpy, to_torch
from conformance.sources.importing.archive import load_graph
from conformance.sources.importing.inputs import Inputs, complete
from conformance.sources.importing.mlir import Imported, import_mlir


def import_case(
    case_id: str, path: Path, function: str | None, given: Sequence[Given], largest: int
) -> tuple[Case, Golden]:
    """`largest` limits, in bytes, what an archive may unpack to."""
    source = None
    decomposed: tuple[str, ...] = ()
    if path.suffix.lower() != ".pt2":
        imported = import_mlir(path, function)
    elif function is not None:
        raise InputError(f"{path}: a .pt2 holds one program, so --function does not apply")
    else:
        graph = load_graph(path, largest)
        try:
            with quietly():
                source = FlatFunction(graph)
                exported = export_source(source)
        except Exception as error:
            raise_if_shortage(error)
            raise InputError(f"{path}: can't be brought into the torch dialect: {first_line(error)}") from error
        imported, decomposed = Imported(exported.mlir), exported.decomposed

    try:
        with quietly():
            program = parse(imported.mlir)
            _check_types(program)
            inputs = _inputs(program, imported.mlir, _typed(program, given), source)
            call = reference_call(program, inputs.arrays, _eager(source, inputs.arrays) if source else None)
    except (ProgramError, NoGolden, Disagreement) as error:
        raise InputError(imported.locate(path, str(error))) from error
    if not call.outputs and not call.writes:
        raise InputError(f"{path}: the function returns no tensor and writes to none, so there is nothing to compare")
    case = Case(case_id, imported.mlir)
    name = path.name + (f":{function}" if function else "")
    origin = provenance(case, [call], Origin.IMPORTED, name, decomposed=decomposed)
    return case, Golden((dataclasses.replace(call, recipes=inputs.recipes),), origin)


def _check_types(program: Program) -> None:
    for kind, values in (("argument", program.arguments), ("result", program.results)):
        for position, value in enumerate(values):
            if value.dtype is None or value.shape is None:
                raise ProgramError(f"line 1: {kind} {position} is {value.type}, not a ranked torch tensor")
    for line, values in [(1, program.arguments), *((op.line, op.results) for op in program.ops)]:
        for value in values:
            shape = tuple(1 if size is None else size for size in value.shape or ())
            if value.dtype and TensorType(shape, value.dtype).size > MOST_ELEMENTS:
                raise ProgramError(f"line {line}: {value.type} is over the limit of {MOST_ELEMENTS:,} elements")


def _typed(program: Program, given: Sequence[Given]) -> list[Array]:
    if len(given) > len(program.arguments):
        raise ProgramError(f"{len(given)} inputs are given, but the function takes {len(program.arguments)}")
    arrays = [one.as_dtype(argument.dtype) for one, argument in zip(given, program.arguments, strict=False)]
    for position, (array, argument) in enumerate(zip(arrays, program.arguments, strict=False)):
        sizes = argument.shape or ()
        fits = len(sizes) == array.ndim and all(size in (None, array.shape[axis]) for axis, size in enumerate(sizes))
        if not fits or type_of(array).dtype is not argument.dtype:
            raise ProgramError(f"argument {position} is {argument.type}, but its input is {type_of(array)}")
    return arrays


def _inputs(program: Program, mlir: str, given: list[Array], source: FlatFunction | None) -> Inputs:
    """An archive's own examples fill in, unless the given inputs have other sizes."""
    examples = [to_numpy(tensor) for tensor in source.calls[0]] if source else []
    if examples and all(ours.shape == theirs.shape for ours, theirs in zip(given, examples, strict=False)):
        given = [*given, *examples[len(given) :]]
    try:
        return complete(program, mlir, given, seed=mlir)
    except (ProgramError, NoGolden) as error:
        if len(given) == len(program.arguments):
            raise
        raise ProgramError(f"{error} (with generated inputs; if they are at fault, use --input)") from error


def _eager(source: FlatFunction, arrays: Sequence[Array]) -> Evaluation:
    try:
        return source.outcome(tuple(map(to_torch, arrays)))
    except (RuntimeError, AssertionError, IndexError) as error:
        raise_if_shortage(error)
        raise NoGolden(f"it fails in eager PyTorch: {first_line(error)}") from error
