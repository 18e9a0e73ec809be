"""Turns what went wrong into a `Failure`, which has a status, a signature and a message.

The inputs are the compiler's log and stack, a worker's reply or its last output, or a mismatch.
"""

import functools
import re
from pathlib import Path

import msgspec
from msgspec.structs import replace

from conformance.backend.protocol import Hazardous, Refused
from conformance.devices.executor import Died
from conformance.failures.signatures import crash_site, generalize, main_ops, without_overload
from conformance.iree.compiler import Rejection
from conformance.model.case import Case, Route
from conformance.model.result import (
    HAZARD,
    IN_BATCH,
    OUT_OF_MEMORY,
    Culprit,
    Failure,
    Kind,
    Mismatch,
    Signature,
    Stage,
    Status,
)
from conformance.process.children import Overrun, describe_exit
from conformance.targets.settings import Settings

ROUTES_FILE = Path(__file__).with_name("routes.json")

# What iree-compile prints.
_ERROR = re.compile(r"^(?:<stdin>:(\d+):\d+: |\S+: )?error: (.*)", re.M)
_ILLEGAL = re.compile(r"failed to legalize (?:operation '(torch[\w.]+)'|unresolved materialization.*!torch\.)")
_UNKNOWN = re.compile(r"custom op 'torch\.([\w.]+)' is unknown")
_OP_ON_LINE = re.compile(r'torch\.(?:operator "torch\.)?((?!constant|prim\.|vtensor|tensor)\w+\.[\w.]+)')
_ANY_OP = re.compile(r"(?:aten|prims)\.[\w.]*\w")
_STRUCTURAL = ("constant.", "prim.", "vtensor", "tensor.", "copy.", "overwrite.", "bind_", "symbolic_", "derefine")
_FATAL = re.compile(
    r"LLVM ERROR: .*|Assertion .* failed|terminate called.*|UNREACHABLE executed.*|(?<=SUMMARY: )\w+Sanitizer.*"
)
_UNDEFINED_SYMBOL = re.compile(r"undefined (?:hidden )?symbol: (\S+)|unresolved external function '(\S+)'")

# What the runtime, a GPU's driver or a sanitizer prints.
_RUNTIME_STATUS = re.compile(r"\b([A-Z_]{4,}); ([^;\n]*)")
_GPU_FAULT = re.compile(r"Memory access fault by GPU|HSA_STATUS_ERROR_MEMORY_(?:FAULT|APERTURE_VIOLATION)")
# After a fault, these drivers leave the process alive and return an error from every later call.
_GPU_FAULT_STATUS = re.compile(r"CUDA_ERROR_ILLEGAL_ADDRESS|hipErrorIllegalAddress|an illegal memory access was")
_SANITIZER = re.compile(r"(?:ERROR|WARNING|SUMMARY): (?!Undefined)(\w+Sanitizer): ([\w-]+(?: race| leaks)?)")
_UBSAN = re.compile(r"^(?:\S*/)?([^\s/:]*)\S*: runtime error: (.*)", re.M)
_ACCESS = re.compile(r"^(READ|WRITE) of size|caused by a (READ|WRITE) memory access", re.M)

_MESSAGE_LENGTH = 600
_FRAMES_SHOWN = 6


def export_failure(case: Case) -> Failure:
    message = case.export_error or ""
    return Failure(Stage.EXPORT, Signature(Status.EXPORT_ERROR, error=generalize(message)), message)


def compile_failure(case: Case, rejection: Rejection, settings: Settings) -> Failure:
    if rejection.overrun:
        return _overrun(case, Stage.COMPILE, rejection.overrun, settings)
    if rejection.crashed:
        return _compiler_crash(case, rejection)
    line, source_op = first_error(rejection.log), _op_at_error(case, rejection.log)
    failed_pass = rejection.passes[0].removesuffix("Pass") if rejection.passes else None
    marker = line.partition(': "')[0]  # the printed op follows
    if op := _unsupported_op(line, source_op, rejection):
        origin = f" (from {source_op})" if source_op and source_op != op else ""
        signature = Signature(Status.UNSUPPORTED, place=op)
        message = f"no lowering for {op}{origin}: {line}"[:_MESSAGE_LENGTH]
    else:
        # In input conversion, the bug is in the lowering of one op. Later it is in a pass, and the op is incidental.
        is_converting = not rejection.passes or any("InputConversion" in name for name in rejection.passes)
        place = without_overload(source_op) if is_converting and source_op else failed_pass
        error = generalize(line)
        if undefined := _UNDEFINED_SYMBOL.search(rejection.log):
            marker = undefined[1] or undefined[2]
            error = line = f"undefined symbol: {marker}"
        context = ", ".join(filter(None, [source_op and f"at {source_op}", failed_pass and f"in {failed_pass}"]))
        signature = Signature(Status.COMPILE_ERROR, place=place or None, error=error or None)
        message = line[:_MESSAGE_LENGTH] + (f"\n{context}" if context else "")
    named = tuple(filter(None, [op, source_op, *_ANY_OP.findall(line)]))
    return Failure(Stage.COMPILE, signature, message, None, line, marker, failed_pass, named)


