"""A case's result, together with the evidence that is too large to store in the JSON."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from conformance.devices.executor import Executable
from conformance.failures.signatures import blamed_ops, main_ops
from conformance.model.case import Case, Observed
from conformance.model.result import NOT_EXECUTED, Change, Failure, Result, Status
from conformance.model.target import Config

_IR_LIMIT = 8000
_LINE_LIMIT = 600


class Outcome(NamedTuple):
    case: Case
    result: Result  # not yet compared with the known failures
    failure: Failure | None = None  # also None for a compile failure from a pack, which stores only the result
    executable: Executable | None = None
    observed: tuple[Observed, ...] = ()  # what each call returned, up to the call that failed
    log: str = ""  # the output of a compiler that failed
    needed_graphs: tuple[str, ...] = ()  # for a failure that shows only in a batch, the graphs that the batch needs
    batched: bool = False  # the verdict comes from a batch, and was not confirmed alone

    def with_result(self, **fields: object) -> Self:
        return self._replace(result=replace(self.result, **fields))


def make_outcome(
    case: Case,
    config: Config,
    verdict: Status | Failure,
    executable: Executable | None = None,
    observed: tuple[Observed, ...] = (),
    not_executed: str | None = None,
) -> Outcome:
    """`not_executed` is the reason why the device could not make one of the calls."""
    failure = verdict if isinstance(verdict, Failure) else None
    result = Result(
        id=case.id,
        status=verdict.status if isinstance(verdict, Failure) else verdict,
        config=config.name,
        emulated=config.emulated,
        not_executed=not_executed,
        not_emulated=not_executed if config.emulated else None,
        ops=main_ops(case),
        dtypes=tuple(map(str, case.dtypes)),
        notes=(f"{NOT_EXECUTED}{not_executed}",) if not_executed else (),
    )
    outcome = Outcome(case, result, failure, executable, observed, batched=bool(executable and executable.batch))
    if failure:
        outcome = outcome.with_result(
            kind=failure.kind,
            signature=str(failure.signature),
            message=failure.message,
            stage=failure.stage,
            change=Change.NEW,
            blamed_ops=blamed_ops(case, failure),
            mismatch=failure.mismatch,
            ir=shortened(case.function) if case.mlir else None,
        )
    if executable:
        outcome = outcome.with_result(
            batch_failure=executable.batch_failure,
            diagnostics=executable.diagnostics,
            kernels=executable.kernels,
            dispatches=executable.dispatches,
        )
    return outcome


def shortened(ir: str) -> str:
    lines = [line if len(line) <= _LINE_LIMIT else f"{line[:_LINE_LIMIT]} ..." for line in ir.rstrip().splitlines()]
    text = "\n".join(lines)
    if len(text) <= _IR_LIMIT:
        return text
    kept = text[:_IR_LIMIT].splitlines()[:-1]
    return "\n".join([*kept, f"  // {len(lines) - len(kept)} more lines"])
