"""The record: which cases ran under each configuration, and how those that did not pass failed."""

import enum
import itertools
import json
import os
import shutil
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, NamedTuple, Self

import msgspec

from conformance.corpus.files import read_text
from conformance.corpus.toml_file import read_toml, toml_files
from conformance.model.dispatch import PATH_PATTERN, CodePath
from conformance.model.errors import InputError
from conformance.model.flags import normalized
from conformance.model.mismatch import Span, WrongPart
from conformance.model.result import Stage, Status
from conformance.model.target import ConfigKey
from conformance.process.streams import encodable

# JOINED extent.py
# Which part of a tensor is known to be wrong, as the record spells it: `16:24 48:56`, or `about 0:3`.

PATTERN = r"^(about )?\d+:\d+( \d+:\d+)*$"

_ABOUT = "about "


class Extent(NamedTuple):
    spans: tuple[Span, ...] = ()
    is_rough: bool = False  # some of it is only imprecise, so its edge moves with the host's rounding

    @classmethod
    def of(cls, part: WrongPart) -> Self:
        return cls(part.wrong, part.imprecise)

    @classmethod
    def parse(cls, text: str) -> Self:
        pairs = (word.partition(":") for word in text.removeprefix(_ABOUT).split())
        return cls(_merged((int(start), int(stop)) for start, _, stop in pairs), text.startswith(_ABOUT))

    def __str__(self) -> str:
        return _ABOUT * self.is_rough + " ".join(f"{start}:{stop}" for start, stop in self.spans)

    def __or__(self, other: "Extent") -> "Extent":
        return Extent(_merged(self.spans + other.spans), self.is_rough or other.is_rough)

    def __sub__(self, other: "Extent") -> "Extent":
        edges = [0, *(edge for span in other.spans for edge in span), sys.maxsize]
        gaps = list(zip(edges[::2], edges[1::2], strict=True))
        overlaps = ((max(start, begin), min(stop, end)) for start, stop in self.spans for begin, end in gaps)
        return Extent(tuple((start, stop) for start, stop in overlaps if start < stop))

    @property
    def size(self) -> int:
        return sum(stop - start for start, stop in self.spans)


def _merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for start, stop in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(stop, merged[-1][1])
        else:
            merged.append((start, stop))
    return tuple(merged)


ANY_CONFIG = ConfigKey(target="any")  # export happens before there is a target

Wrong = dict[str, Annotated[str, msgspec.Meta(pattern=PATTERN)]]  # from a tensor to its extent


class Depth(enum.IntEnum):
    """How far a run took a case. A case with no recorded failure succeeded that far."""

    COMPILED = 1
    EXECUTED = 2

    @classmethod
    def to_fail_at(cls, stage: Stage) -> "Depth":
        return cls.EXECUTED if stage is Stage.EXECUTE else cls.COMPILED


