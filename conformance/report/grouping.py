"""Arranges results for the reports.

A column holds the results of one configuration in one run, and reports set columns side by side. A group holds the
failures that seem to be one bug: they have the same known cause, or else the same signature in the same pipelines.
"""

import collections
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from conformance.model.dispatch import main_paths, paths_of
from conformance.model.result import Report, Result, Setup, Status
from conformance.report.wording import borrowings, plural, signature_of

_SEVERITY = {status: rank for rank, status in enumerate(Status)}


@dataclass(frozen=True)
class Column:
    label: str
    report: Report
    setup: Setup
    results: list[Result]

    def count(self, status: Status) -> int:
        return sum(result.status is status for result in self.results)

    @property
    def unexpected(self) -> list[Result]:
        return [result for result in self.results if result.is_unexpected(self.report.strict)]

    @property
    def executed(self) -> bool:
        return self.setup.device_name is not None or self.count(Status.PASS) > 0

    @property
    def caveats(self) -> list[str]:
        """The sentences that a reader needs in order to interpret the counts."""
        report, setup, found = self.report, self.setup, []
        if setup.no_device:
            found.append(f"Nothing was executed: there is no {setup.device} device.")
        elif not self.executed:
            found.append("Nothing was executed.")
        elif setup.emulated:
            found.append("Emulated: the kernels' LLVM IR was interpreted, and nothing ran on a GPU.")
        if count := sum(result.not_executed is not None for result in self.results):
            found.append(f"The {'emulator' if setup.emulated else 'device'} could not execute {plural(count, 'case')}.")
        found += borrowings(self.results)
        if spilling := sum(map(spills, self.results)):
            found.append(f"Kernels spill registers in {plural(spilling, 'case')}.")
        if report.partial:
            found.append(f"Partial: {len(report.results):,} of {report.selected:,}, stopped by {report.stopped_by}.")
        if report.shard:
            found.append(f"Shard {report.shard.index} of {report.shard.count}.")
        return found


def spills(result: Result) -> bool:
    return any(kernel.spills for kernel in result.kernels)


def columns(runs: Mapping[str, Report]) -> list[Column]:
    """`runs` is keyed by file name. A label says no more than it takes to tell the columns apart."""
    found: list[tuple[str, Column]] = []
    several_versions = len({report.versions.compiler for report in runs.values()} - {""}) > 1
    for name, report in runs.items():
        setups = {setup.name: setup for setup in report.configs}
        members: dict[str, list[Result]] = {config: [] for config in setups}
        for result in report.results:
            members.setdefault(result.config or next(iter(setups), ""), []).append(result)
        version = f", IREE {report.versions.compiler}" if several_versions and report.versions.compiler else ""
        for config, results in (members or {"": []}).items():
            setup = setups.get(config) or Setup(name=config, target=config)
            found.append((name, Column((config or name) + version, report, setup, results)))
    uses = collections.Counter(column.label for _, column in found)
    return [replace(c, label=f"{c.label} ({name})") if uses[c.label] > 1 else c for name, c in found]


class Group(NamedTuple):
    title: str
    results: list[Result]

    @property
    def example(self) -> Result:
        """The best failure to start from: it has the most severe status, and then the shortest IR."""
        return min(self.results, key=lambda result: (_SEVERITY[result.status], len(result.ir or "")))


def _cause_of(result: Result) -> str:
    """A new failure is not grouped under a cause, even if it has the signature of a known failure."""
    return (result.known and result.cause) or signature_of(result)


def grouped(results: Iterable[Result], key: Callable[[Result], str] = _cause_of) -> list[Group]:
    """Wrong results come first. Among the groups of one status, the largest comes first."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        if result.status.is_failure:
            groups.setdefault(key(result), []).append(result)
    found = [part for title, members in groups.items() for part in _split(Group(title, members))]
    return sorted(found, key=lambda group: (_SEVERITY[group.example.status], -len(group.results), group.title))


def _split(group: Group) -> Iterator[Group]:
    """A signature in two pipelines is taken for two bugs, unless one case fails in both, as it may on two targets."""
    if group.title != signature_of(group.results[0]):
        yield group
        return
    pipelines = [_pipelines_of(result) for result in group.results]
    ids: dict[str, set[str]] = {}
    for pipeline, result in zip(pipelines, group.results, strict=True):
        ids.setdefault(pipeline, set()).add(result.id)
    parts: list[set[str]] = []
    for pipeline in ids:
        joined = [part for part in parts if any(ids[pipeline] & ids[other] for other in part)]
        parts = [*(part for part in parts if part not in joined), {pipeline}.union(*joined)]
    for part in parts:
        where = " or ".join(sorted(part - {""}))
        members = [result for pipeline, result in zip(pipelines, group.results, strict=True) if pipeline in part]
        yield Group(f"{group.title}, in {where}" if where and parts[1:] else group.title, members)


def _pipelines_of(result: Result) -> str:
    paths = main_paths(paths_of(result.dispatches))
    return " and ".join(sorted({path.full_pipeline + "+MMA" * bool(path.intrinsics) for path in paths}))
