"""Decides whether a failure that a search has met is a known one. In doubt, it is new.

Many bugs can share a signature, so the failure's `Fingerprint` must also match a case that is recorded with that
signature: the same ops and types, a similar share of wrong elements, and the same pipeline. The corpus's passing cases
with those ops show what else the known bug needs, and they must still pass.
"""

import functools
import hashlib
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import read_group, stored_groups
from conformance.corpus.store import Goldens
from conformance.devices.executor import Executable
from conformance.engine.runner import Runner
from conformance.failures.causes import Cause, Evidence
from conformance.failures.known import KnownFailures
from conformance.failures.record import Extent, KnownFailure
from conformance.failures.signatures import main_ops, tensor_ops
from conformance.ir.printer import parse_with_options
from conformance.ir.program import Op, Program, ProgramError, Value
from conformance.model.case import Case, Role, TensorRef
from conformance.model.dispatch import main_pipelines, paths_of
from conformance.model.result import Signature, Stage, Status
from conformance.model.target import DEFAULT_TARGET, ConfigKey
from conformance.model.tensor import Array, DType, as_real
from conformance.oracle.compare import tensor_name
from conformance.triage.failing_case import FailingCase

SUITE = "fuzz"
NOT_FINITE = "an input that is not finite"  # one of the features

_NAME_LENGTH = 48
_HUGE = 1e4
_ENOUGH_ELEMENTS = 8  # to say what share of a tensor is wrong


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
    makers = {value.id: op for op in program.ops for value in op.results}
    found = {
        f"{op.stem} {position}: {kind}"
        for op in program.ops
        if op.computes
        for position, operand in enumerate(op.operands)
        for kind in _kinds(operand, makers)
    }
    found |= {"a write" for argument in program.arguments if argument.is_mutable}
    for array in inputs:
        values = as_real(array).astype(np.float64)
        finite = values[np.isfinite(values)]
        found |= {NOT_FINITE} if finite.size < values.size else set()
        found |= {"a huge input"} if (abs(finite) > _HUGE).any() else set()
        found |= {"a negative integer"} if array.dtype.kind == "i" and (values < 0).any() else set()
    return frozenset(found)


def _kinds(value: Value, makers: dict[int, Op]) -> Iterator[str]:
    maker = makers.get(value.id)
    if value.shape is not None:
        yield "dynamic" if None in value.shape else "empty" if 0 in value.shape else "tensor" if value.shape else "0-d"
    elif maker and maker.operands:  # a list
        yield from (kind for item in maker.operands for kind in _kinds(item, makers))
    elif maker and isinstance(number := maker.constant, int | float):
        yield "negative" if number < 0 else str(int(number)) if number in (0, 1) else "positive"
    elif maker:
        yield str(maker.constant)


_NEARLY_ALL, _HALF, _FEW = 0.9, 0.5, 0.05  # shares of a tensor
_MOST_NEIGHBOURS = 24
_CONTROLS = 2  # how many of the neighbours are run to see that they still pass


class Recognized(NamedTuple):
    cause: Cause | None


class Recognizer:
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

    def recognize(self, fingerprint: Fingerprint, evidence: Evidence, runner: Runner) -> Recognized | None:
        """`runner` has the configuration under which the failure was met."""
        signature = str(fingerprint.signature)
        recorded = [s for s in self._recorded.get(signature, ()) if s.config.target in (self._target, DEFAULT_TARGET)]
        for known in recorded:
            if known.cause and known.cause.needs.lacking(evidence):
                continue
            if (case := self._cases.get(known.case)) and self._is_like(fingerprint, known, case, runner):
                return Recognized(known.cause)
        if fingerprint.is_named_by_the_compiler and not recorded:
            cause = self._known.cause_of(signature, "", runner.config.key, evidence)
            return Recognized(cause) if cause else None
        return None

    def recorded(self, case_id: str, signature: str) -> Recognized | None:
        return next((Recognized(s.cause) for s in self._recorded.get(signature, ()) if s.case == case_id), None)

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
        return self._has_its_pipeline(fingerprint, known, case, runner) and all(
            self._passes(each, runner) for each in neighbours[:_CONTROLS]
        )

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