class Entry(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What all failures of one signature share."""

    signature: str
    status: Status
    stage: Stage
    summary: str = ""  # stands for a reason while no cause covers the signature


class Recorded(NamedTuple):
    """That a case failed under a configuration."""

    case: str
    config: ConfigKey
    entry: Entry
    iree: str = ""
    wrong: Wrong | None = None  # None unless it is a mismatch, and was recorded with its extent
    paths: tuple[CodePath, ...] = ()  # of the case's dispatches, if it failed in execution and its result had them


@dataclass
class Record:
    """A key of type `str` is a case's id."""

    ran: dict[str, dict[ConfigKey, Depth]] = field(default_factory=dict)
    failures: dict[str, list[Recorded]] = field(default_factory=dict)
    # Why a device could not execute a case. That is a limit of ours or of the machine, and no failure.
    unexecuted: dict[tuple[str, ConfigKey], str] = field(default_factory=dict)
    compilers: dict[ConfigKey, str] = field(default_factory=dict)  # the digest of the one that made the record

    @property
    def configs(self) -> set[ConfigKey]:
        return set().union(*self.ran.values())

    @property
    def all_failures(self) -> list[Recorded]:
        return [failure for failures in self.failures.values() for failure in failures]

    def add(self, failures: Iterable[Recorded]) -> None:
        """A failure also shows that its case ran as far as the stage that failed."""
        for failure in failures:
            self.failures.setdefault(failure.case, []).append(failure)
            if failure.config != ANY_CONFIG:
                ran, depth = self.ran.setdefault(failure.case, {}), Depth.to_fail_at(failure.entry.stage)
                ran[failure.config] = max(depth, ran.get(failure.config, depth))


# JOINED record_files.py
# Reads and writes the record's files in `runners/known/seen/`, in format 3.
#
# `ran.toml` defines the configurations, and lists each case once with the configurations that ran it. The failures are
# in a file for each status. A failure that most configurations of a target share is stored for the whole target, with
# the exceptions, so a new configuration adds lines only where its results differ.

FORMAT = 3
RECORD = "seen"  # the folder
RAN = "ran.toml"

_HEADER = f"# `--update-known` writes this file. Reasons and links go in the causes, one folder up.\nformat = {FORMAT}"
_WIDTH = 120

Names = Mapping[ConfigKey, str]  # by which the files refer to the configurations that ran.toml defines


class Seen(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Each of `cases` failed under each of `configs`, and wherever it ran on one of `targets`, but for `unless`."""

    targets: tuple[str, ...] = ()
    unless: tuple[str, ...] = msgspec.field(default=(), name="except")
    configs: tuple[str, ...] = ()
    iree: str = ""
    dispatches: tuple[Annotated[str, msgspec.Meta(pattern=PATH_PATTERN)], ...] = ()
    cases: tuple[str, ...]
    wrong: dict[str, Wrong] = {}  # by case


class StoredEntry(Entry, frozen=True, kw_only=True, forbid_unknown_fields=True):
    seen: tuple[Seen, ...] = ()

    @property
    def entry(self) -> Entry:
        return Entry(signature=self.signature, status=self.status, stage=self.stage, summary=self.summary)


class FailureFile(msgspec.Struct, forbid_unknown_fields=True):
    format: int = 2  # format 2 did not require the key
    failure: tuple[StoredEntry, ...] = ()


class _Ran(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    executed: tuple[str, ...] = ()
    compiled: tuple[str, ...] = ()
    cases: dict[str, tuple[str, ...]]  # ids, split at their last slash


class _Unexecuted(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    config: str
    reason: str
    cases: tuple[str, ...]


class _RanFile(msgspec.Struct, forbid_unknown_fields=True):
    format: int = FORMAT
    config: dict[str, ConfigKey] = {}
    compilers: dict[str, tuple[str, ...]] = {}  # from a digest to the configurations that it recorded
    ran: tuple[_Ran, ...] = ()
    unexecuted: tuple[_Unexecuted, ...] = ()


class _Where(NamedTuple):
    targets: tuple[str, ...]
    unless: tuple[str, ...]
    configs: tuple[str, ...]


class RecordReader:
    """Starts from `ran.toml` in the record's folder, and adds each file of failures that it is given to `record`."""

    def __init__(self, folder: Path) -> None:
        path = next(filter(is_ran_file, toml_files(folder)), folder / RAN)
        file = read_toml(path, _RanFile, FORMAT) if path.exists() else _RanFile()
        self._keys = {n: msgspec.structs.replace(key, flags=normalized(key.flags)) for n, key in file.config.items()}
        self._ran: dict[str, dict[ConfigKey, Depth]] = {}
        for ran in file.ran:
            depths = dict.fromkeys(self._named(ran.compiled, path), Depth.COMPILED)
            depths |= dict.fromkeys(self._named(ran.executed, path), Depth.EXECUTED)
            for case_id in (f"{prefix}/{last}" for prefix, lasts in ran.cases.items() for last in lasts):
                self._ran[case_id] = self._ran.get(case_id, {}) | depths
        self.record = Record({case_id: dict(depths) for case_id, depths in self._ran.items()})
        for digest, configs in file.compilers.items():
            self.record.compilers |= dict.fromkeys(self._named(configs, path), digest)
        for each in file.unexecuted:
            (config,) = self._named([each.config], path)
            self.record.unexecuted |= {(case_id, config): each.reason for case_id in each.cases}

    def add(self, path: Path, stored: StoredEntry) -> None:
        entry = stored.entry
        for seen in stored.seen:
            named, unless = self._named(seen.configs, path), self._named(seen.unless, path)
            paths = tuple(map(CodePath.parse, seen.dispatches))
            for case_id in seen.cases:
                tried = _tried(self._ran.get(case_id, {}), entry)
                if missing := set(seen.targets) - {config.target for config in tried}:
                    raise InputError(f"{path}: {case_id} fails on {min(missing)}, but {RAN} has no such run of it")
                configs = [*named, *(c for c in tried if c.target in seen.targets and c not in unless)]
                self.record.add(Recorded(case_id, c, entry, seen.iree, seen.wrong.get(case_id), paths) for c in configs)

    def _named(self, names: Sequence[str], path: Path) -> list[ConfigKey]:
        if unknown := set(names) - self._keys.keys() - {ANY_CONFIG.name}:
            raise InputError(f"{path}: the configuration '{min(unknown)}' is not defined in {RECORD}/{RAN}")
        return [self._keys.get(name, ANY_CONFIG) for name in names]


def is_ran_file(path: Path) -> bool:
    return path.name.lower() == RAN


def record_folder(folder: Path) -> Path:
    """Where the whole record is. That is `seen/`, unless an update stands between its two renames."""
    current, previous, _ = _places(folder)
    return previous if previous.is_dir() and not current.is_dir() else folder / RECORD


def write_record(folder: Path, record: Record) -> None:
    """All or nothing, even when the process is killed. The caller holds the lock on `folder`."""
    names = _names(record.configs)
    blocks: dict[str, list[str]] = defaultdict(list)
    if names:
        blocks[RAN] = [*_config_blocks(names), *_compiler_block(record, names), *_ran_blocks(record, names)]
        blocks[RAN] += _unexecuted_blocks(record, names)
    by_signature: dict[str, list[Recorded]] = defaultdict(list)
    for failure in record.all_failures:
        by_signature[failure.entry.signature].append(failure)
    for _, failures in sorted(by_signature.items()):
        blocks[f"{failures[0].entry.status.value}.toml"].append("\n".join(_entry_lines(failures, record, names)))
    try:
        _replace_files(folder, {name: "\n\n".join([_HEADER, *texts]) + "\n" for name, texts in blocks.items()})
    except OSError as error:
        raise InputError(f"{folder / RECORD}: can't be written: {error.strerror or error}") from None


def toml_value(value: str | bool | Sequence[str]) -> str:
    """JSON's spelling is TOML's too, but for the delete character."""
    return json.dumps(encodable(value), ensure_ascii=False).replace("\x7f", "\\u007f")


def toml_list(items: Sequence[str]) -> str:
    """With an item on each line, which suits diffs."""
    return toml_value(items) if len(items) < 2 else "".join(["[\n", *(f"    {toml_value(x)},\n" for x in items), "]"])


def _places(folder: Path) -> tuple[Path, Path, Path]:
    """Of the record, of the previous one while it is replaced, and of the next one while it is written."""
    current = Path(os.path.realpath(folder / RECORD))  # a link stays a link
    return current, current.with_name(f"{current.name}.being-replaced"), current.with_name(f".{current.name}.next")


def _replace_files(folder: Path, texts: Mapping[str, str]) -> None:
    """Writes a new folder beside the record's, which then takes its place."""
    current, previous, staged = _places(folder)
    _tidy(current, previous, staged)
    old = {path.name: read_text(path) for path in toml_files(current)}
    if old == texts:
        return
    try:
        if current.is_dir():
            changed = [name for name in old if old[name] != texts.get(name)]
            shutil.copytree(current, staged, symlinks=True, ignore=lambda *_: changed)
        staged.mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            if old.get(name) != text:
                (staged / name).write_bytes(text.encode())
        if current.is_dir():
            current.rename(previous)
        staged.rename(current)
    finally:
        _tidy(current, previous, staged)


def _tidy(current: Path, previous: Path, staged: Path) -> None:
    """After an update, whether it ended or not."""
    if previous.is_dir() and not current.is_dir():
        previous.rename(current)
    for leftover in (previous, staged):
        shutil.rmtree(leftover, ignore_errors=True)


def _tried(ran: Mapping[ConfigKey, Depth], entry: Entry) -> list[ConfigKey]:
    """The configurations that took a case far enough to show that failure."""
    needed = Depth.to_fail_at(entry.stage)
    return [config for config, depth in ran.items() if depth >= needed]


def _names(configs: Iterable[ConfigKey]) -> Names:
    """Two configurations can print alike, as when an arch and a preset have one name. The second gets a number."""
    names: dict[ConfigKey, str] = {}
    for config in sorted(configs):
        numbered = itertools.chain([config.name], (f"{config.name} ({n})" for n in itertools.count(2)))
        names[config] = next(name for name in numbered if name not in (*names.values(), ANY_CONFIG.name))
    return names


def _config_blocks(names: Names) -> Iterator[str]:
    for config, name in names.items():
        fields = (f"{key} = {toml_value(value)}" for key, value in msgspec.to_builtins(config).items())
        yield "\n".join([f"[config.{toml_value(name)}]", *fields])


def _compiler_block(record: Record, names: Names) -> Iterator[str]:
    by_digest: dict[str, list[str]] = defaultdict(list)
    for config, name in names.items():
        if config in record.compilers:
            by_digest[record.compilers[config]].append(name)
    if by_digest:
        yield "\n".join(["[compilers]", *(f"{toml_value(key)} = {toml_list(each)}" for key, each in by_digest.items())])


def _unexecuted_blocks(record: Record, names: Names) -> Iterator[str]:
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (case_id, config), reason in sorted(record.unexecuted.items()):
        if config in names:
            alike[names[config], reason].append(case_id)
    for (name, reason), cases in alike.items():
        yield f"[[unexecuted]]\nconfig = {toml_value(name)}\nreason = {toml_value(reason)}\ncases = {toml_list(cases)}"


def _ran_blocks(record: Record, names: Names) -> Iterator[str]:
    """In the order of their first case, so that a block stays in place when a configuration joins it."""
    alike: dict[frozenset[tuple[ConfigKey, Depth]], dict[str, list[str]]] = {}
    for case_id, depths in sorted(record.ran.items()):
        prefix, _, last = case_id.rpartition("/")
        if depths:
            alike.setdefault(frozenset(depths.items()), {}).setdefault(prefix, []).append(last)
    for runs, cases in alike.items():
        lines = ["[[ran]]"]
        for depth in (Depth.EXECUTED, Depth.COMPILED):
            if listed := sorted(names[config] for config, reached in runs if reached is depth):
                lines.append(f"{depth.name.lower()} = {toml_list(listed)}")
        lines += ["[ran.cases]", *(_wrapped(toml_value(prefix), lasts) for prefix, lasts in cases.items())]
        yield "\n".join(lines)


def _wrapped(key: str, items: Sequence[str]) -> str:
    if len(line := f"{key} = {toml_value(items)}") <= _WIDTH:
        return line
    rows = ["   "]
    for item in (f" {toml_value(item)}," for item in items):
        if rows[-1].strip() and len(rows[-1] + item) > _WIDTH:
            rows.append("   ")
        rows[-1] += item
    return "\n".join([f"{key} = [", *rows, "]"])


def _entry_lines(failures: Sequence[Recorded], record: Record, names: Names) -> Iterator[str]:
    entry = failures[0].entry
    yield from ["[[failure]]", f"signature = {toml_value(entry.signature)}"]
    yield from [f'status = "{entry.status.value}"', f'stage = "{entry.stage.value}"']
    if entry.summary:
        yield f"summary = {toml_value(entry.summary)}"
    configs: dict[tuple[str, str, tuple[CodePath, ...], tuple[tuple[str, str], ...]], set[ConfigKey]] = defaultdict(set)
    for failure in failures:
        extents = tuple(sorted((failure.wrong or {}).items()))
        configs[failure.case, failure.iree, failure.paths, extents].add(failure.config)
    blocks: dict[tuple[_Where, str, tuple[CodePath, ...]], dict[str, Wrong]] = defaultdict(dict)
    for (case_id, iree, paths, wrong), failing in sorted(configs.items()):
        blocks[_where(failing, _tried(record.ran.get(case_id, {}), entry), names), iree, paths][case_id] = dict(wrong)
    for (where, iree, paths), cases in blocks.items():
        yield "[[failure.seen]]"
        fields = {"targets": where.targets, "except": where.unless, "configs": where.configs, "iree": iree}
        yield from (f"{key} = {toml_value(value)}" for key, value in fields.items() if value)
        if paths:
            yield f"dispatches = {toml_list([*map(str, paths)])}"
        yield f"cases = {toml_list(list(cases))}"
        for case_id, parts in cases.items():
            if pairs := ", ".join(f"{toml_value(tensor)} = {toml_value(extent)}" for tensor, extent in parts.items()):
                yield f"wrong.{toml_value(case_id)} = {{ {pairs} }}"


def _where(failing: set[ConfigKey], tried: Sequence[ConfigKey], names: Names) -> _Where:
    """Names a target where most of the configurations that tried the case fail."""
    majority: Counter[str] = Counter()
    for config in tried:
        majority[config.target] += 1 if config in failing else -1
    targets = tuple(sorted(+majority))
    unless = (names[config] for config in tried if config.target in targets and config not in failing)
    configs = (names.get(c, ANY_CONFIG.name) for c in failing if c.target not in targets or c not in tried)
    return _Where(targets, tuple(sorted(unless)), tuple(sorted(configs)))
