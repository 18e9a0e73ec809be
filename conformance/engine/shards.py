"""Splits a selection over machines, and joins their results."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Report, Setup, Shard, Versions


def take_shard(cases: Sequence[Case], index: int, count: int) -> tuple[list[Case], Shard]:
    """Deals the cases out in turn, which also spreads the variants of a slow function."""
    ordered = sorted(cases, key=lambda case: case.id)
    selection = hashlib.sha256("\n".join(f"{case.id} {case.digest}" for case in ordered).encode()).hexdigest()[:16]
    return ordered[index - 1 :: count], Shard(index, count, selection)


def merge(reports: Sequence[tuple[Path, Report]]) -> Report:
    """Takes the shards of one run, runs of different configurations or cases, or any mix of those."""
    first_path, first = reports[0]
    setups: dict[str, tuple[Path, Setup]] = {}
    paths: dict[tuple[str, str], Path] = {}
    for path, report in reports:
        if report.versions != first.versions:
            ours, theirs = _describe(first.versions), _describe(report.versions)
            raise InputError(f"{path}: made with another toolchain ({theirs}) than {first_path} ({ours})")
        for setup in report.configs:
            earlier_path, earlier = setups.setdefault(setup.name, (path, setup))
            if earlier.flags != setup.flags:
                raise InputError(f"{path}: '{setup.name}' has other compiler flags than in {earlier_path}")
            if setup.no_device:  # if one part had no device, the merged run must say so
                setups[setup.name] = path, setup
    _require_every_shard(reports)
    for path, report in reports:
        for result in report.results:
            if (key := (result.config, result.id)) in paths:
                raise InputError(f"{path}: {result.id} under '{result.config}' is also in {paths[key]}")
            paths[key] = path
    parts = [report for _, report in reports]
    results = [result for part in parts for result in part.results]
    return Report(
        versions=first.versions,
        configs=tuple(setup for _, setup in setups.values()),
        started=min(part.started for part in parts),
        seconds=max(part.seconds for part in parts),
        strict=any(part.strict for part in parts),
        selected=sum(part.selected for part in parts),
        partial=any(part.partial for part in parts),
        stopped_by=next((part.stopped_by for part in parts if part.stopped_by), None),
        results=tuple(sorted(results, key=lambda result: (result.id, result.config))),
    )


def _require_every_shard(reports: Sequence[tuple[Path, Report]]) -> None:
    runs: dict[tuple[str, ...], dict[int, tuple[Path, Shard]]] = {}
    for path, report in reports:
        if (shard := report.shard) is None:
            continue
        found = runs.setdefault(tuple(setup.name for setup in report.configs), {})
        other_path, other = next(iter(found.values()), (path, shard))
        if (other.count, other.selection) != (shard.count, shard.selection):
            raise InputError(f"{path}: not a shard of the same run as {other_path}: the cases or the counts differ")
        if shard.index in found:
            raise InputError(f"{path}: shard {shard.index}/{shard.count} is also {found[shard.index][0]}")
        found[shard.index] = path, shard
    for names, found in runs.items():
        path, shard = next(iter(found.values()))
        if missing := [f"{index}/{shard.count}" for index in range(1, shard.count + 1) if index not in found]:
            raise InputError(f"{path}: its run ({', '.join(names)}) is missing shard {', '.join(missing)}")


def _describe(versions: Versions) -> str:
    compiler = f"{versions.compiler} {versions.compiler_commit[:10]}".strip()
    return f"compiler {compiler}, runtime {versions.runtime}, iree-conformance {versions.conformance}"
