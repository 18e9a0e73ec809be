"""Makes a case and its golden from a `Graph`, or a fresh golden from stored MLIR and inputs.

A model gets more than one call and one case: further calls at other dynamic sizes, and a case for each of its layers.
"""

import contextlib
import dataclasses
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from conformance.corpus.parameters import Archiver, read_parameters, weights_of
from conformance.corpus.store import segment_from
from conformance.export.exporter import Exported, FindUnlowered, export_source, quietly
from conformance.export.flat_function import FlatFunction
from conformance.export.locations import located
from conformance.export.sizes import DynamicSizes
from conformance.ir.parsing import parse, parse_module
from conformance.ir.printer import print_options_of, to_mlir
from conformance.ir.program import Program, ProgramError, Subgraphs
from conformance.model.case import Call, Case, Golden, Observed, Origin, Place, Provenance, Route
from conformance.model.declaration import Graph
from conformance.model.errors import first_line
from conformance.model.tensor import Array, type_of
from conformance.process.shortages import raise_if_shortage
from conformance.reference.goldens import (
    Disagreement,
    OnStep,
    reference_call,
    reference_calls,
    with_digests,
    with_versions,
)
from conformance.reference.interpreter import trace
from conformance.reference.operators import SummingInF32
from conformance.reference.tensors import to_numpy, to_torch
from conformance.reference.undefined import NoGolden
from conformance.sources.seeding import seeded

_LONGEST_ERROR = 200
_MAX_SHAPES_TRIED = 8
_NO_OPS = ("alias", "clone", "contiguous", "detach", "dropout")

_EagerCall = tuple[tuple[Array, ...], Observed]  # inputs, and what eager PyTorch gives for them


class Generated(NamedTuple):
    case: Case
    golden: Golden | None  # None for an export error
    portable: bool = True  # whether inputs and weights come out bit for bit the same on another CPU


def generate(
    case_id: str,
    build: Callable[[], Graph],
    source: str,
    doc: str = "",
    origin: Origin = Origin.DECLARED,
    route: Route = Route.DEFAULT,
    run_source: bool = True,
    unlowered: FindUnlowered | None = None,
    archiver: Archiver | None = None,
) -> Generated:
    """Raises `NoGolden` if the case itself is wrong. If PyTorch or torch-mlir can't export it, it has an export error.

    Without `run_source` the golden comes from the exported MLIR alone, as it does in `refresh`.
    `unlowered` makes the graph a model, as in `add`: the ops that it finds are rewritten, each op keeps its place in
    the source, and dynamic sizes get further calls. With an `archiver`, large weights become parameters.
    """
    with quietly():
        with refusing_errors():
            with seeded(case_id) as draws:
                graph = build()
                if not isinstance(graph, Graph):
                    raise NoGolden(f"it returns a {type(graph).__name__}, not a Graph")
                function = FlatFunction(graph)
            inputs = [tuple(map(to_numpy, tensors)) for tensors in function.calls]
            with SummingInF32() if draws.integers else contextlib.nullcontext():
                outcomes = [function.outcome(tensors) if run_source else None for tensors in function.calls]
        try:
            is_model = unlowered is not None
            exported = export_source(function, route, archiver is not None, unlowered, trace_places=is_model)
        except Exception as error:
            raise_if_shortage(error)
            return Generated(Case(case_id, "", _stable_message(error)), None)
        case = Case(case_id, exported.mlir)
        case, archive = archiver.archived(case, exported.weights) if archiver else (case, None)
        try:
            program = parse(case.mlir, weights=read_parameters(archive) if archive else None)
            calls = [reference_call(program, *pair) for pair in zip(inputs, outcomes, strict=True)]
        except Disagreement as error:
            return Generated(Case(case_id, "", str(error)), None)
        except ProgramError as error:
            raise NoGolden(f"its export can't be evaluated: {error}") from error
        except NoGolden as error:
            raise NoGolden(located(error, exported.places or _places(function, route, exported))) from None
        if is_model and exported.sizes and not graph.backward:
            calls += optional_calls(program, at_other_sizes(function, exported.sizes, inputs))
    calls = [dataclasses.replace(call, recipes=draws.recipes(call.inputs)) for call in calls]
    return Generated(case, make_golden(calls, exported.provenance(origin, source, doc, route), archive), draws.portable)


def refresh(case: Case, golden: Golden) -> Golden:
    """Computes the golden again for the same inputs, with the interpreter. Raises `NoGolden`."""
    try:
        with quietly():
            calls = reference_calls(parse_module(case.mlir, weights_of(golden)), golden.calls, case.has_state)
    except ProgramError as error:
        raise NoGolden(f"its graph can't be evaluated: {error}") from error
    return make_golden(calls, golden.provenance, golden.parameters)


def make_golden(calls: Sequence[Call], provenance: Provenance, archive: Path | None) -> Golden:
    if not any(call.results for call in calls):
        raise NoGolden("the function returns no tensor and writes to none, so there is nothing to compare")
    return Golden(tuple(map(with_digests, calls)), with_versions(provenance, calls), archive)


@contextlib.contextmanager
def refusing_errors(reason: str = "it fails in eager PyTorch") -> Iterator[None]:
    """Raises `NoGolden` in the place of whatever PyTorch or the user's code raises, unless the machine is at fault."""
    try:
        yield
    except NoGolden:
        raise
    except Exception as error:
        raise_if_shortage(error)
        raise NoGolden(f"{reason}: {first_line(error)}") from error


