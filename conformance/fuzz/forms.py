"""What a failing graph consists of, in the terms in which two failures are alike or not."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from conformance.failures.signatures import tensor_ops
from conformance.ir.program import Op, Program, Value
from conformance.model.arrays import Array, as_real
from conformance.model.case import Case
from conformance.model.dispatch import main_pipelines, paths_of
from conformance.model.dtype import DType
from conformance.model.failure import Signature
from conformance.model.result import Stage, Status
from conformance.triage.failing_case import FailingCase

SUITE = "fuzz"
NOT_FINITE = "an input that is not finite"  # a feature

_NAME_LENGTH = 48
_HUGE = 1e4
_ENOUGH_ELEMENTS = 8  # to say what share of a tensor is wrong


class Form(NamedTuple):
    signature: Signature
    stage: Stage
    ops: frozenset[str]  # data movement included
    types: frozenset[str]
    pipelines: tuple[str, ...]
    features: frozenset[str]
    share: float | None  # of the wrong tensor's elements, if it has enough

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
        """The id of the case that stands for it. Searches that share a corpus therefore keep one form once."""
        if self.signature.status is Status.UNSUPPORTED:
            return finding_id(self.signature)
        if self.is_named_by_the_compiler:  # one error, such as "failed to distribute", has many causes
            return finding_id(self.signature, sorted(self.ops))
        details = [*sorted(self.ops), *sorted(self.types), *self.pipelines, *self.features & {NOT_FINITE}]
        return finding_id(self.signature, details)

    def reduced_to(self, other: "Form") -> "Form":
        """Reducing makes up simple values and leaves few elements, which say nothing of the failure's cause."""
        return other._replace(features=self.features & other.features, share=self.share)


def finding_id(signature: Signature, details: Sequence[str] = ()) -> str:
    words = "-".join(re.findall(r"[a-z0-9]+", str(signature).lower().replace("aten.", "")))[:_NAME_LENGTH].rstrip("-")
    return f"{SUITE}/{words}-{hashlib.sha256(' '.join([str(signature), *details]).encode()).hexdigest()[:6]}"


def types_of(case: Case) -> frozenset[str]:
    """The two floats of 16 bits count as one."""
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
