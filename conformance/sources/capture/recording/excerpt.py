"""Cuts from the tape the steps that lead to some tensors, and no others."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch

from conformance.model.arrays import Array
from conformance.model.golden import Place
from conformance.sources.capture.recording.tape import Snapshot, TapeStep, TapeValue, array_of, values_in
from conformance.sources.capture.spool import Fate, LeftOut, Script, SpooledOp, TooLarge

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
            if value.obstacle is not Fate.TOO_LARGE:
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
            raise LeftOut(Fate.TOO_LONG)
    if largest:
        raise TooLarge(f"a tensor has {largest:,} elements", largest)
    if foreign := [step.op for step in steps if step.op.namespace not in ("aten", "prims")]:
        raise LeftOut(Fate.FOREIGN, min(map(str, foreign)))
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
    raise LeftOut(Fate.NOT_RECORDABLE, f"an operand is a {type(argument).__name__}")
