"""Makes cases and goldens from one file and the inputs that the user gave for it."""

import contextlib
import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from conformance.corpus.parameters import Archiver, read_parameters
from conformance.corpus.store import segment_from
from conformance.export.exporter import FindUnlowered, export_source, quietly
from conformance.export.flat_function import FlatFunction
from conformance.export.locations import located
from conformance.ir.constants import Weights
from conformance.ir.module import Module
from conformance.ir.parsing import parse_module
from conformance.ir.program import BUFFER_VIEW, Program, ProgramError
from conformance.iree.run_inputs import RunInput
from conformance.model.case import (
    ENTRY_POINT,
    PARAMETER,
    Call,
    Case,
    Golden,
    Observed,
    Origin,
    Place,
    Provenance,
    Route,
)
from conformance.model.errors import InputError, first_line
from conformance.model.tensor import Array, type_of
from conformance.process.shortages import raise_if_shortage
from conformance.reference.goldens import Disagreement, OnStep, reference_call, reference_calls
from conformance.reference.limits import check_declared
from conformance.reference.tensors import to_numpy, to_torch
from conformance.reference.undefined import NoGolden
from conformance.sources.generate import at_other_sizes, make_golden, optional_calls
from conformance.sources.importing.inputs import Inputs, complete, whole_numbers
from conformance.sources.importing.mlir import entry_points, external_weights, extract, has_state, read_module
from conformance.sources.importing.pt2 import load_graph


class ImportRequest(NamedTuple):
    id: str
    path: Path
    given: Sequence[RunInput]
    archiver: Archiver
    on_step: OnStep


class ArchiveOptions(NamedTuple):
    route: Route
    largest: int  # the bytes that the archive may unpack to
    trust: bool  # whether code from the archive may run
    unlowered: FindUnlowered
    more_inputs: Sequence[Sequence[RunInput]]  # the inputs of each further call


class ImportedModel(NamedTuple):
    case: Case
    golden: Golden
    origins: Sequence[str]  # where each input of the first call is from, or "" if it was given
    is_dynamic: bool


def import_mlir(
    request: ImportRequest, wanted: Sequence[str], section: int | None, parameters: Sequence[Path]
) -> list[tuple[Case, Golden]]:
    """Makes a case for each entry point. If the entry points share state, one case calls them in turn."""
    path = request.path
    request.on_step("reading")
    with _reporting(path):
        module = read_module(path, section)
        names = entry_points(module, wanted)
        runs = [names] if has_state(module) else [[name] for name in dict.fromkeys(names)]
    if runs[1:] and request.given:
        raise InputError(f"{path}: has several functions; pick one for the inputs with --function: {', '.join(names)}")
    cases: list[tuple[Case, Golden]] = []
    for run in runs:
        with _reporting(path):
            found = extract(read_module(path, section) if cases else module, run)
        case = Case(f"{request.id}/{segment_from(run[0])}" if runs[1:] else request.id, found.mlir)
        with _reporting(path, found.lines):
            external: Weights = {}
            if parameters:
                check_declared(program := parse_module(case.mlir).program(*found.functions))
                keys = {match["key"] for match in PARAMETER.finditer(case.function)}
                external = external_weights(program, parameters, keys)
            weights = {**external, **(module.weights or {})}
            case, stored, archive = _with_weights(case, weights, request, may_rename=not external)
            calls = _calls(stored, case, found.functions, request)
        source = path.name + (f":{','.join(run)}" if wanted or runs[1:] else "")
        cases.append(_finished(case, calls, Provenance(Origin.IMPORTED, source), archive, path))
    return cases


def import_archive(request: ImportRequest, options: ArchiveOptions) -> ImportedModel:
    path = request.path
    request.on_step("loading")
    graph, made_up = load_graph(path, options.largest, options.trust)
    request.on_step("exporting")
    try:
        with quietly():
            source = FlatFunction(graph)
            exported = export_source(source, options.route, as_model=True, unlowered=options.unlowered)
    except NoGolden as error:
        raise InputError(f"{path}: {error}") from error
    except Exception as error:
        raise_if_shortage(error)
        raise InputError(f"{path}: can't be brought into the torch dialect: {first_line(error)}") from error
    case, sizes = Case(request.id, exported.mlir), exported.sizes
    provenance = exported.provenance(Origin.IMPORTED, path.name, "", options.route)
    with _reporting(path, places=provenance.places):
        case, module, archive = _with_weights(case, exported.weights, request, may_rename=True)
        program, examples = module.program(ENTRY_POINT), [to_numpy(tensor) for tensor in source.calls[0]]
        asked = [_inputs(program, case, given, examples) for given in (request.given, *options.more_inputs)]
        for inputs in asked:
            if sizes and (reason := sizes.why_unsupported([array.shape for array in inputs.arrays])):
                raise ProgramError(reason)
        seen = [_eager(source, inputs.arrays) for inputs in asked]
        resized = at_other_sizes(source, sizes, [inputs.arrays for inputs in asked]) if sizes else []
        del graph, source, exported  # frees the weights, which are now in the archive of parameters
        calls = [
            dataclasses.replace(reference_call(program, inputs.arrays, eager, request.on_step), recipes=inputs.recipes)
            for inputs, eager in zip(asked, seen, strict=True)
        ]
        calls += optional_calls(program, resized, request.on_step)
    origins = [""] * len(request.given)
    for position, array in [*enumerate(asked[0].arrays)][len(origins) :]:
        own = "ones, since the archive has no example" if position in made_up else "from the archive"
        origins.append(own if array is examples[position] else "not given, so generated")
    return ImportedModel(*_finished(case, calls, provenance, archive, path), origins, sizes is not None)


