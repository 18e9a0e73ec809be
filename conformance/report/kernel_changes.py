"""The kernels of a case whose pipeline, lowering configuration, registers or spills differ between two runs."""

import collections
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conformance.model.dispatch import Dispatch, without_number
from conformance.model.kernel import Kernel
from conformance.model.result import Result

_SHOWN = 12
# A setting with a value, or a word that stands alone. An attribute with settings of its own is looked into.
_SETTING = re.compile(r"(\w+) = (\[[^=]*?\]+(?=[,}> ]|$)|#[\w.]+<[^<>=]*>|[\w.-]+)|(?<=[{ ])(\w+)(?=[,}])")


class KernelChange(NamedTuple):
    case: str
    name: str
    changes: tuple[str, ...]
    gravity: tuple[int, ...]  # new spills first, then another pipeline, another configuration, and more registers


class _Side(NamedTuple):
    name: str
    dispatch: Dispatch | None
    kernel: Kernel | None


def kernel_changes(before: Result, after: Result) -> Iterator[KernelChange]:
    """Kernels are paired by IREE's summary of them, since one more dispatch changes the numbers of all later ones.

    A result with no dispatches, as of an earlier release, may also lack kernels that its batch shared.
    """
    is_whole = bool(before.dispatches and after.dispatches)
    old, new = _by_summary(before, is_whole), _by_summary(after, is_whole)
    for summary in {**new, **old}:
        for one, other in itertools.zip_longest(old[summary], new[summary]):
            if one and other:
                yield from _changed(after.id, one, other)
            elif one and one.dispatch:
                yield KernelChange(after.id, one.name, ("gone",), (0, 1, 0, 0))
            elif other and other.dispatch:
                change = f"new, in {other.dispatch.pipeline}" + f", with {_spills(other)} spills" * bool(_spills(other))
                yield KernelChange(after.id, other.name, (change,), (_spills(other), 1, 0, 0))


def kernel_lines(changes: Sequence[KernelChange], verbose: bool) -> Iterator[str]:
    ranked = sorted(changes, key=lambda change: change.gravity, reverse=True)
    for change in ranked if verbose else ranked[:_SHOWN]:
        yield f"{change.case}: {change.name}"
        yield from (f"    {line}" for line in change.changes)
    if not verbose and len(ranked) > _SHOWN:
        yield f"and {len(ranked) - _SHOWN:,} more (--verbose shows them)"


def _by_summary(result: Result, by_dispatch: bool) -> dict[str, list[_Side]]:
    kernels = {kernel.name: kernel for kernel in result.kernels}
    sides = [_Side(each.name, each, kernels.get(each.name)) for each in result.dispatches]
    found = collections.defaultdict(list)
    for side in sides if by_dispatch else (_Side(each.name, None, each) for each in result.kernels):
        found[without_number(side.name) if by_dispatch else side.name].append(side)
    return found


def _changed(case: str, one: _Side, other: _Side) -> Iterator[KernelChange]:
    pipeline, settings, resources, more_registers = [], [], [], 0
    if one.dispatch and other.dispatch:
        pipeline = _differences({"pipeline": one.dispatch.pipeline}, {"pipeline": other.dispatch.pipeline})
        settings = _differences(_settings(one.dispatch), _settings(other.dispatch))
        texts = [str(side.dispatch).partition(": ")[2] for side in (one, other)]
        if not (pipeline or settings) and texts[0] != texts[1]:
            settings = [" -> ".join(texts)]
    if one.kernel and other.kernel:
        resources = _differences(_resources(one.kernel), _resources(other.kernel))
        more_registers = other.kernel.registers - one.kernel.registers
    if resources and any(side.dispatch and side.dispatch.shared for side in (one, other)):
        resources.append("other cases of a batch shared it, which can change its registers; --no-batch rules that out")
    if changes := (*pipeline, *settings, *resources):
        gravity = _spills(other) - _spills(one), len(pipeline), int(bool(settings)), more_registers
        yield KernelChange(case, other.name, changes, gravity)


def _settings(dispatch: Dispatch) -> dict[str, str]:
    """Where several ops have a configuration, each setting has the op's number."""
    configs = dispatch.lowering_configs
    parts = [("", dispatch.translation), *((f"op {n}: " * (len(configs) > 1), c) for n, c in enumerate(configs, 1))]
    return {op + (name or word): value or "on" for op, text in parts for name, value, word in _SETTING.findall(text)}


def _resources(kernel: Kernel) -> dict[str, str]:
    counts = {"registers": kernel.registers, "scalar registers": kernel.scalar_registers, "spills": kernel.spills}
    return {name: str(count) for name, count in counts.items()}


def _spills(side: _Side) -> int:
    return side.kernel.spills if side.kernel else 0


def _differences(old: dict[str, str], new: dict[str, str]) -> list[str]:
    names = (name for name in {**old, **new} if old.get(name) != new.get(name))
    return [f"{name}: {old.get(name) or 'none'} -> {new.get(name) or 'none'}" for name in names]
