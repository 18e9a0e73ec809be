"""What differs between two runs. It goes by what happened to each case, whatever the known failures say."""

import enum
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from conformance.model.dispatch import main_pipelines, paths_of
from conformance.model.errors import InputError
from conformance.model.report import Setup
from conformance.model.result import Result, Status
from conformance.report.columns import Column
from conformance.report.failure_text import printable
from conformance.report.kernel_changes import KernelChange, kernel_changes, kernel_lines
from conformance.report.summary import plural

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