@contextlib.contextmanager
def _reporting(
    path: Path, lines: Mapping[int, int] | None = None, places: Mapping[int, Place] | None = None
) -> Iterator[None]:
    """Raises errors as `InputError`s. `lines` and `places` map lines of the graph to the file or the model's source."""
    try:
        with quietly():
            yield
    except (ProgramError, NoGolden, Disagreement) as error:
        if places is not None:
            raise InputError(f"{path}: {located(error, places)}") from error
        match = re.match(r"(?:line (\d+): )?(.*)", str(error), re.DOTALL)
        assert match is not None
        line = int(match[1] or 0) if lines is None else lines.get(int(match[1] or 0), 0)
        has_lines = path.suffix.lower() != ".mlirbc"
        raise InputError(f"{path}{f':{line}' if line and has_lines else ''}: {match[2]}") from error


def _with_weights(
    case: Case, weights: Weights, request: ImportRequest, may_rename: bool
) -> tuple[Case, Module, Path | None]:
    scopes: dict[str, str] = {}
    for match in PARAMETER.finditer(case.function):
        if match["key"] not in weights:
            raise ProgramError(f"the weights '{match['key']}' are external; name their file with --parameters")
        if scopes.setdefault(match["key"], match["scope"]) != match["scope"]:
            raise ProgramError(f"two scopes have weights named '{match['key']}'; give one of them another name")
    if not scopes:
        return case, parse_module(case.mlir), None
    request.on_step("storing the weights")
    case, archive = request.archiver.archived(case, weights, may_rename)
    return case, parse_module(case.mlir, read_parameters(archive) if archive else None), archive


def _calls(module: Module, case: Case, functions: Sequence[str], request: ImportRequest) -> list[Call]:
    inputs = _inputs(module.program(*functions), case, request.given, [])
    calls, first = [], 0
    for function in functions:
        count = len(module.interface(function).arguments)
        recipes = {n - first: recipe for n, recipe in inputs.recipes.items() if 0 <= n - first < count}
        calls.append(Call(inputs.arrays[first:][:count], (), recipes=recipes, function=function))
        first += count
    if case.has_state:  # only a further call shows what the last call stored, but a further call may overrun a cache
        with contextlib.suppress(ProgramError):
            return reference_calls(module, calls * 2, True, request.on_step)
    return reference_calls(module, calls, case.has_state, request.on_step)


def _finished(
    case: Case, calls: Sequence[Call], provenance: Provenance, archive: Path | None, path: Path
) -> tuple[Case, Golden]:
    if not any(call.outputs or call.writes for call in calls):
        raise InputError(f"{path}: the function returns no tensor and writes to none, so there is nothing to compare")
    return case, make_golden(calls, provenance, archive)


def _check_types(program: Program) -> None:
    for kind, values in (("argument", program.arguments), ("result", program.results)):
        for position, value in enumerate(values):
            if (value.dtype is None or value.shape is None) and (kind, value.type) != ("argument", BUFFER_VIEW):
                raise ProgramError(f"{kind} {position} is {value.type}, not a number or a ranked tensor of numbers")
    check_declared(program)


def _given_arrays(program: Program, given: Sequence[RunInput]) -> list[Array]:
    if len(given) > len(program.arguments):
        raise ProgramError(f"{len(given)} inputs are given, but the function takes {len(program.arguments)}")
    arrays = [one.as_dtype(argument.dtype) for one, argument in zip(given, program.arguments, strict=False)]
    for position, (array, argument) in enumerate(zip(arrays, program.arguments, strict=False)):
        sizes = argument.shape or ()
        fits = len(sizes) == array.ndim and all(size in (None, array.shape[axis]) for axis, size in enumerate(sizes))
        if argument.type != BUFFER_VIEW and not (fits and type_of(array).dtype is argument.dtype):
            raise ProgramError(f"argument {position} is {argument.type}, but its input is {type_of(array)}")
    return arrays


def _inputs(program: Program, case: Case, supplied: Sequence[RunInput], examples: Sequence[Array]) -> Inputs:
    """Missing inputs come from `examples` if the given inputs have the examples' sizes, and are otherwise generated."""
    _check_types(program)
    given = _given_arrays(program, supplied)
    if all(ours.shape == theirs.shape for ours, theirs in zip(given, examples, strict=False)):
        given += examples[len(given) :]
    if len(given) == len(program.arguments):
        return Inputs(tuple(given), {})
    if not given and (whole := whole_numbers(program, seed=case.mlir)):
        return whole
    try:
        return complete(program, given, seed=case.mlir)
    except (ProgramError, NoGolden) as error:
        raise ProgramError(f"{error} (with generated inputs; if they are the cause, use --input)") from error


def _eager(source: FlatFunction, arrays: Sequence[Array]) -> Observed:
    try:
        return source.outcome(tuple(map(to_torch, arrays)))
    except (RuntimeError, AssertionError, IndexError) as error:
        raise_if_shortage(error)
        raise NoGolden(f"it fails in eager PyTorch: {first_line(error)}") from error
