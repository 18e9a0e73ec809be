"""The record: which cases ran under each configuration, and how those that did not pass failed."""

import enum
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import msgspec

from conformance.failures.extent import PATTERN
from conformance.model.dispatch import CodePath
from conformance.model.result import Stage, Status
from conformance.model.target import ConfigKey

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
