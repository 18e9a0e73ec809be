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
from conformance.ir.program import ProgramError
from conformance.iree.run_inputs import RunInput
from conformance.model.case import ENTRY_POINT, PARAMETER, Call, Case, Golden, Origin, Place, Provenance
from conformance.model.errors import InputError
from conformance.reference.goldens import Disagreement, OnStep, reference_call, reference_calls
from conformance.reference.tensors import to_numpy, to_torch
from conformance.reference.undefined import NoGolden
from conformance.sources.generate import at_other_sizes, make_golden, optional_calls, refusing_errors
from conformance.sources.importing.files import ImportRequest
from conformance.sources.importing.inputs import inputs_for
from conformance.sources.importing.mlir import entry_points, external_weights, extract, has_state, read_module
from conformance.sources.importing.pt2 import load_graph


class ImportedModel(NamedTuple):
    case: Case
    golden: Golden
    origins: Sequence[str]  # where each input of the first call is from, or "" if it was given
    is_dynamic: bool


def import_mlir(request: ImportRequest, archiver: Archiver, on_step: OnStep) -> list[tuple[Case, Golden]]:
    """Makes a case for each entry point. If the entry points share state, one case calls them in turn."""
    path = request.path
    on_step("reading")
    with _reporting(path):
        module = read_module(path, request.section)
        names = entry_points(module, request.functions)
        runs = [names] if has_state(module) else [[name] for name in dict.fromkeys(names)]
    if runs[1:] and request.inputs:
        raise InputError(f"{path}: has several functions; pick one for the inputs with --function: {', '.join(names)}")
    cases: list[tuple[Case, Golden]] = []
    for run in runs:
        with _reporting(path):  # `extract` erases the other functions, so the file is read again for each case
            found = extract(read_module(path, request.section) if cases else module, run)
        case = Case(f"{request.id}/{segment_from(run[0])}" if runs[1:] else request.id, found.mlir)
        source = path.name + (f":{','.join(run)}" if request.functions or runs[1:] else "")
        with _reporting(path, found.lines):
            external = external_weights(case, found.functions, request.parameters) if request.parameters else {}
            weights = {**external, **(module.weights or {})}
            case, stored, archive = _with_weights(case, weights, archiver, on_step, may_rename=not external)
            calls = _calls(stored, case, found.functions, request.inputs, on_step)
            cases.append((case, make_golden(calls, Provenance(Origin.IMPORTED, source), archive)))
    return cases


def import_archive(
    request: ImportRequest, unlowered: FindUnlowered, archiver: Archiver, on_step: OnStep
) -> ImportedModel:
    path = request.path
    on_step("loading")
    graph, made_up = load_graph(path, request.trust)
    on_step("exporting")
    with _reporting(path), refusing_errors("can't be brought into the torch dialect"):
        source = FlatFunction(graph)
        exported = export_source(source, request.route, as_model=True, unlowered=unlowered)
    case, sizes = Case(request.id, exported.mlir), exported.sizes
    provenance = exported.provenance(Origin.IMPORTED, path.name, "", request.route)
    with _reporting(path, places=provenance.places):
        case, module, archive = _with_weights(case, exported.weights, archiver, on_step, may_rename=True)
        program, examples = module.program(ENTRY_POINT), [to_numpy(tensor) for tensor in source.calls[0]]
        asked = [inputs_for(program, given, case.mlir, examples) for given in (request.inputs, *request.more_inputs)]
        for inputs in asked:
            if sizes and (reason := sizes.why_unsupported([array.shape for array in inputs.arrays])):
                raise ProgramError(reason)
        with refusing_errors():
            seen = [source.outcome(tuple(map(to_torch, inputs.arrays))) for inputs in asked]
        resized = at_other_sizes(source, sizes, [inputs.arrays for inputs in asked]) if sizes else []
        del graph, source, exported  # frees the weights, which are now in the archive of parameters
        calls = [
            dataclasses.replace(reference_call(program, inputs.arrays, eager, on_step), recipes=inputs.recipes)
            for inputs, eager in zip(asked, seen, strict=True)
        ]
        golden = make_golden(calls + optional_calls(program, resized, on_step), provenance, archive)
    origins = [""] * len(request.inputs)
    for position, array in [*enumerate(asked[0].arrays)][len(origins) :]:
        own = "ones, since the archive has no example" if position in made_up else "from the archive"
        origins.append(own if array is examples[position] else "not given, so generated")
    return ImportedModel(case, golden, origins, sizes is not None)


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
    case: Case, weights: Weights, archiver: Archiver, on_step: OnStep, may_rename: bool
) -> tuple[Case, Module, Path | None]:
    scopes: dict[str, str] = {}
    for match in PARAMETER.finditer(case.function):
        if match["key"] not in weights:
            raise ProgramError(f"the weights '{match['key']}' are external; name their file with --parameters")
        if scopes.setdefault(match["key"], match["scope"]) != match["scope"]:
            raise ProgramError(f"two scopes have weights named '{match['key']}'; give one of them another name")
    if scopes:
        on_step("storing the weights")
    case, archive = archiver.archived(case, weights, may_rename)
    return case, parse_module(case.mlir, read_parameters(archive) if archive else None), archive


def _calls(
    module: Module, case: Case, functions: Sequence[str], given: Sequence[RunInput], on_step: OnStep
) -> list[Call]:
    inputs = inputs_for(module.program(*functions), given, case.mlir)
    calls, first = [], 0
    for function in functions:
        count = len(module.interface(function).arguments)
        recipes = {n - first: recipe for n, recipe in inputs.recipes.items() if 0 <= n - first < count}
        calls.append(Call(inputs.arrays[first:][:count], (), recipes=recipes, function=function))
        first += count
    if case.has_state:  # only a further call shows what the last call stored, but a further call may overrun a cache
        with contextlib.suppress(ProgramError):
            return reference_calls(module, calls * 2, True, on_step)
    return reference_calls(module, calls, case.has_state, on_step)