def execution_failure(case: Case, reply: Refused | Died | Hazardous, settings: Settings) -> Failure:
    ops = main_ops(case)
    if isinstance(reply, Hazardous) and reply.is_hang:
        return Failure(Stage.EXECUTE, Signature(Status.TIMEOUT, Culprit.RUNTIME, ops=ops), reply.message)
    if isinstance(reply, Hazardous):
        return Failure(Stage.EXECUTE, replace(HAZARD, symptom=reply.hazard, ops=ops), reply.message)
    log = reply.log if isinstance(reply, Died) else reply.message if _is_gpu_fault(reply.message) else ""
    if symptom := _reported_symptom(log):
        report = _GPU_FAULT.search(log) or _SANITIZER.search(log) or _UBSAN.search(log)
        message = log[log.rfind("\n", 0, report.start() if report else 0) + 1 :]  # from the report's first line on
        signature = Signature(Status.CRASH, Culprit.RUNTIME, symptom, ops=ops)
        return Failure(Stage.EXECUTE, signature, message[: 2 * _MESSAGE_LENGTH])
    if isinstance(reply, Refused):
        status, line = _RUNTIME_STATUS.search(reply.message), reply.message.strip().partition("\n")[0]
        error = f"{status[1]}; {generalize(status[2])}" if status else generalize(reply.message.partition("\n")[0])
        signature = Signature(Status.RUN_ERROR, ops=None if reply.loading else ops, error=error)
        message = reply.message.strip()[:_MESSAGE_LENGTH]
        return Failure(Stage.EXECUTE, signature, message, error_line=line, error_marker=status[0] if status else line)
    if reply.overrun:
        return _overrun(case, Stage.EXECUTE, reply.overrun, settings)
    # The signature leaves the signal out: one stray write may end in SIGSEGV on one machine and SIGABRT on another.
    message = f"the runtime died with {describe_exit(reply.code)}\n{reply.log[-_MESSAGE_LENGTH:]}".strip()
    return Failure(Stage.EXECUTE, Signature(Status.CRASH, Culprit.RUNTIME, ops=ops), message)


def mismatch_failure(case: Case, mismatch: Mismatch) -> Failure:
    element = None
    if dtype := mismatch.dtype:
        element = (
            "complex" if dtype.is_complex else "float" if dtype.is_float else "int" if dtype.is_integer else "bool"
        )
    signature = Signature(Status.MISMATCH, symptom=mismatch.kind.value, dtype_class=element, ops=main_ops(case))
    return Failure(Stage.EXECUTE, signature, mismatch.message, mismatch)


def stray_failure(case: Case, access: str, mismatch: Mismatch) -> Failure:
    signature = Signature(Status.MISMATCH, symptom=access, ops=main_ops(case))
    return Failure(Stage.EXECUTE, signature, mismatch.message, mismatch)


def seen_once(case: Case, failure: Failure) -> Failure:
    """For a failure that a second try did not repeat. It still counts: a race or a stale read need not show twice."""
    message = f"{failure.message}\nthe same call was right in a new process"
    if failure.mismatch:
        return mismatch_failure(case, replace(failure.mismatch, kind=Kind.UNSTABLE, message=message))
    return replace(failure, message=f"{message}: it is intermittent, or an earlier case damaged the worker")


def only_in_batch(failure: Failure, how: str) -> Failure:
    """The failure gets a signature of its own, since the same symptom in a function alone has another cause."""
    error = ": ".join(filter(None, [failure.signature.error, IN_BATCH]))
    message = f"{failure.message}\nthe function is right alone, and fails {how}"
    return replace(failure, signature=replace(failure.signature, error=error), message=message)


def first_error(log: str) -> str:
    error = _ERROR.search(log)
    return error[2] if error else log.strip().partition("\n")[0] or "the compiler failed without a message"


