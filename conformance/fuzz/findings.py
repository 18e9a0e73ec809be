"""Decides whether a failure is a known one, and stores one reduced case, a repro and a draft for each new one.

In doubt, a failure is new. Many bugs can share a signature, so the failure's `Fingerprint` must also match a case that
is recorded with that signature: the same ops and types, a similar share of wrong elements, and the same pipeline.
The corpus's passing cases with those ops show what else the known bug needs, and they must still pass.
"""

import dataclasses
import functools
import hashlib
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from conformance.corpus.files import locked
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.selection import read_group, stored_groups
from conformance.corpus.store import Goldens, check_suite, write_group
from conformance.devices.executor import Executable
from conformance.engine.runner import Runner
from conformance.failures.causes import Cause, Evidence
from conformance.failures.known import KnownFailures
from conformance.failures.record import Extent, KnownFailure
from conformance.failures.signatures import main_ops, tensor_ops
from conformance.ir.printer import parse_with_options
from conformance.ir.program import Op, Program, ProgramError, Value
from conformance.iree.commands import Files
from conformance.model.case import Case, Golden, Origin, Provenance, Role, TensorRef
from conformance.model.dispatch import Location, main_pipelines, paths_of
from conformance.model.result import Signature, Stage, Status
from conformance.model.target import DEFAULT_TARGET, Config, ConfigKey
from conformance.model.tensor import Array, DType, as_real
from conformance.oracle.compare import tensor_name
from conformance.process.shortages import Shortage
from conformance.reference.goldens import with_versions
from conformance.triage.failing_case import FailingCase
from conformance.triage.reduction import reduce_case
from conformance.triage.repro.folder import write_folder
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest

SUITE = "fuzz"
NOT_FINITE = "an input that is not finite"  # one of the features

_NAME_LENGTH = 48
_HUGE = 1e4
_ENOUGH_ELEMENTS = 8  # to say what share of a tensor is wrong
_NEARLY_ALL, _HALF, _FEW = 0.9, 0.5, 0.05  # shares of a tensor
_MOST_NEIGHBOURS = 24
_CONTROLS = 2  # how many of the neighbours are run to see that they still pass

Locate = Callable[[FailingCase], Location]  # it costs several compilations


class Fingerprint(NamedTuple):
    """The facts by which two failures are compared."""

    signature: Signature
    stage: Stage
    ops: frozenset[str]  # data movement included
    types: frozenset[str]
    pipelines: tuple[str, ...]
    features: frozenset[str]
    share: float | None  # how much of the tensor is wrong; None if it is too small to tell

    @classmethod
    def of(cls, failing: FailingCase) -> Self:
        case, failure, mismatch = Case("", failing.mlir), failing.failure, failing.failure.mismatch
        return cls(
            failure.signature,
            failure.stage,
            tensor_ops(case),
            types_of(case),
            main_pipelines(paths_of(failing.outcome.result.dispatches)),
            features_of(failing.candidate.program, failing.call.inputs),
            share_of(mismatch.wrong, mismatch.total) if mismatch else None,
        )

    @property
    def is_named_by_the_compiler(self) -> bool:
        """Whether the signature says where the compiler failed, whichever ops led there."""
        return self.stage is Stage.COMPILE and self.signature.ops is None

    @property
    def finding(self) -> str:
        """The id under which the failure is stored, so that searches which share a corpus store it once."""
        if self.signature.status is Status.UNSUPPORTED:
            return finding_id(self.signature)
        if self.is_named_by_the_compiler:  # one error, such as "failed to distribute", has many causes
            return finding_id(self.signature, sorted(self.ops))
        details = [*sorted(self.ops), *sorted(self.types), *self.pipelines, *self.features & {NOT_FINITE}]
        return finding_id(self.signature, details)

    def reduced_to(self, other: "Fingerprint") -> "Fingerprint":
        """Keeps the original features and share, since reducing invents simple values and leaves few elements."""
        return other._replace(features=self.features & other.features, share=self.share)


def finding_id(signature: Signature, details: Sequence[str] = ()) -> str:
    words = "-".join(re.findall(r"[a-z0-9]+", str(signature).lower().replace("aten.", "")))[:_NAME_LENGTH].rstrip("-")
    return f"{SUITE}/{words}-{hashlib.sha256(' '.join([str(signature), *details]).encode()).hexdigest()[:6]}"


