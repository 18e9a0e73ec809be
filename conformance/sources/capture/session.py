"""Runs pytest with the plugin, then turns its spool into cases."""

import functools
import itertools
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
import torch
from torch import Tensor
from torch._ops import OpOverload

from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import Archiver, read_parameters
from conformance.corpus.selection import groups_without_graph, stored_groups
from conformance.corpus.store import Stored, read_sourceless, update_group
from conformance.export.exporter import export_source, quietly
from conformance.export.flat_function import FlatFunction
from conformance.export.locations import annotated, located
from conformance.ir.constants import MAX_INLINE_BYTES
from conformance.ir.parsing import parse
from conformance.ir.program import ProgramError
from conformance.model.case import Case
from conformance.model.declaration import Graph
from conformance.model.errors import HarnessError, first_line
from conformance.model.golden import Golden, Origin, Provenance, Route
from conformance.oracle.blindness import blind_spot
from conformance.process.pool import Lost, map_forked
from conformance.process.shortages import KILLED, raise_if_shortage, raising_shortages
from conformance.reference import operators
from conformance.reference.goldens import Disagreement, reference_call, with_versions
from conformance.reference.interpreter import Evaluation
from conformance.reference.tensors import to_torch
from conformance.reference.undefined import NoGolden
from conformance.sources.capture.ops import FLASH_BACKWARD, overload_named
from conformance.sources.capture.spool import VARIABLE, Capture, CaptureStatus, Item, LeftOut, Script, Spool
from conformance.sources.capture.tape import tensors_in

_Converted = tuple[Capture, Stored | None]


def stored_keys(corpus: Corpus, suite: str) -> frozenset[str]:
    """Raises now, and not after the tests, if the suite is damaged."""
    groups = [*stored_groups(corpus, [suite]), *groups_without_graph(corpus, [suite])]
    return frozenset(case.id.rpartition("-")[2] for group in groups for case, _ in read_sourceless(corpus, group))


def run_tests(spool: Spool, arguments: Sequence[str]) -> int:
    """pytest's exit status. Ctrl-C stops the tests alone, so that what they captured is still stored."""
    command = [sys.executable, "-m", "pytest", "-p", f"{__package__}.plugin", *arguments]
    with subprocess.Popen(command, env={**os.environ, VARIABLE: str(spool.folder)}) as tests:
        try:
            return tests.wait()
        except KeyboardInterrupt:
            tests.wait()
            return -signal.SIGINT


def distinct(entries: Sequence[Capture]) -> list[Capture]:
    """The first entry of each key, but one that was spooled rather than one that was over its test's limit."""
    first: dict[str, Capture] = {}
    for entry in sorted(entries, key=lambda entry: entry.status is not None):
        first.setdefault(entry.key, entry)
    return list(first.values())


def store(
    spool: Spool, entries: Sequence[Capture], corpus: Corpus, suite: str, jobs: int, route: Route
) -> Iterator[Capture]:
    """Gives each entry with its status. A group is written as soon as it is complete."""
    ordered = sorted(entries, key=lambda entry: entry.group)
    for name, results in itertools.groupby(
        _convert_all(spool, ordered, corpus, suite, jobs, route), lambda result: result[0].group
    ):
        new = {}
        for entry, stored in results:
            if stored:
                new[stored[0].id] = stored
            yield entry
        if new:
            _extend(corpus, f"{suite}/{name}", new)


def _extend(corpus: Corpus, group: str, new: dict[str, Stored]) -> None:
    def extended() -> tuple[None, list[Stored]]:
        old = {stored[0].id: stored for stored in read_sourceless(corpus, group)}
        return None, list((old | new | old).values())

    update_group(corpus, group, extended)


def _convert_all(
    spool: Spool, entries: Sequence[Capture], corpus: Corpus, suite: str, jobs: int, route: Route
) -> Iterator[_Converted]:
    torch.set_num_threads(1)  # a thread pool does not survive a fork
    convert = functools.partial(_convert, spool, corpus, suite, route)
    for entry, converted in map_forked(convert, entries, jobs, ordered=True):
        if isinstance(converted, Lost) and converted.killed:
            yield msgspec.structs.replace(entry, status=CaptureStatus.SHORTAGE, detail=f"its export {KILLED}"), None
        elif isinstance(converted, Lost):
            yield msgspec.structs.replace(entry, status=CaptureStatus.CRASHED), None
        else:
            yield converted


def _convert(spool: Spool, corpus: Corpus, suite: str, route: Route, entry: Capture) -> _Converted:
    try:
        with raising_shortages():
            archiver = Archiver(corpus, spool.folder / entry.key)
            stored = make_case(entry.case_id(suite), entry, spool.item(entry.key), route, archiver)
    except LeftOut as reason:
        return msgspec.structs.replace(entry, status=reason.status, detail=str(reason)), None
    except HarnessError as fault:
        return msgspec.structs.replace(entry, status=CaptureStatus.SHORTAGE, detail=str(fault)), None
    except Exception as error:  # one odd graph must not cost the others
        return msgspec.structs.replace(entry, status=CaptureStatus.CRASHED, detail=first_line(error)), None
    return msgspec.structs.replace(entry, status=CaptureStatus.ADDED, blind=blind_spot(stored[1].calls)), stored