def headline(rejection: Rejection) -> str:
    if not rejection.crashed:
        return first_error(rejection.log)[:_MESSAGE_LENGTH]
    site, _ = crash_site(rejection.stack)
    return f"the compiler died with {describe_exit(rejection.code)}" + (f" in {site}" if site else "")


class RouteTable(msgspec.Struct):
    """The content of routes.json, which scripts/measure_routes.py writes."""

    format: int
    versions: str
    tried: int
    passing: dict[str, tuple[str, tuple[Route, ...]]]  # by signature: a case, and the routes by which it passes


def working_routes(signature: str, taken: Route) -> tuple[str, ...]:
    """The other export routes that are known to get round the unsupported op in `signature`."""
    _, routes = _route_table().passing.get(signature, ("", ()))
    return tuple(route.value for route in routes if route is not taken)


@functools.cache
def _route_table() -> RouteTable:
    return msgspec.json.decode(ROUTES_FILE.read_bytes(), type=RouteTable)


def _op_at_error(case: Case, log: str) -> str | None:
    error, lines = _ERROR.search(log), case.function.splitlines()
    line = lines[int(error[1]) - 1] if error and error[1] and 0 < int(error[1]) <= len(lines) else ""
    return found[1] if (found := _OP_ON_LINE.search(line)) else None


def _unsupported_op(error: str, source_op: str | None, rejection: Rejection) -> str | None:
    if unknown := _UNKNOWN.search(error):
        return unknown[1]
    if not (illegal := _ILLEGAL.search(error)):
        return None
    named = (illegal[1] or "torch_c.").removeprefix("torch.")
    if named == "operator":
        return found[1] if (found := re.search(r'name = "(?:torch\.)?([\w.]+)"', error)) else source_op
    if "explicitly marked illegal" in error or not named.startswith((*_STRUCTURAL, "torch_c.")):
        return named
    # The error names an innocent op, such as a constant that is still there only because an unlowered op uses it.
    return next((op for op in rejection.unlowered if not op.startswith(_STRUCTURAL)), None)


def _compiler_crash(case: Case, rejection: Rejection) -> Failure:
    fatal = _FATAL.search(rejection.log)
    site, is_specific = crash_site(rejection.stack)
    ops, cause = None if is_specific else main_ops(case), generalize(fatal[0]) if fatal else None
    signature = Signature(Status.CRASH, Culprit.COMPILER, place=site or None, ops=ops, error=cause or None)
    frames = [name for name in rejection.stack if not re.search(r"SignalHandler|PrintStackTrace", name)]
    errors = [f"error: {error[2][:_MESSAGE_LENGTH]}"] if (error := _ERROR.search(rejection.log)) else []
    details = [*errors, *([fatal[0]] if fatal else []), *(f"  in {name[:140]}" for name in frames[:_FRAMES_SHOWN])]
    message = "\n".join([headline(rejection), *details])
    return Failure(Stage.COMPILE, signature, message, named_ops=tuple(_ANY_OP.findall("".join(errors))))


def _overrun(case: Case, stage: Stage, overrun: Overrun, settings: Settings) -> Failure:
    culprit, ops = Culprit.COMPILER if stage is Stage.COMPILE else Culprit.RUNTIME, main_ops(case)
    if overrun is Overrun.TIME:
        is_apart = stage is Stage.EXECUTE and settings.execute_timeout is not None
        seconds, flag = (settings.execute_timeout, "--execute-timeout") if is_apart else (settings.timeout, "--timeout")
        message = f"the {culprit.value} was still going after {seconds:g} s ({flag})"
        return Failure(stage, Signature(Status.TIMEOUT, culprit, ops=ops), message)
    message = f"the {culprit.value} ran out of memory: it was killed at {settings.memory_mb} MB (--memory-limit)"
    return Failure(stage, Signature(Status.CRASH, culprit, OUT_OF_MEMORY, ops=ops), message)


def _is_gpu_fault(log: str) -> bool:
    return bool(_GPU_FAULT.search(log) or _GPU_FAULT_STATUS.search(log))


def _reported_symptom(log: str) -> str | None:
    """What a GPU or a sanitizer reported. The GPU's own reason is left out: it depends on what is beside the buffer."""
    if _is_gpu_fault(log):
        return "GPU memory fault"
    if report := _SANITIZER.search(log):
        access = _ACCESS.search(log)
        return f"{report[1]}: {report[2]}" + (f" ({(access[1] or access[2]).lower()})" if access else "")
    if undefined := _UBSAN.search(log):
        return f"UndefinedBehaviorSanitizer: {undefined[1]}: {generalize(undefined[2])}"
    return None