def types_of(case: Case) -> frozenset[str]:
    """The element types of a case. f16 and bf16 count as one."""
    return frozenset(str(DType.F16 if dtype is DType.BF16 else dtype) for dtype in case.dtypes)


def share_of(wrong: int, total: int) -> float | None:
    return wrong / total if total >= _ENOUGH_ELEMENTS else None


def features_of(program: Program, inputs: Sequence[Array]) -> frozenset[str]:
    """What a bug may depend on besides ops and types: kinds of attributes, such as a negative axis, and of inputs."""
    producers = {value.id: op for op in program.ops for value in op.results}
    found = {
        f"{op.stem} {position}: {kind}"
        for op in program.ops
        if op.computes
        for position, operand in enumerate(op.operands)
        for kind in _kinds(operand, producers)
    }
    found |= {"a write" for argument in program.arguments if argument.is_mutable}
    for array in inputs:
        values = as_real(array).astype(np.float64)
        finite = values[np.isfinite(values)]
        found |= {NOT_FINITE} if finite.size < values.size else set()
        found |= {"a huge input"} if (abs(finite) > _HUGE).any() else set()
        found |= {"a negative integer"} if array.dtype.kind == "i" and (values < 0).any() else set()
    return frozenset(found)


def _kinds(value: Value, producers: dict[int, Op]) -> Iterator[str]:
    producer = producers.get(value.id)
    if value.shape is not None:
        yield "dynamic" if None in value.shape else "empty" if 0 in value.shape else "tensor" if value.shape else "0-d"
    elif producer and producer.operands:  # a list
        yield from (kind for item in producer.operands for kind in _kinds(item, producers))
    elif producer and isinstance(number := producer.constant, int | float):
        yield "negative" if number < 0 else str(int(number)) if number in (0, 1) else "positive"
    elif producer:
        yield str(producer.constant)


class Verdict(NamedTuple):
    """What a failure is: the id of the finding that stands for it or, if that is empty, a known failure."""

    finding: str = ""
    cause: Cause | None = None  # of a known failure, if it has been given one


