"""Makes a case and its golden: from a `Graph`, or again from stored MLIR and inputs."""

import contextlib
import dataclasses
import re
from collections.abc import Callable
from typing import NamedTuple

from conformance.corpus.parameters import read_parameters, weights_of
from conformance.corpus.sharing import Archiver
from conformance.export.exporter import Exported, FindUnlowered, export_source, quietly
from conformance.export.places import located
from conformance.export.source import FlatFunction
from conformance.ir.parsing import parse, parse_module
from conformance.ir.program import ProgramError
from conformance.model.case import Case
from conformance.model.declaration import Graph
from conformance.model.errors import Fault, first_line
from conformance.model.golden import Golden, Origin, Place, Route
from conformance.process.shortages import raise_if_shortage
from conformance.reference.answers import Disagreement, reference_call, stamped
from conformance.reference.calls import reference_calls, with_digests
from conformance.reference.determinacy import NoGolden
from conformance.reference.products import SummingInF32
from conformance.reference.tensors import to_numpy
from conformance.sources.importing import resizing
from conformance.sources.suites.seeding import seeded

_LONGEST_ERROR = 200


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
    """Raises `NoGolden` if the case is at fault. A fault of PyTorch's or torch-mlir's export gives an export error.

    Without `run_source` the golden comes from the exported MLIR alone, as it does in `refresh`.
    `unlowered` makes the graph a model, as in `add`: the ops that it finds are rewritten, each op keeps its place in
    the source, and dynamic sizes get further calls. With an `archiver`, large weights become parameters.
    """
    with quietly():
        try:
            with seeded(case_id) as draws:
                graph = build()
                if not isinstance(graph, Graph):
                    raise NoGolden(f"it returns a {type(graph).__name__}, not a Graph")
                function = FlatFunction(graph)
            inputs = [tuple(map(to_numpy, tensors)) for tensors in function.calls]
            with SummingInF32() if draws.has_integers else contextlib.nullcontext():
                outcomes = [function.outcome(tensors) if run_source else None for tensors in function.calls]
        except NoGolden:
            raise
        except Exception as error:
            raise_if_shortage(error)
            raise NoGolden(f"it fails in eager PyTorch: {first_line(error)}") from error
        try:
            exported = export_source(
                function, route, archiver is not None, unlowered, trace_places=unlowered is not None
            )
        except Fault:
            raise
        except Exception as error:
            raise_if_shortage(error)
            return Generated(Case(case_id, "", _stable(error)), None)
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
        if unlowered and not graph.backward:
            calls += resizing.calls_of(program, resizing.at_other_sizes(function, exported.sizes, inputs))
    if not any(call.outputs or call.writes for call in calls):
        raise NoGolden("it returns no tensor and writes to none, so there is nothing to compare")
    golden = Golden(
        tuple(with_digests(dataclasses.replace(call, recipes=draws.recipes(call.inputs))) for call in calls),
        stamped(exported.provenance(origin, source, doc, route), calls),
        archive,
    )
    return Generated(case, golden, draws.portable)


def refresh(case: Case, golden: Golden) -> Golden:
    """The golden for the same inputs, through the interpreter. Raises `NoGolden`."""
    try:
        with quietly():
            calls = reference_calls(parse_module(case.mlir, weights_of(golden)), golden.calls, case.has_state)
    except ProgramError as error:
        raise NoGolden(f"its graph can't be evaluated: {error}") from error
    return Golden(tuple(map(with_digests, calls)), stamped(golden.provenance, calls), golden.parameters)


def _places(function: FlatFunction, route: Route, first: Exported) -> dict[int, Place]:
    """Tracing them slows every export, so a declared case is exported again when a message needs them."""
    exported = export_source(function, route, bool(first.weights), trace_places=True)
    return exported.places if exported.mlir == first.mlir else {}


def _stable(error: Exception) -> str:
    """The message without what changes from one process or machine to the next."""
    diagnostics = getattr(error, "error_diagnostics", None)
    text = f"invalid MLIR: {diagnostics[0].message}" if diagnostics else first_line(error)
    text = re.sub(r"0x[0-9a-f]{6,}", "0x", re.sub(r"(?<![\w:/])(/[\w.+-]+)+/", "", text))
    text = re.sub(r"(?<=\{)[\w, ]+(?=\})", lambda members: ", ".join(sorted(members[0].split(", "))), text)
    return " ".join(text[:_LONGEST_ERROR].split())
