"""Cuts from the tape just the ops that lead to some tensors, and spools that excerpt unless it is a duplicate.

Two excerpts are duplicates if they have the same ops and types, and their values are special in the same ways.
"""

import collections
import hashlib
import inspect
import traceback
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch

from conformance.model.case import Place
from conformance.model.errors import first_line
from conformance.model.tensor import Array, as_real, type_of
from conformance.sources.capture.spool import Capture, CaptureKind, CaptureStatus, Excerpt, LeftOut, Spool, SpooledOp
from conformance.sources.capture.tape import Cut, Snapshot, TapeStep, TapeValue, values_in

_MAX_OPS = 2000
_TOTAL_FACTOR = 4  # all inputs together may have this many times the limit for one tensor
_HUGE = 1e4  # an additive mask of this magnitude hides its element


class Collector:
    def __init__(self, spool: Spool) -> None:
        self.settings, self._spool = spool.settings(), spool
        self._taken: set[str] = set()

    def begin_test(self, test: str, group: str, file: str) -> None:
        self._test, self._group, self._file = test, group, file
        self._counts: collections.Counter[CaptureKind] = collections.Counter()

    def offer(self, kind: CaptureKind, outputs: Sequence[Snapshot], cut: Cut, label: str = "") -> None:
        """If the computation is left out before it has a key, `label` is what identifies its duplicates."""
        if kind not in self.settings.kinds:
            return
        try:
            if (excerpt := _excerpt(outputs, cut, self.settings.max_elements)) is None:
                return
        except LeftOut as reason:
            self.leave_out(kind, reason, label)
            return
        key, status = _key(excerpt), None
        if key not in self._taken:
            self._counts[kind] += 1  # stored cases count too, or each further capture would add as many again
            if self._counts[kind] > self.settings.max_per_test:
                status = CaptureStatus.OVER_LIMIT
            else:
                if key not in self.settings.stored:
                    self._spool.write_excerpt(key, excerpt)
                self._taken.add(key)
        status = CaptureStatus.STORED if key in self.settings.stored else status
        self._spool.append(Capture(kind, key, self._group, self._test, self._line(), status))

    def leave_out(self, kind: CaptureKind, reason: LeftOut, label: str = "") -> None:
        status, line = reason.status, self._line()
        if kind in self.settings.kinds or status is CaptureStatus.NOT_RECORDABLE:
            key = _digest(kind.value, status.value, label or (self._test, line))
            entry = Capture(kind, key, self._group, self._test, line, status, str(reason), limit=reason.limit)
            self._spool.append(entry)

    def recording_failed(self, kind: CaptureKind, error: Exception) -> None:
        try:
            if not self._spool.note_shortage(error):
                self.leave_out(kind, LeftOut(CaptureStatus.NOT_RECORDABLE, first_line(error)))
        except OSError as unwritten:
            self._spool.note_shortage(unwritten)

    def _line(self) -> int:
        """The innermost line of the test's file that is running."""
        frames = traceback.walk_stack(inspect.currentframe())
        return next((line for frame, line in frames if frame.f_code.co_filename == self._file), 0)


