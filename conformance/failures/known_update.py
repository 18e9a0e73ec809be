"""`--update-known`: rewrites the record to hold the results of runs. The causes, which people write, stay unchanged."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from conformance.corpus.files import locked
from conformance.corpus.layout import Corpus
from conformance.failures.causes import ANY_CONFIG, Cause, Evidence
from conformance.failures.known import KnownFailures
from conformance.failures.known_files import known_folder
from conformance.failures.migration import rewrite_as_causes
from conformance.failures.record import Depth, Extent, KnownFailure, Record, write_record, wrong_extents
from conformance.failures.signatures import generalize
from conformance.model.errors import InputError
from conformance.model.result import Report, Result, Setup, Stage, Status
from conformance.model.target import ConfigKey
from conformance.targets.configs import recorded_as

_SUMMARY_LENGTH = 200


class Update(NamedTuple):
    """What an update changed. Each string is a signature."""

    added: list[str]
    changed: list[str]
    removed: list[str]
    unseen: list[Cause]  # these have just lost their last case
    unexplained: list[str]  # no cause covers these, and they are new or were covered before


class _ConfigRun(NamedTuple):
    """The results of one report under one configuration."""

    config: ConfigKey
    setup: Setup
    iree: str
    results: list[Result]


def update_known(corpus: Corpus, reports: Iterable[Report], exists: Callable[[str], bool]) -> Update:
    """A later report overrides an earlier one. How the results were judged plays no part.

    `exists` tells whether an id is still in the corpus. Files of formats 1 and 2 are migrated.
    """
    runs = [run for report in reports for run in _runs_in(report)]
    folder = known_folder(corpus)
    with locked(folder):
        known = KnownFailures(corpus)
        old = known.record
        new = Record(
            {case_id: dict(ran) for case_id, ran in old.ran.items() if exists(case_id)},
            {case_id: list(failures) for case_id, failures in old.failures.items() if exists(case_id)},
            {(case_id, config): reason for (case_id, config), reason in old.unexecuted.items() if exists(case_id)},
            dict(old.compilers),
        )
        for run in runs:
            for result in run.results:
                if exists(result.id):
                    _enter_result(new, result, run, known)
        _enter_compilers(new, runs)
        first_summaries = {f.signature: f.summary for f in reversed([*old.all_failures, *new.all_failures])}
        for failures in new.failures.values():
            failures[:] = [failure._replace(summary=first_summaries[failure.signature]) for failure in failures]
        if of_format_1 := {path: file for path, file in known.files.items() if file.failure}:
            write_record(folder, old)  # no step of the migration changes a verdict, so it may be killed anywhere
            for path, file in of_format_1.items():
                rewrite_as_causes(path, file.failure, file.cause)
        write_record(folder, new)
    return _difference(known, new)


def _runs_in(report: Report) -> Iterator[_ConfigRun]:
    if undescribed := {result.config for result in report.results} - {setup.name for setup in report.configs}:
        raise InputError(f"there are results of '{min(undescribed)}', but `configs` does not describe it")
    for setup in report.configs:
        results = sorted((each for each in report.results if each.config == setup.name), key=lambda each: each.id)
        yield _ConfigRun(recorded_as(setup), setup, report.versions.compiler, results)


def _enter_result(record: Record, result: Result, run: _ConfigRun, known: KnownFailures) -> None:
    """Replaces the case's record under the run's configuration. A flaky failure stays: one run can't disprove it."""
    config, kept, flaky = run.config, [], []
    for old in map(known.with_cause, record.failures.pop(result.id, [])):
        if old.signature == result.signature:
            # The same failure to compile may be recorded both with and without the emulator, and both entries stay.
            kept += [old] if old.config not in (config, ANY_CONFIG) else []
            flaky += [old] if old.config == config and old.is_flaky else []
        elif old.is_flaky or not old.was_retried(config, result.status):
            kept.append(old)
        else:
            record.ran.get(result.id, {}).pop(old.config, None)  # or the case would count as having passed there
    if result.stage is not Stage.EXPORT:
        was_executed = run.setup.device_name is not None and result.status is not Status.COMPILED
        record.add_run(result.id, config, Depth.EXECUTED if was_executed else Depth.COMPILED)
    if result.status is not Status.COMPILED:
        record.unexecuted.pop((result.id, config), None)
    elif result.not_executed:
        record.unexecuted[result.id, config] = generalize(result.not_executed)
    for old in kept:
        record.add(old)
    if not (result.signature and result.stage):
        return
    where, iree = (ANY_CONFIG, "") if result.stage is Stage.EXPORT else (config, run.iree)
    evidence, summary = Evidence.of(result), ""
    if not known.cause_of(result.signature, result.id, where, evidence):
        headline = result.message.strip().partition("\n")[0] or "there was no message"
        summary = f"First seen on {config.target}: {headline[:_SUMMARY_LENGTH]}"
    extents = {part.tensor: Extent.of(part) for part in result.mismatch.parts} if result.mismatch else {}
    for tensor, earlier in wrong_extents(flaky).items():  # a flaky failure may get other elements wrong each time
        extents[tensor] = earlier | extents.get(tensor, Extent())
    wrong = {tensor: str(extent) for tensor, extent in sorted(extents.items())} or None
    facts = result.signature, result.status, result.stage, summary, iree, wrong, evidence.paths
    record.add(KnownFailure(result.id, where, *facts))


def _enter_compilers(record: Record, runs: list[_ConfigRun]) -> None:
    """A new compiler takes over a configuration's record once it has run every case that is recorded to hang there."""
    for config in {run.config for run in runs}:
        own = [run for run in runs if run.config == config]
        digests = {run.setup.compiler_digest for run in own}
        hangs = {f.case for f in record.all_failures if f.config == config and f.status is Status.TIMEOUT}
        if not hangs <= {result.id for run in own for result in run.results}:
            digests.add(record.compilers.get(config, ""))
        if len(digests) == 1 and "" not in digests:
            record.compilers[config] = digests.pop()
        else:
            record.compilers.pop(config, None)


def _difference(known: KnownFailures, record: Record) -> Update:
    old, new = known.all_failures, [*map(known.with_cause, record.all_failures)]
    before, after = _by_signature(old), _by_signature(new)
    lost = {failure.cause for failure in old} - {failure.cause for failure in new}
    return Update(
        added=sorted(after.keys() - before.keys()),
        changed=sorted(name for name in before.keys() & after.keys() if before[name] != after[name]),
        removed=sorted(before.keys() - after.keys()),
        unseen=[cause for cause in known.causes if cause in lost],
        unexplained=sorted({f.signature for f in new if not f.cause} - {f.signature for f in old if not f.cause}),
    )


def _by_signature(failures: Iterable[KnownFailure]) -> dict[str, set[object]]:
    found: dict[str, set[object]] = defaultdict(set)
    for f in failures:
        found[f.signature].add((f.case, f.config, f.iree, f.paths, frozenset((f.wrong or {}).items())))
    return found
