"""What differs between two runs. It goes by what happened to each case, whatever the known failures say."""

import collections
import enum
import itertools
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from conformance.model.dispatch import Dispatch, Kernel, main_pipelines, paths_of, without_number
from conformance.model.errors import InputError
from conformance.model.result import Result, Setup, Status
from conformance.report.grouping import Column
from conformance.report.wording import plural, printable

# JOINED kernel_changes.py
# The kernels of a case whose pipeline, lowering configuration, registers or spills differ between two runs.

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


_IDS_SHOWN = 4


class Shift(enum.Enum):
    """In the order of printing: what needs attention comes last."""

    NOW_EXECUTED = "executed in the second run only"
    COMPILES = "now compiled, but not executed"
    FIXED = "fixed"
    CHANGED = "changed"
    UNCHECKED = "not checked"  # the second run says less than the first, or fails where the first says nothing
    BROKE = "broke"


class Difference(NamedTuple):
    shift: Shift
    before: Result
    after: Result

    @property
    def cause(self) -> str:
        before, after = (result.signature or result.status.value for result in (self.before, self.after))
        if self.shift is Shift.BROKE:
            return after
        if self.shift is Shift.CHANGED and before == after:
            before, after = (f"{after}, in {' and '.join(_pipelines(each))}" for each in (self.before, self.after))
        if self.shift is Shift.UNCHECKED and self.after.not_executed:
            after = f"not executed: {self.after.not_executed}"
        return before if self.shift in (Shift.FIXED, Shift.COMPILES) else f"{before}\n  -> {after}"


class Comparison(NamedTuple):
    before: Column
    after: Column
    differences: list[Difference]
    same: int
    only_before: list[str]
    only_after: list[str]
    kernels: list[KernelChange] | None  # None if the runs are of two targets, whose kernels have nothing in common

    @property
    def broke(self) -> bool:
        return any(difference.shift is Shift.BROKE for difference in self.differences)

    @property
    def gaps(self) -> list[str]:
        """Why the comparison can't show that nothing broke."""
        found = [f"{side.label} stopped early" for side in (self.before, self.after) if side.report.partial]
        if self.only_before:
            found.append(f"{self.after.label} lacks {plural(len(self.only_before), 'case')}")
        if self.after.setup.no_device:
            found.append(f"{self.after.label} had no device")
        if count := sum(difference.shift is Shift.UNCHECKED for difference in self.differences):
            found.append(f"{plural(count, 'case')} could not be compared")
        return found


def _pipelines(result: Result) -> tuple[str, ...]:
    return main_pipelines(paths_of(result.dispatches))


def shift(before: Result, after: Result) -> Shift | None:
    is_same = (before.status, before.signature) == (after.status, after.signature)
    if after.is_unchecked() and (is_same or not after.status.is_failure):
        return Shift.UNCHECKED
    if is_same:
        return None
    if Status.COMPILED in (before.status, after.status):
        other = after if before.status is Status.COMPILED else before
        if other.was_executed:
            return Shift.NOW_EXECUTED if after.status is Status.PASS else Shift.UNCHECKED
        return Shift.BROKE if other is after else Shift.COMPILES
    if before.status is Status.PASS:
        return Shift.BROKE if after.status.is_failure else None
    if after.status is Status.MISMATCH and before.status is not Status.MISMATCH:  # an error has become silent
        return Shift.BROKE
    return Shift.CHANGED if after.status.is_failure else Shift.FIXED


def pair_up(before: Sequence[Column], after: Sequence[Column]) -> list[tuple[Column, Column]]:
    """Equal configurations go together. Failing that, a run with only one is held against each of the other's."""
    pairs = [(a, b) for a in before for b in after]
    if named_alike := [(a, b) for a, b in pairs if _is_same(a.setup, b.setup)]:
        return named_alike
    if len(before) > 1 and len(after) > 1:
        names = ["; ".join(column.label for column in side) for side in (before, after)]
        raise InputError(f"the runs share no configuration: one has {names[0]}, the other {names[1]}")
    return pairs


def _is_same(one: Setup, other: Setup) -> bool:
    """Stored results may name the same flags in another order."""
    return one.name == other.name or (bool(one.extra_flags) and one.key == other.key)