def _excerpt(outputs: Sequence[Snapshot], cut: Cut, max_elements: int) -> Excerpt | None:
    """Returns None if no op computed the outputs. Raises `LeftOut`."""
    steps, last_writes = _needed_steps(outputs, cut)
    if not steps:
        return None
    # A later step may write to an output, so each output is taken at the time of its snapshot.
    timeline: list[TapeStep | Snapshot] = sorted([*steps, *outputs], key=lambda event: event.time)
    read = (value for e in timeline for value in (values_in(e.arguments) if isinstance(e, TapeStep) else [e.value]))
    leaves = dict.fromkeys(value for value in read if value in cut or value.step is None)
    inputs = {value: slot for slot, value in enumerate(leaves)}
    first_slot: dict[TapeStep | None, int] = {}

    def slot(value: TapeValue) -> int:
        return inputs[value] if value in inputs else first_slot[value.step] + value.position

    ops, places, slot_at, free = [], [], {}, len(inputs)
    for event in timeline:
        if isinstance(event, TapeStep):
            ops.append(SpooledOp(str(event.op), {name: _encode(each, slot) for name, each in event.arguments.items()}))
            places.append(event.place)
            first_slot[event], free = free, free + event.results
        elif last_writes.get(event.value.root, -1) > event.time:
            ops.append(SpooledOp("aten.clone.default", {"self": {"slot": slot(event.value)}}))
            places.append(Place("", ""))
            slot_at[event.time], free = free, free + 1
        else:
            slot_at[event.time] = slot(event.value)
    arrays = [_array(cut.get(value) or Snapshot(value, value.time, value.array)) for value in inputs]
    seen = [*map(_array, outputs)]
    if (total := sum(array.size for array in arrays)) > _TOTAL_FACTOR * max_elements:
        detail = f"its inputs have {total:,} elements together"
        raise LeftOut(CaptureStatus.TOO_LARGE, detail, limit=-(-total // _TOTAL_FACTOR))
    written = [n for value, n in inputs.items() if value.root in last_writes]
    weights = [n for value, n in inputs.items() if value.is_weight and n not in written]
    return Excerpt(ops, places, arrays, written, weights, [slot_at[output.time] for output in outputs], seen)


def _needed_steps(outputs: Sequence[Snapshot], cut: Cut) -> tuple[set[TapeStep], dict[TapeValue, int]]:
    """Returns the steps that the outputs depend on, and the time of the last write to each base tensor."""
    steps: set[TapeStep] = set()
    last_writes: dict[TapeValue, int] = {}
    reads, largest = [(output.value, output.time) for output in outputs], 0
    while reads:
        value, time = reads.pop()
        if value.obstacle and (value not in cut or cut[value].array is None):
            if value.obstacle is not CaptureStatus.TOO_LARGE:
                raise LeftOut(value.obstacle)
            largest = max(largest, value.elements)
        # A snapshot in the cut already includes the writes that came before it.
        since = min((c.time for v, c in cut.items() if v.root is value.root), default=-1) if value.root.writes else -1
        if writes := [step for step in value.root.writes if since < step.time < time]:
            last_writes[value.root] = max(last_writes.get(value.root, -1), writes[-1].time)
        for step in writes + ([value.step] if value.step and value not in cut else []):
            if step not in steps:
                steps.add(step)
                reads += [(operand, step.time) for operand in values_in(step.arguments)]
        if len(steps) > _MAX_OPS:
            raise LeftOut(CaptureStatus.TOO_LONG)
    if largest:
        raise LeftOut(CaptureStatus.TOO_LARGE, f"a tensor has {largest:,} elements", limit=largest)
    if foreign := [step.op for step in steps if step.op.namespace not in ("aten", "prims")]:
        raise LeftOut(CaptureStatus.FOREIGN, min(map(str, foreign)))
    return steps, last_writes


def _array(snapshot: Snapshot) -> Array:
    if snapshot.array is None:
        raise LeftOut(snapshot.value.obstacle or CaptureStatus.NOT_DENSE)
    return snapshot.array


def _encode(argument: Any, slot: Callable[[TapeValue], int]) -> Any:
    """Turns an operand into plain data, which `session` decodes."""
    match argument:
        case TapeValue():
            return {"slot": slot(argument)}
        case list() | tuple():
            return [_encode(item, slot) for item in argument]
        case torch.dtype() | torch.layout() | torch.memory_format():
            return {"torch": str(argument).removeprefix("torch.")}
        case torch.device():
            return {"device": str(argument)}
        case complex():
            return {"complex": [argument.real, argument.imag]}
        case None | bool() | int() | float() | str():
            return argument
    raise LeftOut(CaptureStatus.NOT_RECORDABLE, f"an operand is a {type(argument).__name__}")


def _key(excerpt: Excerpt) -> str:
    """The key is part of a stored case's id, so what it hashes must not change."""
    inputs = [(str(type_of(array)), _special_values(array)) for array in excerpt.inputs]
    results = [(str(type_of(array)), _non_finite(array)) for array in excerpt.seen]
    return _digest(excerpt.ops, excerpt.outputs, inputs, results)


def _digest(*parts: Any) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _special_values(array: Array) -> list[str]:
    dtype, rows = type_of(array).dtype, np.atleast_1d(array)
    if array.size == 0:
        return []
    if dtype.is_integer:
        return _present(negative=array.min() < 0)
    if not (dtype.is_float or dtype.is_complex):
        return _present(masked_row=not rows.any(axis=-1).all())
    values = _native(rows)
    largest = values.max(axis=-1)
    return _non_finite(values) + _present(
        masked_row=np.isneginf(largest).any(),
        nearly_masked_row=(np.isfinite(largest) & (largest <= -_HUGE)).any(),
        huge=(np.isfinite(values) & (np.abs(values) >= _HUGE)).any(),
        zero=not values.any(),
    )


def _non_finite(array: Array) -> list[str]:
    if np.isfinite(values := _native(array)).all():
        return []
    return _present(nan=np.isnan(values).any(), inf=np.isposinf(values).any(), negative_inf=np.isneginf(values).any())


def _native(array: Array) -> Array:
    return as_real(array) if array.itemsize > 2 else array.astype(np.float32)


def _present(**traits: Any) -> list[str]:
    return [name for name, is_present in traits.items() if is_present]
