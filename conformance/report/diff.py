"""`diff`: compares two runs. It goes by what happened to each case, and ignores the known failures.

For two runs of one target, it also finds the kernels whose pipeline, lowering config, registers or spills differ.
"""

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
from conformance.report.wording import GREEN, RED, YELLOW, listed, painted, plural, printable, signature_of

_IDS_SHOWN = 4
_KERNELS_SHOWN = 12
# Matches `name = value`, or a word that stands alone. It descends into an attribute that has settings of its own.
_SETTING = re.compile(r"(\w+) = (\[[^=]*?\]+(?=[,}> ]|$)|#[\w.]+<[^<>=]*>|[\w.-]+)|(?<=[{ ])(\w+)(?=[,}])")


class Transition(enum.Enum):
    """How a case's result differs in the second run. `describe` keeps this order, so the worst comes last."""

    NOW_EXECUTED = "executed in the second run only"
    COMPILES = "now compiled, but not executed"
    FIXED = "fixed"
    CHANGED = "changed"
    UNCHECKED = "not checked"  # the second run says less than the first, or fails where the first says nothing
    BROKE = "broke"


class Difference(NamedTuple):
    transition: Transition
    before: Result
    after: Result

    @property
    def cause(self) -> str:
        before, after = signature_of(self.before), signature_of(self.after)
        if self.transition is Transition.BROKE:
            return after
        if self.transition is Transition.CHANGED and before == after:
            before, after = (f"{after}, in {' and '.join(_pipelines(each))}" for each in (self.before, self.after))
        if self.transition is Transition.UNCHECKED and self.after.not_executed:
            after = f"not executed: {self.after.not_executed}"
        return before if self.transition in (Transition.FIXED, Transition.COMPILES) else f"{before}\n  -> {after}"


class KernelChange(NamedTuple):
    case: str
    name: str
    changes: tuple[str, ...]
    severity: tuple[int, ...]  # new spills count most, then another pipeline, another config, and more registers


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
        return any(difference.transition is Transition.BROKE for difference in self.differences)

    @property
    def gaps(self) -> list[str]:
        """The reasons why the comparison can't prove that nothing broke."""
        found = [f"{side.label} stopped early" for side in (self.before, self.after) if side.report.partial]
        if self.only_before:
            found.append(f"{self.after.label} lacks {plural(len(self.only_before), 'case')}")
        if self.after.setup.no_device:
            found.append(f"{self.after.label} had no device")
        if count := sum(difference.transition is Transition.UNCHECKED for difference in self.differences):
            found.append(f"{plural(count, 'case')} could not be compared")
        return found


class _Kernel(NamedTuple):
    name: str
    dispatch: Dispatch | None
    kernel: Kernel | None


def pair_up(before: Sequence[Column], after: Sequence[Column]) -> list[tuple[Column, Column]]:
    """Pairs equal configurations. Without any, a run's only configuration is paired with each of the other run's."""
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
        if how := transition(*pair) or (Transition.CHANGED if is_one_target and _fails_elsewhere(*pair) else None):
            differences.append(Difference(how, *pair))
    kernels = [change for id in shared for change in _kernel_changes(old[id], new[id])] if is_one_target else None
    same = len(shared) - len(differences)
    return Comparison(before, after, differences, same, sorted(old.keys() - new), sorted(new.keys() - old), kernels)


def transition(before: Result, after: Result) -> Transition | None:
    is_same = (before.status, before.signature) == (after.status, after.signature)
    if after.is_unchecked() and (is_same or not after.status.is_failure):
        return Transition.UNCHECKED
    if is_same:
        return None
    if Status.COMPILED in (before.status, after.status):
        other = after if before.status is Status.COMPILED else before
        if other.was_executed:
            return Transition.NOW_EXECUTED if after.status is Status.PASS else Transition.UNCHECKED
        return Transition.BROKE if other is after else Transition.COMPILES
    if before.status is Status.PASS:
        return Transition.BROKE if after.status.is_failure else None
    if after.status is Status.MISMATCH and before.status is not Status.MISMATCH:  # an error became a wrong result
        return Transition.BROKE
    return Transition.CHANGED if after.status.is_failure else Transition.FIXED


def _pipelines(result: Result) -> tuple[str, ...]:
    return main_pipelines(paths_of(result.dispatches))


def _fails_elsewhere(before: Result, after: Result) -> bool:
    """Whether a failure has kept its signature, but none of its pipelines."""
    old, new = _pipelines(before), _pipelines(after)
    return after.status.is_failure and bool(old and new) and set(old).isdisjoint(new)


