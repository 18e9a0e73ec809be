"""Rewrites the record for what runs saw. The causes, which people write, stay as they are."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from conformance.corpus.files import locked
from conformance.corpus.layout import Corpus
from conformance.failures.causes import Cause, Evidence
from conformance.failures.known import KnownFailures
from conformance.failures.known_files import KnownFiles, known_folder
from conformance.failures.migration import rewrite_as_causes
from conformance.failures.record import ANY_CONFIG, Depth, Entry, Extent, Record, Recorded, write_record
from conformance.failures.signatures import generalize
from conformance.model.errors import InputError
from conformance.model.result import Report, Result, Setup, Stage, Status
from conformance.model.target import ConfigKey
from conformance.targets.archs import recorded_as

_SUMMARY_LENGTH = 200


class Update(NamedTuple):
    added: list[str]  # signatures
    changed: list[str]
    removed: list[str]
    unseen: list[Cause]  # that have just lost their last case
    unexplained: list[str]  # the signatures that no cause covers, where they are new or were covered before


def update_known(corpus: Corpus, reports: Iterable[Report], exists: Callable[[str], bool]) -> Update:
    """A later report overrides an earlier one. How the results were judged plays no part.

    `exists` tells whether an id is still in the corpus. Files of formats 1 and 2 are migrated.
    """
    runs = [(setup, results, report.versions.compiler) for report in reports for setup, results in _runs_in(report)]
    folder = known_folder(corpus)
    with locked(folder):
        known = KnownFailures(corpus)
        old = known.catalogue.record
        new = Record(
            {case_id: dict(ran) for case_id, ran in old.ran.items() if exists(case_id)},
            {case_id: list(failures) for case_id, failures in old.failures.items() if exists(case_id)},
            {(case_id, config): reason for (case_id, config), reason in old.unexecuted.items() if exists(case_id)},
            dict(old.compilers),
        )
        for setup, results, iree in runs:
            config = recorded_as(setup)
            for result in sorted(results, key=lambda result: result.id):
                if exists(result.id):
                    _enter(new, result, config, iree, setup.device_name is not None, known)
        _enter_compilers(new, [(setup, results) for setup, results, _ in runs])
        _keep_first_summaries(new, old)
        _migrate(folder, known.catalogue)
        write_record(folder, new)
    return _difference(old, new, known)


def _migrate(folder: Path, catalogue: KnownFiles) -> None:
    """Moves the failures in files of format 1 to the record. No step changes a verdict, so a kill does no harm."""
    if outdated := {path: file for path, file in catalogue.files.items() if file.failure}:
        write_record(folder, catalogue.record)
        for path, file in outdated.items():
            rewrite_as_causes(path, file.failure, file.cause)


def _runs_in(report: Report) -> list[tuple[Setup, list[Result]]]:
    if undescribed := {result.config for result in report.results} - {setup.name for setup in report.configs}:
        raise InputError(f"there are results of '{min(undescribed)}', but `configs` does not describe it")
    return [(setup, [result for result in report.results if result.config == setup.name]) for setup in report.configs]


def _enter(record: Record, result: Result, config: ConfigKey, iree: str, executes: bool, known: KnownFailures) -> None:
    """Replaces what the record says of the case under `config`. One run can't disprove an erratic failure."""
    listed, ran = record.failures.pop(result.id, []), record.ran.setdefault(result.id, {})
    repeated = [old for old in listed if old.entry.signature == result.signature]
    kept = []
    for old in listed:
        sighting = known.sighting(old)
        if old in repeated:  # the same failure to compile, with and without the emulator, is no reason to drop either
            kept += [old] if old.config not in (config, ANY_CONFIG) else []
        elif sighting.is_flaky or not sighting.is_tried_by(result, config):
            kept.append(old)
        else:
            ran.pop(old.config, None)  # or the case would count as having passed there
    if result.stage is not Stage.EXPORT:
        depth = Depth.EXECUTED if executes and result.status is not Status.COMPILED else Depth.COMPILED
        ran[config] = max(depth, ran.get(config, depth))
    if result.not_executed and result.status is Status.COMPILED:
        record.unexecuted[result.id, config] = generalize(result.not_executed)
    elif result.status is not Status.COMPILED:
        record.unexecuted.pop((result.id, config), None)
    record.add(kept)
    if failure := _failure(result, config, iree, repeated, known):
        record.add([failure])


