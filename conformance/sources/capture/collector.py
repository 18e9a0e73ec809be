"""Decides what becomes of each excerpt of a test, and spools it."""

from __future__ import annotations

import collections
import hashlib
import inspect
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from conformance.model.arrays import Array, as_real, type_of
from conformance.model.errors import first_line
from conformance.model.golden import Place
from conformance.sources.capture.spool import (
    Capture,
    CaptureKind,
    CaptureStatus,
    Item,
    LeftOut,
    Packed,
    Script,
    Spool,
    SpooledOp,
    TooLarge,
)
from conformance.sources.capture.tape import Snapshot, TapeStep, TapeValue, array_of, values_in

# All inputs together may be this many times the limit for one tensor.
_TENSORS = 4


class Test(NamedTuple):
    id: str
    group: str
    file: str


class Collector:
    def __init__(self, spool: Spool) -> None:
        self.settings = spool.settings()
        self._spool = spool
        self._taken: set[str] = set()
        self.begin(Test("", "", ""))

    def begin(self, test: Test) -> None:
        self._test = test
        self._counts: collections.Counter[CaptureKind] = collections.Counter()

    def offer(
        self, kind: CaptureKind, outputs: Sequence[Snapshot], cut: Mapping[TapeValue, Snapshot], label: str = ""
    ) -> None:
        """`label` tells apart the things that are left out before they have a key."""
        if kind not in self.settings.kinds:
            return
        try:
            found = excerpt(outputs, cut)
            if found is None:
                return
            if (total := sum(array.size for array in found.inputs)) > _TENSORS * self.settings.max_elements:
                raise TooLarge(f"its inputs have {total:,} elements together", -(-total // _TENSORS))
        except LeftOut as reason:
            self.leave_out(kind, reason.status, str(reason), label, reason.limit)
            return
        key, status = key_of(found), None
        if key not in self._taken:
            # Stored cases count too, or each further capture would add as many again.
            self._counts[kind] += 1
            if self._counts[kind] > self.settings.max_per_test:
                status = CaptureStatus.OVER_LIMIT
            elif key in self.settings.stored:
                self._taken.add(key)
            else:
                inputs, seen = ([*map(Packed.of, arrays)] for arrays in (found.inputs, found.seen))
                self._spool.write_item(key, Item(found.script, inputs, seen, found.weights))
                self._taken.add(key)
        status = CaptureStatus.STORED if key in self.settings.stored else status
        self._spool.append(Capture(kind, key, self._test.group, self._test.id, self._line(), status))

    def leave_out(
        self, kind: CaptureKind, status: CaptureStatus, detail: str = "", label: str = "", limit: int = 0
    ) -> None:
        if kind not in self.settings.kinds and status is not CaptureStatus.NOT_RECORDABLE:
            return
        line = self._line()
        key = digest(kind.value, status.value, label or (self._test.id, line))
        self._spool.append(Capture(kind, key, self._test.group, self._test.id, line, status, detail, limit=limit))

    def fail(self, kind: CaptureKind, error: Exception) -> None:
        """The recording itself raised `error`."""
        try:
            if not self._spool.note_shortage(error):
                self.leave_out(kind, CaptureStatus.NOT_RECORDABLE, first_line(error))
        except OSError as unwritten:
            self._spool.note_shortage(unwritten)

    def _line(self) -> int:
        frame = inspect.currentframe()
        while frame is not None and frame.f_code.co_filename != self._test.file:
            frame = frame.f_back
        return frame.f_lineno if frame else 0


# JOINED excerpt.py
# Cuts from the tape the steps that lead to some tensors, and no others.

MOST_OPS = 2000


class Excerpt(NamedTuple):
    script: Script
    inputs: list[Array]
    seen: list[Array]
    weights: list[int]  # the inputs that are a module's parameters, and that no step writes to


def excerpt(outputs: Sequence[Snapshot], cut: Mapping[TapeValue, Snapshot]) -> Excerpt | None:
    """None if the outputs were not computed, but are inputs themselves. Raises `LeftOut`."""
    steps, writes = _needed(outputs, cut)
    if not steps:
        return None
    # A later step may write to an output, so each is taken at its own time.
    timeline: list[TapeStep | Snapshot] = sorted([*steps, *outputs], key=lambda event: event.time)
    read = [value for event in timeline for value in _operands(event)]
    inputs = list(dict.fromkeys(value for value in read if value in cut or value.step is None))
    given = {value: slot for slot, value in enumerate(inputs)}
    first_slot: dict[TapeStep | None, int] = {}

    def slot(value: TapeValue) -> int:
        return given[value] if value in given else first_slot[value.step] + value.position

    instructions, places, taken, free = [], [], {}, len(inputs)
    for event in timeline:
        if isinstance(event, TapeStep):
            arguments = {name: _plain(argument, slot) for name, argument in event.arguments.items()}
            instructions.append(SpooledOp(str(event.op), arguments))
            places.append(event.place)
            first_slot[event], free = free, free + event.results
        elif writes.get(event.value.root, -1) > event.time:
            instructions.append(SpooledOp("aten.clone.default", {"self": {"slot": slot(event.value)}}))
            places.append(Place("", ""))
            taken[event.time], free = free, free + 1
        else:
            taken[event.time] = slot(event.value)
    written = [given[value] for value in inputs if value.root in writes]
    arrays = [array_of(cut.get(value) or Snapshot(value, value.time, value.array)) for value in inputs]
    script = Script(instructions, [taken[output.time] for output in outputs], written, places)
    weights = [given[value] for value in inputs if value.is_weight and value.root not in writes]
    return Excerpt(script, arrays, [*map(array_of, outputs)], weights)


def _needed(
    outputs: Sequence[Snapshot], cut: Mapping[TapeValue, Snapshot]
) -> tuple[set[TapeStep], dict[TapeValue, int]]:
    """The steps, and for each base that they write to, the time of the last write."""
    steps: set[TapeStep] = set()
    writes: dict[TapeValue, int] = {}
    reads = [(output.value, output.time) for output in outputs]
    largest = 0
    while reads:
        value, time = reads.pop()
        if value.obstacle and (value not in cut or cut[value].array is None):
            if value.obstacle is not CaptureStatus.TOO_LARGE:
                raise LeftOut(value.obstacle)
            largest = max(largest, value.elements)
        # Earlier writes are in the copy that a cut took.
        since = min((c.time for v, c in cut.items() if v.root is value.root), default=-1) if value.root.writes else -1
        found = [step for step in value.root.writes if since < step.time < time]
        if found:
            writes[value.root] = max(writes.get(value.root, -1), found[-1].time)
        for step in found + ([value.step] if value.step and value not in cut else []):
            if step not in steps:
                steps.add(step)
                reads += [(operand, step.time) for operand in values_in(step.arguments)]
        if len(steps) > MOST_OPS:
            raise LeftOut(CaptureStatus.TOO_LONG)
    if largest:
        raise TooLarge(f"a tensor has {largest:,} elements", largest)
    if foreign := [step.op for step in steps if step.op.namespace not in ("aten", "prims")]:
        raise LeftOut(CaptureStatus.FOREIGN, min(map(str, foreign)))
    return steps, writes


def _operands(event: TapeStep | Snapshot) -> list[TapeValue]:
    return list(values_in(event.arguments)) if isinstance(event, TapeStep) else [event.value]


def _plain(argument: Any, slot: Any) -> Any:
    """As data that `replay` reads back."""
    match argument:
        case TapeValue():
            return {"slot": slot(argument)}
        case list() | tuple():
            return [_plain(item, slot) for item in argument]
        case torch.dtype() | torch.layout() | torch.memory_format():
            return {"torch": str(argument).removeprefix("torch.")}
        case torch.device():
            return {"device": str(argument)}
        case complex():
            return {"complex": [argument.real, argument.imag]}
        case None | bool() | int() | float() | str():
            return argument
    raise LeftOut(CaptureStatus.NOT_RECORDABLE, f"an operand is a {type(argument).__name__}")


# JOINED novelty.py
# Tells which excerpts are duplicates: those with the same ops and types, whose values are special in the same ways.

_HUGE = 1e4  # from here on, an additive mask hides its element


def key_of(excerpt: Excerpt) -> str:
    tensors = [(str(type_of(array)), _traits(array)) for array in excerpt.inputs]
    results = [(str(type_of(array)), _non_finite(array)) for array in excerpt.seen]
    return digest(excerpt.script.instructions, excerpt.script.outputs, tensors, results)


def digest(*parts: Any) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _traits(array: Array) -> list[str]:
    dtype, rows = type_of(array).dtype, np.atleast_1d(array)
    if array.size == 0:
        return []
    if dtype.is_integer:
        return _true(negative=array.min() < 0)
    if not (dtype.is_float or dtype.is_complex):
        return _true(masked_row=not rows.any(axis=-1).all())
    values = _computable(rows)
    largest = values.max(axis=-1)
    return _non_finite(values) + _true(
        masked_row=np.isneginf(largest).any(),
        nearly_masked_row=(np.isfinite(largest) & (largest <= -_HUGE)).any(),
        huge=(np.isfinite(values) & (np.abs(values) >= _HUGE)).any(),
        zero=not values.any(),
    )


def _non_finite(array: Array) -> list[str]:
    values = _computable(array)
    if np.isfinite(values).all():
        return []
    return _true(nan=np.isnan(values).any(), inf=np.isposinf(values).any(), negative_inf=np.isneginf(values).any())


def _computable(array: Array) -> Array:
    return as_real(array) if array.itemsize > 2 else array.astype(np.float32)


def _true(**traits: Any) -> list[str]:
    return [name for name, present in traits.items() if present]
