"""Rewrites the record for what a run saw. The causes, which people write, stay as they are."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from conformance.corpus.files import locked
from conformance.corpus.layout import Corpus
from conformance.failures.extent import Extent
from conformance.failures.known import KnownFailures, Sighting
from conformance.failures.known_files import ANY_CONFIG, Cause, Entry, Seen, Wrong, known_folder
from conformance.failures.known_text import migrate, write_record
from conformance.model.result import Result, Stage
from conformance.model.target import target_of

_SUMMARY_LENGTH = 200


class Update(NamedTuple):
    added: list[str]  # signatures
    changed: list[str]
    removed: list[str]
    unseen: list[Cause]  # that have just lost their last case
    unexplained: list[str]  # those of `added` that no cause covers


def update_known(corpus: Corpus, results: Iterable[Result], iree: str, exists: Callable[[str], bool]) -> Update:
    """`exists` tells whether an id is still in the corpus. Files of format 1 are migrated."""
    folder = known_folder(corpus)
    with locked(folder):
        known = KnownFailures(corpus)
        by_case: dict[str, list[Sighting]] = defaultdict(list)
        for sighting in filter(lambda sighting: exists(sighting.case), known.all_sightings):
            by_case[sighting.case].append(sighting)
        for result in sorted(results, key=lambda result: (result.id, result.config)):
            by_case[result.id] = _after(result, by_case[result.id], known, iree)
        sightings = [sighting for listed in by_case.values() for sighting in listed]
        before, after = _entries(known.all_sightings), _entries(sightings)
        after |= {name: replace(after[name], summary=before[name].summary) for name in before.keys() & after.keys()}
        write_record(folder, after.values())
        for path, file in known.catalogue.files.items():
            if file.failure:
                migrate(path, file)
    added = sorted(after.keys() - before.keys())
    lost = {sighting.cause for sighting in known.all_sightings} - {sighting.cause for sighting in sightings}
    return Update(
        added,
        sorted(name for name in before.keys() & after.keys() if before[name] != after[name]),
        sorted(before.keys() - after.keys()),
        [cause for cause in known.catalogue.causes if cause in lost],
        sorted({sighting.entry.signature for sighting in sightings if sighting.cause is None}.intersection(added)),
    )


def _after(result: Result, listed: list[Sighting], known: KnownFailures, iree: str) -> list[Sighting]:
    """One run can't disprove what is erratic, so there it only adds."""
    kept = [sighting for sighting in listed if sighting.is_erratic or not sighting.is_tried_by(result)]
    if not (result.signature and result.stage):
        return kept
    config, iree = (ANY_CONFIG, "") if result.stage is Stage.EXPORT else (result.config, iree)
    cause = known.cause_of(result.signature, result.id, config)
    headline = result.message.strip().partition("\n")[0] or "there was no message"
    summary = "" if cause else f"First seen on {target_of(result.config)}: {headline[:_SUMMARY_LENGTH]}"
    entry = Entry(signature=result.signature, status=result.status, stage=result.stage, summary=summary)
    same = [sighting for sighting in listed if sighting.entry.signature == result.signature]
    extents = {part.tensor: Extent.of(part) for part in result.mismatch.parts} if result.mismatch else {}
    for old in same:
        for tensor, text in (old.wrong or {}).items() if old.config == config and old.is_erratic else ():
            extents[tensor] = extents.get(tensor, Extent()) | Extent.parse(text)
    wrong = {tensor: str(extent) for tensor, extent in sorted(extents.items())} or None
    # The same failure to compile, with and without the emulator, is no reason to drop either.
    others = [sighting for sighting in kept if sighting not in same] + [old for old in same if old.config != config]
    return [*others, Sighting(result.id, config, entry, iree, wrong, cause)]


def _entries(sightings: Iterable[Sighting]) -> dict[str, Entry]:
    by_signature: dict[str, list[Sighting]] = defaultdict(list)
    for sighting in sightings:
        by_signature[sighting.entry.signature].append(sighting)
    return {name: replace(listed[0].entry, seen=_condensed(listed)) for name, listed in by_signature.items()}


def _condensed(sightings: Iterable[Sighting]) -> tuple[Seen, ...]:
    """Each case once for a version, under all the configurations that share its failure."""
    configs: dict[tuple[str, str, tuple[tuple[str, str], ...]], set[str]] = defaultdict(set)
    for sighting in sightings:
        configs[sighting.case, sighting.iree, tuple(sorted((sighting.wrong or {}).items()))].add(sighting.config)
    cases: dict[tuple[tuple[str, ...], str], dict[str, Wrong]] = defaultdict(dict)
    for (case_id, version, wrong), shared in sorted(configs.items()):
        cases[tuple(sorted(shared)), version][case_id] = dict(wrong)
    return tuple(
        Seen(shared, tuple(wrong), version, {case_id: parts for case_id, parts in wrong.items() if parts})
        for (shared, version), wrong in sorted(cases.items())
    )