# JOINED replay.py
# Exports a spooled excerpt, and keeps it only if the MLIR reproduces what the test saw.

aten = torch.ops.aten


def make_case(case_id: str, entry: Capture, item: Item, route: Route, archiver: Archiver) -> tuple[Case, Golden]:
    """Raises `LeftOut`. A module's parameters are inputs, unless they are large enough for an archive."""
    arrays = [packed.array for packed in item.inputs]
    is_large = sum(arrays[slot].nbytes for slot in item.weights) > MAX_INLINE_BYTES
    weights = {slot: to_torch(arrays[slot]) for slot in item.weights if is_large}
    inputs = tuple(array for slot, array in enumerate(arrays) if slot not in weights)

    def function(*tensors: Tensor) -> list[Tensor]:
        given = iter(tensors)
        return _run(item.script, tuple(weights[n] if n in weights else next(given) for n in range(len(arrays))))

    try:
        exported = export_source(FlatFunction(Graph(function, *map(to_torch, inputs))), route, as_model=is_large)
    except Exception as error:
        raise_if_shortage(error)
        raise LeftOut(CaptureStatus.NOT_EXPORTABLE, first_line(error)) from error
    case, archive = archiver.archived(Case(case_id, exported.mlir), exported.weights)
    try:
        with quietly():
            seen = Evaluation(tuple(packed.array for packed in item.seen), inputs)
            call = reference_call(parse(case.mlir, weights=read_parameters(archive) if archive else None), inputs, seen)
    except (Disagreement, ProgramError) as error:
        raise LeftOut(CaptureStatus.NOT_REPRODUCED, str(error)) from error
    except NoGolden as error:
        raise LeftOut(CaptureStatus.NO_GOLDEN, located(error, exported.places)) from error
    doc = f"Captured at line {entry.line}." if entry.line else ""
    provenance = Provenance(Origin.CAPTURED, entry.test, doc, exported.decomposed, export=route)
    return case, Golden((call,), with_versions(provenance, [call]), archive)


def _run(script: Script, inputs: tuple[Tensor, ...]) -> list[Tensor]:
    slots = [tensor.clone() if slot in script.written else tensor for slot, tensor in enumerate(inputs)]
    for instruction, place in zip(script.instructions, script.places, strict=True):
        op = overload_named(instruction.op)
        arguments = {name: _operand(argument, slots) for name, argument in instruction.arguments.items()}
        with annotated(place):
            slots += tensors_in(_call(op, arguments))
    return [slots[slot] for slot in script.outputs]


def _call(op: OpOverload, arguments: dict[str, Any]) -> Any:
    if op is FLASH_BACKWARD:
        return _attention_gradients(**arguments)
    if op in (aten.view.default, aten._unsafe_view.default) and not arguments["self"].is_contiguous():
        return arguments["self"].reshape(arguments["size"])  # inputs have lost the strides that allowed a view
    return operators.call(op, arguments)


def _operand(argument: Any, slots: list[Tensor]) -> Any:
    match argument:
        case list():
            return [_operand(item, slots) for item in argument]
        case {"slot": slot}:
            return slots[slot]
        case {"torch": name}:
            return getattr(torch, name)
        case {"device": name}:
            return torch.device(name)
        case {"complex": parts}:
            return complex(*parts)
    return argument


def _attention_gradients(
    grad_out: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    is_causal: bool,
    attn_mask: Tensor | None = None,
    scale: float | None = None,
    **_: Any,
) -> tuple[Tensor, ...]:
    """The CPU's fused kernel neither compiles nor decomposes. This rounds where it does, to bound its errors."""
    wide = torch.promote_types(query.dtype, torch.float32)

    def rounded(x: Tensor) -> Tensor:
        return x if query.dtype is wide else x.to(query.dtype).to(wide)

    dy, q, k, v = (x if x.dtype is wide else x.to(wide) for x in (grad_out, query, key, value))
    if (repeats := q.size(1) // k.size(1)) > 1:
        k, v = (x.unsqueeze(2).expand(-1, -1, repeats, -1, -1).flatten(1, 2) for x in (k, v))
    scale = q.size(-1) ** -0.5 if scale is None else scale
    scores = q @ k.transpose(-2, -1) * scale
    if is_causal:
        scores = scores.masked_fill(torch.arange(k.size(-2)) > torch.arange(q.size(-2)).unsqueeze(1), -torch.inf)
    if attn_mask is not None:
        scores = scores + attn_mask
    weights = aten._safe_softmax(scores, -1)
    out = rounded(rounded(weights) @ v)
    d_scores = rounded(weights * (dy @ v.transpose(-2, -1) - (dy * out).sum(-1, keepdim=True)))
    dq, dk, dv = d_scores @ k * scale, d_scores.transpose(-2, -1) @ q * scale, rounded(weights).transpose(-2, -1) @ dy
    if repeats > 1:
        dk, dv = (x.unflatten(1, (-1, repeats)).sum(2) for x in (dk, dv))
    return tuple(x if x.dtype is query.dtype else x.to(query.dtype) for x in (dq, dk, dv))