def compare(before: Column, after: Column) -> Comparison:
    old, new = ({result.id: result for result in column.results} for column in (before, after))
    shared = sorted(old.keys() & new.keys())
    is_one_target = before.setup.target == after.setup.target
    differences = []
    for pair in ((old[id], new[id]) for id in shared):
        if how := shift(*pair) or (Shift.CHANGED if is_one_target and _fails_elsewhere(*pair) else None):
            differences.append(Difference(how, *pair))
    kernels = [change for id in shared for change in kernel_changes(old[id], new[id])] if is_one_target else None
    same = len(shared) - len(differences)
    return Comparison(before, after, differences, same, sorted(old.keys() - new), sorted(new.keys() - old), kernels)


def _fails_elsewhere(before: Result, after: Result) -> bool:
    """Whether a failure has kept its signature, but none of its pipelines."""
    old, new = _pipelines(before), _pipelines(after)
    return after.status.is_failure and bool(old and new) and set(old).isdisjoint(new)


def describe(comparison: Comparison, verbose: bool = False, colour: bool = False) -> str:
    totals: list[str] = []
    sides = (comparison.before, comparison.only_before), (comparison.after, comparison.only_after)
    blocks = [printable(f"Only in {column.label}: {_ids(ids, verbose)}") for column, ids in sides if ids]
    if comparison.kernels:
        title = f"Kernels that changed ({len(comparison.kernels):,})"
        blocks.append(_block(title, kernel_lines(comparison.kernels, verbose), 33 if colour else None))
    for how in Shift:
        members = [difference for difference in comparison.differences if difference.shift is how]
        if members or how in (Shift.BROKE, Shift.FIXED, Shift.CHANGED):
            totals.insert(0, f"{len(members):,} {how.value}")
        if members and (verbose or how is not Shift.NOW_EXECUTED):
            title = f"{how.value.capitalize()} ({plural(len(members), 'case')})"
            code = {Shift.BROKE: 31, Shift.UNCHECKED: 31, Shift.FIXED: 32}.get(how, 33)
            blocks.append(_block(title, _by_cause(members, verbose), code if colour else None))
    totals.append(f"{comparison.same:,} the same")
    if unshared := len(comparison.only_before) + len(comparison.only_after):
        totals.append(f"{unshared:,} in one run only")
    ending = [f"{column.label}: {caveat}" for column, _ in sides for caveat in column.caveats]
    ending += _on_kernels(comparison)
    ending.append(f"{comparison.before.label} -> {comparison.after.label}: {', '.join(totals)}")
    return "\n\n".join([*blocks, printable("\n".join(ending))])


def _block(title: str, lines: Iterable[str], colour: int | None) -> str:
    body = printable(textwrap.indent("\n".join(lines), "  "))
    return f"\x1b[1;{colour}m{title}\x1b[0m\n{body}" if colour else f"{title}\n{body}"


def _on_kernels(comparison: Comparison) -> Iterator[str]:
    if comparison.kernels:
        cases = plural(len({change.case for change in comparison.kernels}), "case")
        yield f"{plural(len(comparison.kernels), 'kernel')} changed, in {cases}"
    sides = comparison.before, comparison.after
    silent = [side for side in sides if not any(result.dispatches for result in side.results)]
    if comparison.kernels is not None and len(silent) == 1:
        yield f"{silent[0].label}: Its results hold no dispatches, so configurations were not compared."


def _by_cause(differences: Sequence[Difference], verbose: bool) -> Iterator[str]:
    groups: dict[str, list[Difference]] = {}
    for difference in differences:
        groups.setdefault(difference.cause, []).append(difference)
    for cause, members in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0])):
        yield f"{cause} ({plural(len(members), 'case')})"
        yield f"    {_ids([member.after.id for member in members], verbose)}"
        if members[0].shift is Shift.BROKE:
            first = members[0].after
            yield textwrap.indent(first.message, "      ")
            yield from [f"    repeat: {first.command}"] if first.command else []


def _ids(ids: Sequence[str], verbose: bool) -> str:
    shown = ids if verbose else ids[:_IDS_SHOWN]
    return ", ".join(shown) + (f" and {len(ids) - len(shown):,} more" if len(ids) > len(shown) else "")
