"""Splits runs into what reports set side by side: one configuration of one run."""

import collections
from collections.abc import Mapping
from dataclasses import dataclass, replace

from conformance.model.report import Report, Setup
from conformance.model.result import Result, Status
from conformance.report.summary import borrowings, plural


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
        """What a reader must know beside the counts."""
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