def describe(comparison: Comparison, verbose: bool = False, colour: bool = False) -> str:
    totals: list[str] = []
    sides = (comparison.before, comparison.only_before), (comparison.after, comparison.only_after)
    limit = None if verbose else _IDS_SHOWN
    blocks = [printable(f"Only in {column.label}: {listed(ids, limit)}") for column, ids in sides if ids]
    if comparison.kernels:
        title = f"Kernels that changed ({len(comparison.kernels):,})"
        blocks.append(_block(title, _kernel_lines(comparison.kernels, verbose), YELLOW if colour else None))
    for how in Transition:
        members = [difference for difference in comparison.differences if difference.transition is how]
        if members or how in (Transition.BROKE, Transition.FIXED, Transition.CHANGED):
            totals.insert(0, f"{len(members):,} {how.value}")
        if members and (verbose or how is not Transition.NOW_EXECUTED):
            title = f"{how.value.capitalize()} ({plural(len(members), 'case')})"
            code = {Transition.BROKE: RED, Transition.UNCHECKED: RED, Transition.FIXED: GREEN}.get(how, YELLOW)
            blocks.append(_block(title, _by_cause(members, limit), code if colour else None))
    totals.append(f"{comparison.same:,} the same")
    if unshared := len(comparison.only_before) + len(comparison.only_after):
        totals.append(f"{unshared:,} in one run only")
    ending = [f"{column.label}: {caveat}" for column, _ in sides for caveat in column.caveats]
    ending += _on_kernels(comparison)
    ending.append(f"{comparison.before.label} -> {comparison.after.label}: {', '.join(totals)}")
    return "\n\n".join([*blocks, printable("\n".join(ending))])


def _block(title: str, lines: Iterable[str], colour: int | None) -> str:
    return painted(title, colour) + "\n" + printable(textwrap.indent("\n".join(lines), "  "))


def _on_kernels(comparison: Comparison) -> Iterator[str]:
    if comparison.kernels:
        cases = plural(len({change.case for change in comparison.kernels}), "case")
        yield f"{plural(len(comparison.kernels), 'kernel')} changed, in {cases}"
    sides = comparison.before, comparison.after
    silent = [side for side in sides if not any(result.dispatches for result in side.results)]
    if comparison.kernels is not None and len(silent) == 1:
        yield f"{silent[0].label}: Its results hold no dispatches, so configurations were not compared."


def _by_cause(differences: Sequence[Difference], limit: int | None) -> Iterator[str]:
    groups: dict[str, list[Difference]] = {}
    for difference in differences:
        groups.setdefault(difference.cause, []).append(difference)
    for cause, members in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0])):
        yield f"{cause} ({plural(len(members), 'case')})"
        yield f"    {listed([member.after.id for member in members], limit)}"
        if members[0].transition is Transition.BROKE:
            first = members[0].after
            yield textwrap.indent(first.message, "      ")
            yield from [f"    repeat: {first.command}"] if first.command else []


def _kernel_changes(before: Result, after: Result) -> Iterator[KernelChange]:
    """Kernels are paired by their names without the number, since one more dispatch renumbers all the later ones.

    A result of an earlier release has no dispatches, and may lack the kernels that it shared with others in a batch.
    """
    has_dispatches = bool(before.dispatches and after.dispatches)
    old, new = _by_name(before, has_dispatches), _by_name(after, has_dispatches)
    for name in {**new, **old}:
        for one, other in itertools.zip_longest(old[name], new[name]):
            if one and other:
                yield from _changed(after.id, one, other)
            elif one and one.dispatch:
                yield KernelChange(after.id, one.name, ("gone",), (0, 1, 0, 0))
            elif other and other.dispatch:
                change = f"new, in {other.dispatch.pipeline}" + f", with {_spills(other)} spills" * bool(_spills(other))
                yield KernelChange(after.id, other.name, (change,), (_spills(other), 1, 0, 0))


def _kernel_lines(changes: Sequence[KernelChange], verbose: bool) -> Iterator[str]:
    ranked = sorted(changes, key=lambda change: change.severity, reverse=True)
    for change in ranked if verbose else ranked[:_KERNELS_SHOWN]:
        yield f"{change.case}: {change.name}"
        yield from (f"    {line}" for line in change.changes)
    if not verbose and len(ranked) > _KERNELS_SHOWN:
        yield f"and {len(ranked) - _KERNELS_SHOWN:,} more (--verbose shows them)"


def _by_name(result: Result, by_dispatch: bool) -> dict[str, list[_Kernel]]:
    kernels = {kernel.name: kernel for kernel in result.kernels}
    sides = [_Kernel(each.name, each, kernels.get(each.name)) for each in result.dispatches]
    found = collections.defaultdict(list)
    for side in sides if by_dispatch else (_Kernel(each.name, None, each) for each in result.kernels):
        found[without_number(side.name) if by_dispatch else side.name].append(side)
    return found


def _changed(case: str, one: _Kernel, other: _Kernel) -> Iterator[KernelChange]:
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
        severity = _spills(other) - _spills(one), len(pipeline), int(bool(settings)), more_registers
        yield KernelChange(case, other.name, changes, severity)


def _settings(dispatch: Dispatch) -> dict[str, str]:
    """If several ops of the dispatch have a lowering config, the name of each setting starts with the op's number."""
    configs = dispatch.lowering_configs
    parts = [("", dispatch.translation), *((f"op {n}: " * (len(configs) > 1), c) for n, c in enumerate(configs, 1))]
    return {op + (name or word): value or "on" for op, text in parts for name, value, word in _SETTING.findall(text)}


def _resources(kernel: Kernel) -> dict[str, str]:
    counts = {"registers": kernel.registers, "scalar registers": kernel.scalar_registers, "spills": kernel.spills}
    return {name: str(count) for name, count in counts.items()}


def _spills(side: _Kernel) -> int:
    return side.kernel.spills if side.kernel else 0


def _differences(old: dict[str, str], new: dict[str, str]) -> list[str]:
    names = (name for name in {**old, **new} if old.get(name) != new.get(name))
    return [f"{name}: {old.get(name) or 'none'} -> {new.get(name) or 'none'}" for name in names]