def _places(function: FlatFunction, route: Route, first: Exported) -> dict[int, Place]:
    """Tracing source lines slows every export, so a case is exported again with them only if a message needs them."""
    exported = export_source(function, route, bool(first.weights), trace_places=True)
    return exported.places if exported.mlir == first.mlir else {}


def _stable_message(error: Exception) -> str:
    """The message to store: it has no address, path or order of a set, which vary between processes and machines."""
    diagnostics = getattr(error, "error_diagnostics", None)
    text = f"invalid MLIR: {diagnostics[0].message}" if diagnostics else first_line(error)
    text = re.sub(r"0x[0-9a-f]{6,}", "0x", re.sub(r"(?<![\w:/])(/[\w.+-]+)+/", "", text))
    text = re.sub(r"(?<=\{)[\w, ]+(?=\})", lambda members: ", ".join(sorted(members[0].split(", "))), text)
    return " ".join(text[:_LONGEST_ERROR].split())


def at_other_sizes(source: FlatFunction, sizes: DynamicSizes, calls: Sequence[Sequence[Array]]) -> list[_EagerCall]:
    """Runs the model on the first call's inputs, resized to a smaller and a larger shape that no call has yet."""
    found, taken = [], [[array.shape for array in inputs] for inputs in calls]
    for candidates in (sizes.smaller(taken[0]), sizes.larger(taken[0])):
        for shapes in itertools.islice(candidates, _MAX_SHAPES_TRIED):
            if shapes in taken:
                break
            try:
                inputs = tuple(map(resized, calls[0], shapes))
                found.append((inputs, source.outcome(tuple(map(to_torch, inputs)))))
            except Exception as error:  # a model may reject a size in any way
                raise_if_shortage(error)
                continue
            taken.append([*shapes])
            break
    return found


def optional_calls(program: Program, eager: Sequence[_EagerCall], on_step: OnStep = lambda _: None) -> list[Call]:
    """The user did not ask for these inputs, so they are dropped if they have no golden or take another branch."""
    calls = []
    for inputs, seen in eager:
        with contextlib.suppress(NoGolden, ProgramError, Disagreement):
            calls.append(reference_call(program, inputs, seen, lambda step: on_step(f"at other sizes, {step}")))
    return calls


def resized(array: Array, shape: tuple[int, ...]) -> Array:
    """Crops the array or pads it with its own values, so that tokens stay in the vocabulary and a mask stays a mask."""
    if array.shape == shape:
        return array
    repeated: Array = array[np.ix_(*(np.arange(new) % old for new, old in zip(shape, array.shape, strict=True)))]
    if type_of(array).dtype.is_float and len(np.unique(array.astype(np.float64))) > 2:
        # Repeated rows would hide a bug in which a kernel reads the wrong row.
        is_new = np.ones(shape, bool)
        is_new[tuple(map(slice, array.shape))] = False
        repeated[is_new] = np.random.Generator(np.random.PCG64(0)).choice(array.ravel(), int(is_new.sum()))
    return repeated


def layer_cases(model: Case, golden: Golden, on_step: OnStep) -> Iterator[tuple[Case, Golden]]:
    """Yields a case for each distinct layer, with the activations that the model gives that layer.

    Layers that differ only in their weights are not distinct. A module with over half of the model's ops is no layer.
    """
    weights, whole = weights_of(golden), golden.provenance
    program = parse(model.mlir, weights=weights)
    subgraphs, print_options = Subgraphs(program, keeps=lambda _: True), print_options_of(program, model.mlir)
    modules: dict[str, list[int]] = {}
    for position in subgraphs.steps:
        place = whole.places.get(program.ops[position].line)
        names = place.module.split(".") if place and place.module else []
        for depth in range(len(names)):
            modules.setdefault(".".join(names[: depth + 1]), []).append(position)
    layers: dict[object, tuple[str, Program]] = {}
    for name, steps in modules.items():
        layer = subgraphs.of(steps)
        if 2 * len(steps) <= len(subgraphs.steps) and any(op.computes and op.stem not in _NO_OPS for op in layer.ops):
            layers.setdefault(_structure(layer), (name, layer))
    with quietly():
        needed = {value.id for _, layer in layers.values() for value in layer.arguments}
        values = trace(program, golden.calls[0].inputs, keep=needed)
    for number, (name, layer) in enumerate(layers.values(), 1):
        on_step(f"layer {number} of {len(layers)}, {name}")
        case = Case(f"{model.id}/{segment_from(name)}", to_mlir(layer, print_options))
        stored = parse(case.mlir, weights=weights)
        try:
            with quietly():
                call = reference_call(stored, [to_numpy(values[value.id]) for value in layer.arguments])
        except NoGolden:  # the layer gives an undefined value, which a later layer discards
            continue
        pairs = zip(*([op for op in each.ops if op.is_aten] for each in (stored, layer)), strict=True)
        places = {new.line: whole.places[old.line] for new, old in pairs if old.line in whole.places}
        rewritten = tuple(sorted({place.rewritten for place in places.values()} - {""}))
        source = f"{whole.source}:{name}"
        provenance = Provenance(whole.origin, source, rewritten=rewritten, export=whole.export, places=places)
        yield case, Golden((call,), with_versions(provenance, [call]), golden.parameters if case.scopes else None)


def _structure(layer: Program) -> object:
    """Constants count by their values and not by their positions, since the whole model shares them."""
    constants = {op.results[0].id: repr(op.constant) for op in layer.ops if op.name.startswith("constant.")}
    return tuple(
        (op.name, *(constants.get(value.id, value.type) for value in (*op.operands, *op.results)))
        for op in layer.ops
        if not op.name.startswith("constant.")
    )