def _enter_compilers(record: Record, runs: list[tuple[Setup, list[Result]]]) -> None:
    """A new compiler counts as that of a configuration once it has run every case that is recorded to hang there."""
    for config in {recorded_as(setup) for setup, _ in runs}:
        own = [(setup, results) for setup, results in runs if recorded_as(setup) == config]
        digests, ran = {setup.compiler_digest for setup, _ in own}, {r.id for _, results in own for r in results}
        hangs = {f.case for f in record.all_failures if f.config == config and f.entry.status is Status.TIMEOUT}
        if not hangs <= ran:
            digests.add(record.compilers.get(config, ""))
        if len(digests) == 1 and "" not in digests:
            record.compilers[config] = digests.pop()
        else:
            record.compilers.pop(config, None)


def _failure(
    result: Result, config: ConfigKey, iree: str, repeated: list[Recorded], known: KnownFailures
) -> Recorded | None:
    if not (result.signature and result.stage):
        return None
    headline = result.message.strip().partition("\n")[0] or "there was no message"
    summary = f"First seen on {config.target}: {headline[:_SUMMARY_LENGTH]}"
    if result.stage is Stage.EXPORT:
        config, iree = ANY_CONFIG, ""
    evidence = Evidence.of(result)
    summary = "" if known.cause_of(result.signature, result.id, config, evidence) else summary
    entry = Entry(signature=result.signature, status=result.status, stage=result.stage, summary=summary)
    extents = {part.tensor: Extent.of(part) for part in result.mismatch.parts} if result.mismatch else {}
    erratic = [old for old in repeated if old.config == config and known.sighting(old).is_flaky]
    for old in erratic:
        for tensor, text in (old.wrong or {}).items():
            extents[tensor] = extents.get(tensor, Extent()) | Extent.parse(text)
    wrong = {tensor: str(extent) for tensor, extent in sorted(extents.items())} or None
    return Recorded(result.id, config, entry, iree, wrong, evidence.paths)


def _keep_first_summaries(new: Record, old: Record) -> None:
    summaries: dict[str, str] = {}
    for failure in [*old.all_failures, *new.all_failures]:
        summaries.setdefault(failure.entry.signature, failure.entry.summary)
    for failures in new.failures.values():
        failures[:] = [f._replace(entry=replace(f.entry, summary=summaries[f.entry.signature])) for f in failures]


def _difference(old: Record, new: Record, known: KnownFailures) -> Update:
    before, after = _by_signature(old), _by_signature(new)
    sightings = [known.sighting(failure) for failure in new.all_failures]
    added = sorted(after.keys() - before.keys())
    lost = {sighting.cause for sighting in known.all_failures} - {sighting.cause for sighting in sightings}
    uncovered = {sighting.entry.signature for sighting in sightings if sighting.cause is None}
    return Update(
        added,
        sorted(name for name in before.keys() & after.keys() if before[name] != after[name]),
        sorted(before.keys() - after.keys()),
        [cause for cause in known.catalogue.causes if cause in lost],
        sorted(uncovered - {sighting.entry.signature for sighting in known.all_failures if sighting.cause is None}),
    )


def _by_signature(record: Record) -> dict[str, set[object]]:
    found: dict[str, set[object]] = {}
    for case_id, config, entry, iree, wrong, paths in record.all_failures:
        found.setdefault(entry.signature, set()).add((case_id, config, iree, paths, frozenset((wrong or {}).items())))
    return found
