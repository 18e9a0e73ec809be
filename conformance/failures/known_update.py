"""Rewrites the known failures for what a run saw. Other entries, comments and what people wrote stay as they are."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from conformance.failures.known import ANY_CONFIG, Entry, Seen, read_entries
from conformance.failures.known_text import rewrite
from conformance.model.result import Result, Stage, Status
from conformance.model.target import target_of

_REASON_LENGTH = 200

Facts = dict[tuple[str, str], str]  # of one signature: from a case and a configuration to the IREE version


class Update(NamedTuple):
    added: list[Entry]
    changed: list[Entry]
    removed: list[Entry]


def update_known(folder: Path, results: Iterable[Result], iree: str, exists: Callable[[str], bool]) -> Update:
    """`exists` tells whether an id is still in the corpus."""
    stored = list(read_entries(folder))
    entries = {entry.signature: entry for _, entry in stored}
    before = {signature: _facts(entry) for signature, entry in entries.items()}
    after: dict[str, Facts] = defaultdict(dict)
    listed: dict[str, list[tuple[Entry, str]]] = defaultdict(list)
    for signature, facts in before.items():
        after[signature] = {key: version for key, version in facts.items() if exists(key[0])}
        for case_id, config in after[signature]:
            listed[case_id].append((entries[signature], config))

    for result in sorted(results, key=lambda result: (result.id, result.config)):
        covered = False
        for entry, config in listed[result.id]:
            if entry.is_erratic_under(config):  # one run can't disprove it
                covered |= config == result.config and entry.signature != result.signature
            elif config in (result.config, ANY_CONFIG) and _was_retried(entry, result):
                after[entry.signature].pop((result.id, config), None)
        if result.signature and result.stage and not covered:
            exported = result.stage is not Stage.EXPORT
            after[result.signature][result.id, result.config if exported else ANY_CONFIG] = iree if exported else ""
            if result.signature not in entries:
                reason = _default_reason(result)
                entry = Entry(signature=result.signature, status=result.status, stage=result.stage, reason=reason)
                entries[entry.signature] = entry

    homes = {entry.signature: path for path, entry in stored}
    update, edits = Update([], [], []), defaultdict(list)
    for signature, facts in sorted(after.items()):
        if facts != before.get(signature):
            entry = entries[signature]
            (update.removed if not facts else update.changed if signature in before else update.added).append(entry)
            edits[homes.get(signature, folder / f"{entry.status.value}.toml")].append((entry, _condense(facts)))
    for path, changes in edits.items():
        rewrite(path, changes)
    return update


def _was_retried(entry: Entry, result: Result) -> bool:
    return not (result.status is Status.COMPILED and entry.stage is Stage.EXECUTE)


def _facts(entry: Entry) -> Facts:
    return {(case_id, config): seen.iree for seen in entry.seen for case_id in seen.cases for config in seen.configs}


def _condense(facts: Facts) -> list[Seen]:
    """Each case once for a version, under all the configurations that share its failure."""
    configs: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (case_id, config), version in sorted(facts.items()):
        configs[case_id, version].append(config)
    cases: dict[tuple[tuple[str, ...], str], list[str]] = defaultdict(list)
    for (case_id, version), shared in configs.items():
        cases[tuple(shared), version].append(case_id)
    return [Seen(shared, tuple(ids), version) for (shared, version), ids in sorted(cases.items())]


def _default_reason(result: Result) -> str:
    headline = result.message.strip().partition("\n")[0] or "there was no message"
    return f"First seen on {target_of(result.config)}: {headline[:_REASON_LENGTH]}"
