"""Whether a failure that a search has met is a known one. A signature is not a cause, and in doubt a failure is new.

It must be like a case that is recorded with its signature: the same ops and types, about as much of it wrong, and
the same pipeline. The corpus's passing cases with those ops show what else the cause needs, and must still pass.
"""

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import read_group, stored_groups
from conformance.corpus.store import Goldens
from conformance.devices.executor import Executable
from conformance.engine.runner import Runner
from conformance.failures.causes import Cause, Evidence
from conformance.failures.known import KnownFailures
from conformance.failures.record import Extent, KnownFailure
from conformance.failures.signatures import main_ops, tensor_ops
from conformance.fuzz.forms import NOT_FINITE, Form, features_of, share_of, types_of
from conformance.ir.printer import parse_with_options
from conformance.ir.program import ProgramError
from conformance.model.case import Case
from conformance.model.dispatch import main_pipelines, paths_of
from conformance.model.mismatch import Role, TensorRef
from conformance.model.result import Stage, Status
from conformance.model.target import DEFAULT_TARGET, ConfigKey
from conformance.oracle.compare import tensor_name

_NEARLY_ALL, _HALF, _FEW = 0.9, 0.5, 0.05  # shares of a tensor
_MOST_NEIGHBOURS = 24
_CONTROLS = 2  # of the neighbours, so many are run


class Recognized(NamedTuple):
    cause: Cause | None


class Recognizer:
    """For one corpus and its known failures. Those of llvm-cpu count on every target."""

    def __init__(self, corpus: Corpus, known: KnownFailures, target: str) -> None:
        self._corpus, self._known, self._target, self._goldens = corpus, known, target, Goldens(corpus)
        self._sightings: dict[str, list[KnownFailure]] = {}
        for sighting in known.all_failures:
            self._sightings.setdefault(sighting.signature, []).append(sighting)
        self._features = functools.cache(self._read_features)
        self._neighbours = functools.cache(self._find_neighbours)
        self._passing: dict[tuple[str, str], bool] = {}  # by case and configuration, like the next
        self._compiled: dict[tuple[str, str], tuple[str, ...]] = {}

    def recognize(self, form: Form, evidence: Evidence, bench: Runner) -> Recognized | None:
        """`bench` has the configuration under which the failure was met."""
        signature = str(form.signature)
        sightings = [s for s in self._sightings.get(signature, ()) if s.config.target in (self._target, DEFAULT_TARGET)]
        for sighting in sightings:
            if sighting.cause and sighting.cause.needs.lacking(evidence):
                continue
            if (case := self._cases.get(sighting.case)) and self._is_like(form, sighting, case, bench):
                return Recognized(sighting.cause)
        if form.is_named_by_the_compiler and not sightings:
            cause = self._known.cause_of(signature, "", bench.config.key, evidence)
            return Recognized(cause) if cause else None
        return None

    def recorded(self, case_id: str, signature: str) -> Recognized | None:
        return next((Recognized(s.cause) for s in self._sightings.get(signature, ()) if s.case == case_id), None)

    @functools.cached_property
    def _cases(self) -> dict[str, Case]:
        cases = (case for group in stored_groups(self._corpus) for case in read_group(self._corpus, group))
        return {case.id: case for case in cases if not case.export_error}

    def _is_like(self, form: Form, sighting: KnownFailure, case: Case, bench: Runner) -> bool:
        if form.is_named_by_the_compiler:
            return form.signature.status is Status.UNSUPPORTED or not form.ops.isdisjoint(main_ops(case))
        has_stated_ops = bool(sighting.cause and sighting.cause.needs.ops)
        if types_of(case) != form.types or not (has_stated_ops or tensor_ops(case) == form.ops):
            return False
        if form.stage is Stage.COMPILE:
            return True
        if (theirs := self._features(case)) is None or NOT_FINITE in theirs - form.features:
            return False
        if form.signature.status is Status.MISMATCH and not self._is_as_wrong(form.share, sighting, case):
            return False
        neighbours = self._neighbours(main_ops(case), form.types, bench.config.key)
        # Where the recorded case has something that a passing one lacks, the failure must have some of that too.
        differences = (theirs - (self._features(each) or theirs) for each in neighbours)
        if not has_stated_ops and any(each and each.isdisjoint(form.features) for each in differences):
            return False
        return self._has_its_pipeline(form, sighting, case, bench) and all(
            self._passes(each, bench) for each in neighbours[:_CONTROLS]
        )

    def _is_as_wrong(self, share: float | None, sighting: KnownFailure, case: Case) -> bool:
        if sighting.wrong is None:
            return False
        sizes = {
            tensor_name(tensor, number): tensor.expected_in(call).type.size
            for number, call in enumerate(self._goldens(case).calls)
            for role, tensors in ((Role.OUTPUT, call.outputs), (Role.ARGUMENT, call.inputs))
            for tensor in (TensorRef(role, position) for position in range(len(tensors)))
        }
        extents = [(Extent.parse(text).size, sizes.get(tensor, 0)) for tensor, text in sighting.wrong.items()]
        if share is None:
            return True
        if share >= _NEARLY_ALL:
            return any(wrong >= _HALF * size for wrong, size in extents)
        return share > _FEW or any(share_of(wrong, size) != 1 for wrong, size in extents)

    def _has_its_pipeline(self, form: Form, sighting: KnownFailure, case: Case, bench: Runner) -> bool:
        """A bug that llvm-cpu shares with another target needs no pipeline, and a cause may say which it needs."""
        alike = (s for s in self._sightings[sighting.signature] if s.case == case.id and s.cause is sighting.cause)
        if len({s.config.target == DEFAULT_TARGET for s in alike}) > 1:
            return True
        if sighting.cause and sighting.cause.needs.names_a_dispatch:
            return bool(form.pipelines)
        is_recorded = sighting.paths and sighting.config.target == self._target
        theirs = main_pipelines(sighting.paths) if is_recorded else self._pipelines(case, bench)
        return theirs == form.pipelines or not set(theirs).isdisjoint(form.pipelines)

    def _find_neighbours(self, ops: tuple[str, ...], types: frozenset[str], config: ConfigKey) -> Sequence[Case]:
        """The cases with these main ops and types that are not known to fail."""
        neighbours = (
            case
            for case in self._cases.values()
            if all(op in case.mlir for op in ops)
            and (main_ops(case), types_of(case)) == (ops, types)
            and not self._known.failures_of(case.id, config)
            and self._known.has_executed(case.id, self._target)
        )
        return sorted(itertools.islice(neighbours, _MOST_NEIGHBOURS), key=lambda case: len(case.mlir))

    def _read_features(self, case: Case) -> frozenset[str] | None:
        try:
            return features_of(parse_with_options(case.mlir)[0], self._goldens(case).calls[0].inputs)
        except ProgramError:
            return None

    def _passes(self, case: Case, bench: Runner) -> bool:
        if (key := (case.id, bench.config.name)) not in self._passing:
            self._passing[key] = bench.check(case, self._goldens(case)).failure is None
        return self._passing[key]

    def _pipelines(self, case: Case, bench: Runner) -> tuple[str, ...]:
        if (key := (case.id, bench.config.name)) not in self._compiled:
            built = bench.builder.build_alone(case)
            self._compiled[key] = main_pipelines(paths_of(built.dispatches)) if isinstance(built, Executable) else ()
        return self._compiled[key]
