"""What a cause needs in order to show, and whether a failure has that."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple, Self

import msgspec

from conformance.failures.main_ops import without_overload
from conformance.model.dispatch import PIPELINES, CodePath, paths_of, without_number
from conformance.model.location import Location, Phase
from conformance.model.result import Result

OneOf = str | tuple[str, ...]  # globs


class Evidence(NamedTuple):
    """What is known of a failure beyond its signature. An empty field is unknown, and contradicts nothing."""

    paths: tuple[CodePath, ...] = ()  # of the dispatch at fault, or else of all
    location: Location = Location()
    ops: frozenset[str] = frozenset()  # all of the graph's, without overloads

    @classmethod
    def of(cls, result: Result, location: Location | None = None, ops: Iterable[str] = ()) -> Self:
        location = location or Location()
        guilty = without_number(location.dispatch) if location.dispatch else None
        dispatches = [each for each in result.dispatches if without_number(each.name) == guilty] or result.dispatches
        return cls(paths_of(dispatches), location, frozenset(map(without_overload, ops)))


class Needs(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One dispatch must have the `pipeline`, the `option` and the `intrinsic`."""

    pipeline: OneOf = ()
    option: OneOf = ()
    intrinsic: OneOf = ()
    guilty_pass: OneOf = msgspec.field(default=(), name="pass")
    cured_by: OneOf = ()  # each of these switches
    ops: tuple[OneOf, ...] = ()  # each of these

    def __bool__(self) -> bool:
        return self != Needs()

    @property
    def names_a_dispatch(self) -> bool:
        return bool(self.pipeline or self.option or self.intrinsic)

    def lacking(self, evidence: Evidence) -> str | None:
        """A need that the evidence shows not to be met, in words."""
        return next((need for need, is_met in self._checks(evidence) if is_met is False), None)

    def are_confirmed(self, evidence: Evidence) -> bool:
        """Whether the evidence shows a need to be met, and none not to be."""
        answers = {is_met for _, is_met in self._checks(evidence)}
        return True in answers and False not in answers

    def _checks(self, evidence: Evidence) -> Iterable[tuple[str, bool | None]]:
        """Each need, and whether it is met, or None if the evidence does not say."""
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
        return False if evidence.paths and all(path.pipeline in PIPELINES for path in evidence.paths) else None


def _listed(globs: OneOf) -> tuple[str, ...]:
    return (globs,) if isinstance(globs, str) and globs else tuple(globs)


def _matches(globs: OneOf, names: Iterable[str]) -> bool:
    return not globs or any(fnmatchcase(name, glob) for name in names for glob in _listed(globs))


def _either(globs: OneOf) -> str:
    return " or ".join(_listed(globs))
