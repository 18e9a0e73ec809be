"""The record says which cases ran under each configuration, and how the failing ones failed.

Its files are in `runners/known/seen/`. `ran.toml` defines the configurations, and lists each case once with the
configurations that ran it. The failures are in one file for each status. A failure that most configurations of a target
share is stored for the whole target, with the exceptions, so a new configuration adds lines only where it differs.
"""

import enum
import itertools
import os
import shutil
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import msgspec

from conformance.corpus.files import read_text, read_toml, toml_files
from conformance.failures.causes import ANY_CONFIG, Cause
from conformance.model.dispatch import PATH_PATTERN, CodePath
from conformance.model.errors import InputError
from conformance.model.result import Span, Stage, Status, WrongPart
from conformance.model.target import ConfigKey, normalized
from conformance.process.streams import encodable

FORMAT = 3
RECORD = "seen"  # the folder's name
RAN = "ran.toml"

_HEADER = "# `--update-known` writes this file. Reasons and links go in the causes, one folder up.\n"
_ONE_A_LINE = ("cases", "dispatches", "executed", "compiled", "signatures")  # these lists change item by item
_WIDTH = 120

_Extents = dict[str, Annotated[str, msgspec.Meta(pattern=r"^(about )?\d+:\d+( \d+:\d+)*$")]]  # by tensor
_Names = Mapping[ConfigKey, str]  # the files refer to a configuration by a name that ran.toml defines


class Extent(NamedTuple):
    """The wrong elements of a tensor, which the record writes as `16:24 48:56` or `about 0:3`."""

    spans: tuple[Span, ...] = ()
    is_rough: bool = False  # some elements are only imprecise, so the edges move with the host's rounding

    @classmethod
    def of(cls, part: WrongPart) -> Self:
        return cls(part.wrong, part.imprecise)

    @classmethod
    def parse(cls, text: str) -> "Extent":
        pairs = (word.partition(":") for word in text.removeprefix("about ").split())
        return Extent() | Extent(tuple((int(start), int(stop)) for start, _, stop in pairs), text.startswith("about "))

    def __str__(self) -> str:
        return "about " * self.is_rough + " ".join(f"{start}:{stop}" for start, stop in self.spans)

    def __or__(self, other: "Extent") -> "Extent":
        merged: list[Span] = []
        for start, stop in sorted(self.spans + other.spans):
            if merged and start <= merged[-1][1]:
                merged[-1] = merged[-1][0], max(stop, merged[-1][1])
            else:
                merged.append((start, stop))
        return Extent(tuple(merged), self.is_rough or other.is_rough)

    def __sub__(self, other: "Extent") -> "Extent":
        edges = [0, *(edge for span in other.spans for edge in span), sys.maxsize]
        gaps = list(zip(edges[::2], edges[1::2], strict=True))
        overlaps = ((max(start, begin), min(stop, end)) for start, stop in self.spans for begin, end in gaps)
        return Extent(tuple((start, stop) for start, stop in overlaps if start < stop))

    @property
    def size(self) -> int:
        return sum(stop - start for start, stop in self.spans)


class Depth(enum.IntEnum):
    """How far a run took a case. A case with no recorded failure succeeded that far."""

    COMPILED = 1
    EXECUTED = 2

    @classmethod
    def to_fail_at(cls, stage: Stage) -> "Depth":
        return cls.EXECUTED if stage is Stage.EXECUTE else cls.COMPILED


class KnownFailure(NamedTuple):
    """How one case failed under one configuration."""

    case: str
    config: ConfigKey
    signature: str
    status: Status
    stage: Stage
    summary: str = ""  # is shown as the reason while no cause covers the signature
    iree: str = ""  # the compiler's version
    wrong: _Extents | None = None  # only for a mismatch, and older records may lack it
    paths: tuple[CodePath, ...] = ()  # of the case's dispatches, if it failed when it was executed
    cause: Cause | None = None  # is not stored: `KnownFailures` fills it in

    @property
    def is_flaky(self) -> bool:
        """Whether the case may pass, or fail with another signature of its cause. The emulator is deterministic."""
        if self.cause is None or (self.stage is Stage.EXECUTE and self.config.emulated):
            return False
        return self.cause.host_dependent or self.cause.intermittent

    def belongs_to(self, config: ConfigKey) -> bool:
        """Whether `config` takes the same steps as the recorded configuration, up to the step that failed."""
        if self.stage is Stage.EXECUTE:
            return self.config == config
        return self.config == ANY_CONFIG or self.config.has_code_of(config)

    def was_retried(self, config: ConfigKey, status: Status) -> bool:
        """Whether a run under `config` that ended with `status` repeated the step that failed."""
        return self.belongs_to(config) and not (self.stage is Stage.EXECUTE and status is Status.COMPILED)