class _Recognizer:
    """Recognizes the known failures of one corpus. Failures known on llvm-cpu count on every target."""

    def __init__(self, corpus: Corpus, known: KnownFailures, target: str) -> None:
        self._corpus, self._known, self._target, self._goldens = corpus, known, target, Goldens(corpus)
        self._recorded: dict[str, list[KnownFailure]] = {}
        for failure in known.all_failures:
            self._recorded.setdefault(failure.signature, []).append(failure)
        self._features = functools.cache(self._read_features)
        self._neighbours = functools.cache(self._find_neighbours)
        self._passing: dict[tuple[str, str], bool] = {}  # both are keyed by case id and configuration
        self._compiled: dict[tuple[str, str], tuple[str, ...]] = {}

    def recognize(self, fingerprint: Fingerprint, evidence: Evidence, runner: Runner) -> Verdict | None:
        """`runner` has the configuration under which the failure was met."""
        signature = str(fingerprint.signature)
        recorded = [s for s in self._recorded.get(signature, ()) if s.config.target in (self._target, DEFAULT_TARGET)]
        for known in recorded:
            if known.cause and known.cause.needs.lacking(evidence):
                continue
            if (case := self._cases.get(known.case)) and self._is_like(fingerprint, known, case, runner):
                return Verdict(cause=known.cause)
        if fingerprint.is_named_by_the_compiler and not recorded:
            cause = self._known.cause_of(signature, "", runner.config.key, evidence)
            return Verdict(cause=cause) if cause else None
        return None

    def recorded(self, case_id: str, signature: str) -> Verdict | None:
        return next((Verdict(cause=s.cause) for s in self._recorded.get(signature, ()) if s.case == case_id), None)

    @functools.cached_property
    def _cases(self) -> dict[str, Case]:
        cases = (case for group in stored_groups(self._corpus) for case in read_group(self._corpus, group))
        return {case.id: case for case in cases if not case.export_error}

    def _is_like(self, fingerprint: Fingerprint, known: KnownFailure, case: Case, runner: Runner) -> bool:
        if fingerprint.is_named_by_the_compiler:
            return fingerprint.signature.status is Status.UNSUPPORTED or not fingerprint.ops.isdisjoint(main_ops(case))
        has_stated_ops = bool(known.cause and known.cause.needs.ops)
        if types_of(case) != fingerprint.types or not (has_stated_ops or tensor_ops(case) == fingerprint.ops):
            return False
        if fingerprint.stage is Stage.COMPILE:
            return True
        if (theirs := self._features(case)) is None or NOT_FINITE in theirs - fingerprint.features:
            return False
        if fingerprint.signature.status is Status.MISMATCH and not self._is_as_wrong(fingerprint.share, known, case):
            return False
        neighbours = self._neighbours(main_ops(case), fingerprint.types, runner.config.key)
        # Where the recorded case has features that a passing case lacks, the failure must have one of them too.
        differences = (theirs - (self._features(each) or theirs) for each in neighbours)
        if not has_stated_ops and any(each and each.isdisjoint(fingerprint.features) for each in differences):
            return False
        controls = (self._passes(each, runner) for each in neighbours[:_CONTROLS])
        return self._has_its_pipeline(fingerprint, known, case, runner) and all(controls)

    def _is_as_wrong(self, share: float | None, known: KnownFailure, case: Case) -> bool:
        if known.wrong is None:
            return False
        sizes = {
            tensor_name(tensor, number): tensor.expected_in(call).type.size
            for number, call in enumerate(self._goldens(case).calls)
            for role, tensors in ((Role.OUTPUT, call.outputs), (Role.ARGUMENT, call.inputs))
            for tensor in (TensorRef(role, position) for position in range(len(tensors)))
        }
        extents = [(Extent.parse(text).size, sizes.get(tensor, 0)) for tensor, text in known.wrong.items()]
        if share is None:
            return True
        if share >= _NEARLY_ALL:
            return any(wrong >= _HALF * size for wrong, size in extents)
        return share > _FEW or any(share_of(wrong, size) != 1 for wrong, size in extents)

    def _has_its_pipeline(self, fingerprint: Fingerprint, known: KnownFailure, case: Case, runner: Runner) -> bool:
        """Any pipeline matches a bug that llvm-cpu shares with another target, or one whose cause names its own."""
        alike = (s for s in self._recorded[known.signature] if s.case == case.id and s.cause is known.cause)
        if len({s.config.target == DEFAULT_TARGET for s in alike}) > 1:
            return True
        if known.cause and known.cause.needs.names_a_dispatch:
            return bool(fingerprint.pipelines)
        is_recorded = known.paths and known.config.target == self._target
        theirs = main_pipelines(known.paths) if is_recorded else self._pipelines(case, runner)
        return theirs == fingerprint.pipelines or not set(theirs).isdisjoint(fingerprint.pipelines)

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

    def _passes(self, case: Case, runner: Runner) -> bool:
        if (key := (case.id, runner.config.name)) not in self._passing:
            self._passing[key] = runner.check(case, self._goldens(case)).failure is None
        return self._passing[key]

    def _pipelines(self, case: Case, runner: Runner) -> tuple[str, ...]:
        if (key := (case.id, runner.config.name)) not in self._compiled:
            built = runner.builder.build_alone(case)
            self._compiled[key] = main_pipelines(paths_of(built.dispatches)) if isinstance(built, Executable) else ()
        return self._compiled[key]


@dataclasses.dataclass
class Memo:
    """The results of work on earlier failures, so that similar ones are not located or reduced again."""

    located: dict[Fingerprint, Location] = dataclasses.field(default_factory=dict)
    reduced: dict[Fingerprint, Verdict] = dataclasses.field(default_factory=dict)  # by the unreduced fingerprint
    led_to: dict[str, Verdict] = dataclasses.field(default_factory=dict)  # findings only, by the unreduced id


class Triaged(NamedTuple):
    verdict: Verdict
    memo: Memo
    warnings: Sequence[str] = ()
    shortage: Shortage | None = None  # if one cut the reduction short


