"""A cause is one bug, as people describe it in `runners/known/`.

A cause lists the signatures that it covers. Two bugs can share a signature, so a cause may also name the cases and
configurations that it applies to, and what it needs in order to show, such as a pipeline or a pass.
"""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Annotated, NamedTuple, Self

import msgspec

from conformance.corpus.selection import matches
from conformance.failures.signatures import without_overload
from conformance.model.dispatch import PIPELINES, CodePath, Location, Phase, paths_of, without_number
from conformance.model.result import Result
from conformance.model.target import NO_PRESET, ConfigKey, has_arch, isa_of

ANY_CONFIG = ConfigKey(target="any")  # for export errors, which happen before there is a target

_OneOf = str | tuple[str, ...]  # a glob, or several of which one must match


class Evidence(NamedTuple):
    """What is known of a failure beyond its signature. An empty field is unknown, and contradicts no cause."""

    paths: tuple[CodePath, ...] = ()  # of the failing dispatch if it was located, or else of every dispatch
    location: Location = Location()
    ops: frozenset[str] = frozenset()  # every op of the graph, without overloads

    @classmethod
    def of(cls, result: Result, location: Location | None = None, ops: Iterable[str] = ()) -> Self:
        location = location or Location()
        located = without_number(location.dispatch) if location.dispatch else None
        dispatches = [each for each in result.dispatches if without_number(each.name) == located] or result.dispatches
        return cls(paths_of(dispatches), location, frozenset(map(without_overload, ops)))


class CauseNeeds(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a bug needs in order to show. A single dispatch must have the `pipeline`, `option` and `intrinsic`."""

    pipeline: _OneOf = ()
    option: _OneOf = ()
    intrinsic: _OneOf = ()
    guilty_pass: _OneOf = msgspec.field(default=(), name="pass")
    cured_by: _OneOf = ()  # every one of these flags makes the failure go away
    ops: tuple[_OneOf, ...] = ()  # the graph has every one of these

    def __bool__(self) -> bool:
        return self != CauseNeeds()

    @property
    def names_a_dispatch(self) -> bool:
        return bool(self.pipeline or self.option or self.intrinsic)

    def lacking(self, evidence: Evidence) -> str | None:
        """Describes a need that the evidence shows to be unmet, if there is one."""
        return next((need for need, is_met in self._checks(evidence) if is_met is False), None)

    def are_confirmed(self, evidence: Evidence) -> bool:
        """Whether the evidence shows at least one need to be met, and none to be unmet."""
        return {is_met for _, is_met in self._checks(evidence)} - {None} == {True}

    def _checks(self, evidence: Evidence) -> Iterator[tuple[str, bool | None]]:
        """Yields each need in words, and whether it is met. None means that the evidence does not say."""
        location = evidence.location
        if self.names_a_dispatch:
            wanted = " and ".join(_either(each) for each in (self.pipeline, self.option, self.intrinsic) if each)
            yield f"a dispatch with {wanted}", self._has_dispatch(evidence)
        if self.guilty_pass:
            yield f"the pass {_either(self.guilty_pass)}", self._has_pass(location)
        for switch in _listed(self.cured_by):
            was_tried = _matches(switch, location.switches)
            yield f"{switch} to cure it", _matches(switch, location.cures) if was_tried else None
        for op in self.ops:
            yield _either(op), _matches(op, evidence.ops) if evidence.ops else None

    def _has_pass(self, location: Location) -> bool | None:
        if location.passes:
            return _matches(self.guilty_pass, location.passes)
        return False if location.cleared.issuperset(_listed(self.guilty_pass)) else None

    def _has_dispatch(self, evidence: Evidence) -> bool | None:
        if evidence.location.phase is Phase.BEFORE_DISPATCHES:
            return False
        if any(
            _matches(self.pipeline, [path.pipeline])
            and _matches(self.option, path.options)
            and _matches(self.intrinsic, path.intrinsics)
            for path in evidence.paths
        ):
            return True
        # A pipeline that we do not know may be the needed one under a new name.
        return False if evidence.paths and all(path.pipeline in PIPELINES for path in evidence.paths) else None


class Cause(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, msgspec.Meta(pattern=r"\S")]
    reason: str = ""
    upstream: str = ""
    notes: str = ""
    host_dependent: bool = False
    intermittent: bool = False
    signatures: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()  # selectors
    targets: tuple[str, ...] = ()
    archs: tuple[str, ...] = ()  # globs, for a card or its arch
    presets: tuple[str, ...] = ()
    needs: CauseNeeds = CauseNeeds()

    @property
    def narrowings(self) -> int:
        """When two causes apply to a failure, the cause with more narrowings is chosen."""
        return sum(map(bool, (self.cases, self.targets, self.archs, self.presets)))

    def covers(self, signature: str) -> bool:
        return any(signature.startswith(own[:-1]) if own.endswith("*") else signature == own for own in self.signatures)

    def applies_to(self, case_id: str, config: ConfigKey) -> bool:
        return self.applies_under(config) and (not self.cases or any(matches(each, case_id) for each in self.cases))

    def applies_under(self, config: ConfigKey) -> bool:
        return config == ANY_CONFIG or (
            (not self.targets or config.target in self.targets)
            and (not self.archs or has_arch(self.archs, config.arch, isa_of(config.arch)))
            and (not self.presets or (config.preset or NO_PRESET) in self.presets)
        )


def _listed(globs: _OneOf) -> tuple[str, ...]:
    return (globs,) if isinstance(globs, str) and globs else tuple(globs)


def _matches(globs: _OneOf, names: Iterable[str]) -> bool:
    return not globs or any(fnmatchcase(name, glob) for name in names for glob in _listed(globs))


def _either(globs: _OneOf) -> str:
    return " or ".join(_listed(globs))