def wrong_extents(failures: Iterable[KnownFailure]) -> defaultdict[str, Extent]:
    """For each tensor, the elements that were wrong in any of the failures."""
    extents: defaultdict[str, Extent] = defaultdict(Extent)
    for failure in failures:
        for tensor, text in (failure.wrong or {}).items():
            extents[tensor] |= Extent.parse(text)
    return extents


@dataclass
class Record:
    """Every key of type `str` is the id of a case."""

    ran: dict[str, dict[ConfigKey, Depth]] = field(default_factory=dict)
    failures: dict[str, list[KnownFailure]] = field(default_factory=dict)
    # Why a device could not execute a case. The reason is a limit of ours or of the machine, so it is no failure.
    unexecuted: dict[tuple[str, ConfigKey], str] = field(default_factory=dict)
    compilers: dict[ConfigKey, str] = field(default_factory=dict)  # the digest of the compiler that was recorded

    @property
    def configs(self) -> set[ConfigKey]:
        return set().union(*self.ran.values())

    @property
    def all_failures(self) -> list[KnownFailure]:
        return [failure for failures in self.failures.values() for failure in failures]

    def add(self, failure: KnownFailure) -> None:
        """A failure also shows that its case ran as far as the stage that failed."""
        self.failures.setdefault(failure.case, []).append(failure)
        if failure.config != ANY_CONFIG:
            self.add_run(failure.case, failure.config, Depth.to_fail_at(failure.stage))

    def add_run(self, case_id: str, config: ConfigKey, depth: Depth) -> None:
        ran = self.ran.setdefault(case_id, {})
        ran[config] = max(depth, ran.get(config, depth))

    def reached(self, case_id: str, stage: Stage) -> list[ConfigKey]:
        """The configurations that took the case far enough to fail at `stage`."""
        needed = Depth.to_fail_at(stage)
        return [config for config, depth in self.ran.get(case_id, {}).items() if depth >= needed]