class Findings:
    def __init__(self, corpus: Corpus, builtin: KnownFailures, target: str) -> None:
        check_suite(corpus, SUITE)
        self._corpus = corpus
        self._builtin = _Recognizer(builtin_corpus(), builtin, target)
        self._own = _Recognizer(corpus, KnownFailures(corpus), target)

    def repro_folder(self, finding: str) -> Path:
        return self._corpus.root / "repros" / finding.partition("/")[2]

    def verdict(self, failing: FailingCase, runner: Runner, memo: Memo, locate: Locate) -> Verdict | None:
        """Returns None if the failure must be reduced first. `runner` has the failure's configuration."""
        fingerprint = Fingerprint.of(failing)
        verdict = self._recognize(fingerprint, failing, runner, memo, locate)
        return verdict or memo.reduced.get(fingerprint) or memo.led_to.get(fingerprint.finding)

    def keep(
        self,
        failing_cases: Sequence[FailingCase],
        origin: str,
        request: ReductionRequest,
        runner: Runner,
        memo: Memo,
        locate: Locate,
    ) -> Triaged:
        """Reduces the first of `failing_cases` that fails again. If none does, the last is stored unreduced.

        Reducing may show that the failure is known after all. An interrupted reduction stores its smallest case.
        """
        for failing in failing_cases:
            before = Fingerprint.of(failing)
            case, golden = _stored(before, failing, origin, request.config)
            try:
                reduction = reduce_case(case, golden, request)
                break
            except (NothingToReduce, CannotTry) as error:
                why = error
        else:
            warnings = [] if self._kept(before) else [f"kept with no repro: {why}"]
            return Triaged(Verdict(self._store(before, case, golden, {})[0]), memo, warnings)
        smallest, warnings = reduction.repro.failing, []
        fingerprint = before.reduced_to(Fingerprint.of(smallest))
        if (located := reduction.located) and not located.obstacle:
            memo.located[fingerprint._replace(share=None)] = located.location
        verdict = None if reduction.interruption else self._recognize(fingerprint, smallest, runner, memo, locate)
        if verdict is None:
            case, golden = _stored(fingerprint, smallest, origin, request.config)
            named = dataclasses.replace(reduction, case_id=case.id)
            finding, warnings = self._store(fingerprint, case, golden, named.files)
            verdict = Verdict(finding)
        memo.reduced[before] = verdict
        if verdict.finding:
            memo.led_to[before.finding] = verdict
        shortage = reduction.interruption if isinstance(reduction.interruption, Shortage) else None
        return Triaged(verdict, memo, warnings, shortage)

    def _store(self, fingerprint: Fingerprint, case: Case, golden: Golden, repro: Files) -> tuple[str, list[str]]:
        """Returns the finding's id and any warnings. A finding that another job has stored is not overwritten."""
        with locked(self._corpus.root / "repros"):
            if kept := self._kept(fingerprint):
                return kept, []
            warnings = write_folder(self.repro_folder(case.id), repro) if repro else []
            write_group(self._corpus, case.id, [(case, golden)])
        return case.id, warnings

    def _recognize(
        self, fingerprint: Fingerprint, failing: FailingCase, runner: Runner, memo: Memo, locate: Locate
    ) -> Verdict | None:
        """Locating is slow, so it is done only if the matching cause names a pass or a flag that cures it."""
        verdict = self._verdict(fingerprint, failing, memo.located.get(key := fingerprint._replace(share=None)), runner)
        needs = verdict.cause.needs if verdict and verdict.cause else None
        if key in memo.located or not (needs and (needs.guilty_pass or needs.cured_by)):
            return verdict
        memo.located[key] = locate(failing)
        return self._verdict(fingerprint, failing, memo.located[key], runner)

    def _verdict(
        self, fingerprint: Fingerprint, failing: FailingCase, location: Location | None, runner: Runner
    ) -> Verdict | None:
        evidence, kept = Evidence.of(failing.outcome.result, location, fingerprint.ops), self._kept(fingerprint)
        known = (
            (self._own.recorded(kept, str(fingerprint.signature)) if kept else None)
            or self._builtin.recognize(fingerprint, evidence, runner)
            or self._own.recognize(fingerprint, evidence, runner)
        )
        return known or (Verdict(kept) if kept else None)

    def _kept(self, fingerprint: Fingerprint) -> str | None:
        """The id of the stored finding, if there is one. Release 0.1.0 made such ids from the signature alone."""
        if self._corpus.graph_file(fingerprint.finding).exists():
            return fingerprint.finding
        earlier = finding_id(fingerprint.signature)
        cases = read_group(self._corpus, earlier) if self._corpus.graph_file(earlier).exists() else []
        is_same = any((tensor_ops(case), types_of(case)) == (fingerprint.ops, fingerprint.types) for case in cases)
        return earlier if is_same else None


def _stored(fingerprint: Fingerprint, failing: FailingCase, origin: str, config: Config) -> tuple[Case, Golden]:
    provenance = Provenance(Origin.IMPORTED, origin, f"On {config.name}: {failing.failure.signature}")
    return Case(fingerprint.finding, failing.mlir), Golden((failing.call,), with_versions(provenance, [failing.call]))
