"""A result together with the evidence that is too large to keep in it."""

from typing import NamedTuple

import msgspec

from conformance.devices.executor import Executable
from conformance.failures.signatures import blamed_ops, main_ops
from conformance.model.case import Case
from conformance.model.failure import Failure
from conformance.model.mismatch import Observed
from conformance.model.result import NOT_EXECUTED, Change, ReportedMismatch, Result, Status
from conformance.model.target import Config

_IR_LIMIT = 8000
_LINE_LIMIT = 600


class Outcome(NamedTuple):
    case: Case
    result: Result  # not yet held against the known failures
    failure: Failure | None = None  # a pack keeps only the result of a failure to build
    program: Executable | None = None
    observed: tuple[Observed, ...] = ()
    log: str = ""  # of a compiler that failed
    module: tuple[str, ...] = ()  # the graphs that a failure needs in its module, if it needs others than its own
    batched: bool = False  # the verdict is that of a batch, and was not confirmed alone


def unbuilt(case: Case, config: Config, failure: Failure, log: str = "") -> Outcome:
    return Outcome(case, make_result(case, config, failure), failure, log=log)


def make_result(
    case: Case, config: Config, verdict: Status | Failure, batch_failure: str | None = None, note: str | None = None
) -> Result:
    failure = verdict if isinstance(verdict, Failure) else None
    return Result(
        id=case.id,
        status=verdict.status if isinstance(verdict, Failure) else verdict,
        kind=failure.kind if failure else None,
        signature=str(failure.signature) if failure else None,
        message=failure.message if failure else "",
        config=config.name,
        emulated=config.emulated,
        stage=failure.stage if failure else None,
        change=Change.NEW if failure else None,
        ops=main_ops(case),
        blamed_ops=blamed_ops(case, failure) if failure else (),
        dtypes=tuple(map(str, case.dtypes)),
        mismatch=ReportedMismatch.of(failure.mismatch) if failure and failure.mismatch else None,
        notes=(note,) if note else (),
        batch_failure=batch_failure,
        ir=excerpt(case.function) if failure and case.mlir else None,
    )


def not_executed(result: Result, reason: str) -> Result:
    notes, not_emulated = (*result.notes, f"{NOT_EXECUTED}{reason}"), reason if result.emulated else None
    return msgspec.structs.replace(result, notes=notes, not_executed=reason, not_emulated=not_emulated)


def excerpt(ir: str) -> str:
    lines = [line if len(line) <= _LINE_LIMIT else f"{line[:_LINE_LIMIT]} ..." for line in ir.rstrip().splitlines()]
    text = "\n".join(lines)
    if len(text) <= _IR_LIMIT:
        return text
    kept = text[:_IR_LIMIT].splitlines()[:-1]
    return "\n".join([*kept, f"  // {len(lines) - len(kept)} more lines"])