class Seen(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Each of `cases` failed under each of `configs`, and wherever it ran on one of `targets`, except in `unless`."""

    targets: tuple[str, ...] = ()
    unless: tuple[str, ...] = msgspec.field(default=(), name="except")
    configs: tuple[str, ...] = ()
    iree: str = ""
    dispatches: tuple[Annotated[str, msgspec.Meta(pattern=PATH_PATTERN)], ...] = ()
    cases: tuple[str, ...]
    wrong: dict[str, _Extents] = {}  # by case


class FailureTable(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A `[[failure]]` table, which holds all the failures that have one signature."""

    signature: str
    status: Status
    stage: Stage
    summary: str = ""
    seen: tuple[Seen, ...] = ()

    def failures(self, seen: Seen, case_id: str, configs: Iterable[ConfigKey]) -> list[KnownFailure]:
        shared = self.signature, self.status, self.stage, self.summary, seen.iree, seen.wrong.get(case_id)
        paths = tuple(map(CodePath.parse, seen.dispatches))
        return [KnownFailure(case_id, config, *shared, paths) for config in configs]


class FailureFile(msgspec.Struct, forbid_unknown_fields=True):
    format: int = 2  # format 2 did not require the key
    failure: tuple[FailureTable, ...] = ()


class _Ran(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    executed: tuple[str, ...] = ()
    compiled: tuple[str, ...] = ()
    cases: dict[str, list[str]]  # ids, split at their last slash


class _Unexecuted(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    config: str
    reason: str
    cases: list[str]


class _RanFile(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    format: int = FORMAT
    config: dict[str, ConfigKey] = {}
    compilers: dict[str, list[str]] = {}  # from a compiler's digest to the configurations that were recorded with it
    ran: list[_Ran] = []
    unexecuted: list[_Unexecuted] = []


def record_folder(known: Path) -> Path:
    """The folder that holds the whole record. It is `seen/`, except between the two renames of an update."""
    current, previous, _ = _folders(known)
    return previous if previous.is_dir() and not current.is_dir() else known / RECORD


def read_record(folder: Path, tables: Iterable[tuple[Path, FailureTable]], migrated: Iterable[KnownFailure]) -> Record:
    """Joins `ran.toml` in `folder`, the `tables` of the other files, and the failures from files of older formats."""
    path = next((each for each in toml_files(folder) if each.name.lower() == RAN), folder / RAN)
    file = read_toml(path, _RanFile, FORMAT) if path.exists() else _RanFile()
    keys = {ANY_CONFIG.name: ANY_CONFIG}
    keys |= {name: msgspec.structs.replace(key, flags=normalized(key.flags)) for name, key in file.config.items()}

    def named(names: Sequence[str], path: Path) -> list[ConfigKey]:
        if unknown := set(names) - keys.keys():
            raise InputError(f"{path}: the configuration '{min(unknown)}' is not defined in {RECORD}/{RAN}")
        return [keys[name] for name in names]

    record, failures = Record(), list(migrated)
    for ran in file.ran:
        depths = dict.fromkeys(named(ran.compiled, path), Depth.COMPILED)
        depths |= dict.fromkeys(named(ran.executed, path), Depth.EXECUTED)
        for case_id in (f"{prefix}/{last}" for prefix, lasts in ran.cases.items() for last in lasts):
            record.ran.setdefault(case_id, {}).update(depths)
    for digest, names in file.compilers.items():
        record.compilers |= dict.fromkeys(named(names, path), digest)
    for each in file.unexecuted:
        (config,) = named([each.config], path)
        record.unexecuted |= {(case_id, config): each.reason for case_id in each.cases}
    for path, table in tables:
        for seen in table.seen:
            listed, unless = named(seen.configs, path), named(seen.unless, path)
            for case_id in seen.cases:
                reached = record.reached(case_id, table.stage)
                if missing := set(seen.targets) - {config.target for config in reached}:
                    raise InputError(f"{path}: {case_id} fails on {min(missing)}, but {RAN} has no such run of it")
                implied = (config for config in reached if config.target in seen.targets and config not in unless)
                failures += table.failures(seen, case_id, [*listed, *implied])
    # They are added last, since `targets` means only the runs in ran.toml. A killed migration leaves duplicates.
    for failure in {(each.case, each.config, each.signature): each for each in failures}.values():
        record.add(failure)
    return record


def write_record(known: Path, record: Record) -> None:
    """Writes all or nothing, even if the process is killed. The caller holds the lock on the folder `known`."""
    names = _names(record.configs)
    by_signature, by_file = defaultdict(list), defaultdict(list)
    for failure in record.all_failures:
        by_signature[failure.signature].append(failure)
    for _, failures in sorted(by_signature.items()):
        by_file[f"{failures[0].status.value}.toml"].append(_failure_table(failures, record, names))
    contents: dict[str, object] = {RAN: _ran_file(record, names)} if names else {}
    contents |= {name: {"failure": tables} for name, tables in by_file.items()}
    texts = {name: f"{_HEADER}format = {FORMAT}\n\n{to_toml(content)}" for name, content in contents.items()}
    try:
        _replace_files(known, texts)
    except OSError as error:
        raise InputError(f"{known / RECORD}: can't be written: {error.strerror or error}") from None


def to_toml(content: object) -> str:
    """Prints records as TOML, laid out so that a change to one case changes few lines."""
    import tomlkit  # only --update-known needs it

    def laid_out(value: Any, key: str = "", parent: str = "") -> Any:
        if isinstance(value, dict):
            table = tomlkit.inline_table() if parent == "wrong" else {}
            table.update({name: laid_out(item, name, key) for name, item in value.items()})
            return table
        if not isinstance(value, list | tuple):
            return value
        if value and isinstance(value[0], dict):
            return [*map(laid_out, value)]
        is_long = key in _ONE_A_LINE or len(f'"{key}" = {value}') > _WIDTH
        return tomlkit.item(list(value)).multiline(is_long and len(value) > 1)

    return tomlkit.dumps(laid_out(encodable(msgspec.to_builtins(content))))


def _names(configs: Iterable[ConfigKey]) -> _Names:
    """Two configurations can print alike, as when an arch and a preset share a name. The second then gets a number."""
    names: dict[ConfigKey, str] = {}
    for config in sorted(configs):
        numbered = itertools.chain([config.name], (f"{config.name} ({n})" for n in itertools.count(2)))
        names[config] = next(name for name in numbered if name not in (*names.values(), ANY_CONFIG.name))
    return names


def _ran_file(record: Record, names: _Names) -> _RanFile:
    """`[[ran]]` tables are in the order of their first case, so a table stays in place when a configuration joins."""
    compilers: dict[str, list[str]] = {}
    for config in filter(record.compilers.__contains__, names):
        compilers.setdefault(record.compilers[config], []).append(names[config])
    ran: dict[frozenset[tuple[ConfigKey, Depth]], _Ran] = {}
    for case_id, depths in sorted(item for item in record.ran.items() if item[1]):
        if (runs := frozenset(depths.items())) not in ran:
            compiled, executed = (tuple(sorted(names[c] for c in depths if depths[c] is depth)) for depth in Depth)
            ran[runs] = _Ran(executed=executed, compiled=compiled, cases={})
        prefix, _, last = case_id.rpartition("/")
        ran[runs].cases.setdefault(prefix, []).append(last)
    unexecuted: dict[tuple[str, str], list[str]] = {}
    for (case_id, config), reason in sorted(record.unexecuted.items()):
        if config in names:
            unexecuted.setdefault((names[config], reason), []).append(case_id)
    tables = [_Unexecuted(*key, cases) for key, cases in unexecuted.items()]
    return _RanFile(FORMAT, {name: config for config, name in names.items()}, compilers, [*ran.values()], tables)


def _failure_table(failures: Sequence[KnownFailure], record: Record, names: _Names) -> FailureTable:
    """The cases that fail under the same configurations, in the same dispatches, share a `seen` table."""
    _, _, signature, status, stage, summary, *_ = failures[0]
    configs = defaultdict(set)
    for each in failures:
        configs[each.case, each.iree, each.paths, tuple(sorted((each.wrong or {}).items()))].add(each.config)
    alike: defaultdict[tuple[tuple[tuple[str, ...], ...], str, tuple[CodePath, ...]], dict[str, _Extents]]
    alike = defaultdict(dict)
    for (case_id, iree, paths, extents), failing in sorted(configs.items()):
        alike[_by_target(failing, record.reached(case_id, stage), names), iree, paths][case_id] = dict(extents)
    seen = (
        Seen(
            targets=targets,
            unless=unless,
            configs=others,
            iree=iree,
            dispatches=tuple(map(str, paths)),
            cases=tuple(cases),
            wrong={case_id: extents for case_id, extents in cases.items() if extents},
        )
        for ((targets, unless, others), iree, paths), cases in alike.items()
    )
    return FailureTable(signature, status, stage, summary, tuple(seen))


def _by_target(failing: set[ConfigKey], reached: Sequence[ConfigKey], names: _Names) -> tuple[tuple[str, ...], ...]:
    """Returns the targets on which most configurations fail, their exceptions, and the other failing configurations."""
    majority: Counter[str] = Counter()
    for config in reached:
        majority[config.target] += 1 if config in failing else -1
    targets = +majority
    unless = (names[config] for config in reached if config.target in targets and config not in failing)
    others = (names.get(c, ANY_CONFIG.name) for c in failing if c.target not in targets or c not in reached)
    return tuple(tuple(sorted(each)) for each in (targets, unless, others))


def _folders(known: Path) -> tuple[Path, Path, Path]:
    """The folders of the record, of the previous record while it is replaced, and of the next while it is written."""
    current = Path(os.path.realpath(known / RECORD))  # a link stays a link
    return current, current.with_name(f"{current.name}.being-replaced"), current.with_name(f".{current.name}.next")


def _replace_files(known: Path, texts: Mapping[str, str]) -> None:
    """Writes a new folder beside the record's folder, and swaps the two."""
    current, previous, staged = _folders(known)

    def clean_up() -> None:
        if previous.is_dir() and not current.is_dir():
            previous.rename(current)
        for leftover in (previous, staged):
            shutil.rmtree(leftover, ignore_errors=True)

    clean_up()  # an earlier update may have been killed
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
        clean_up()
