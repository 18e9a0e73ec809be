"""Runs a reduced failure in other ways, to see which of them it survives."""

import enum
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.ir.program import ProgramError
from conformance.model.arrays import Array, as_real
from conformance.model.case import Case, is_lowered
from conformance.model.dtype import DType
from conformance.model.errors import InputError
from conformance.model.failure import Failure
from conformance.model.flags import OPT_LEVEL, value_of
from conformance.model.golden import Call
from conformance.model.mismatch import Kind, Role
from conformance.model.result import Stage, Status
from conformance.model.target import DEFAULT_TARGET, Config, Target
from conformance.oracle.compare import align_to_golden, compare, wrong_elements
from conformance.process.shortages import Shortage
from conformance.targets.configs import make_config
from conformance.triage.blame import plain_backend, variants
from conformance.triage.failing_case import FailingCase, as_pair
from conformance.triage.reduce import eager
from conformance.triage.reduce.problem import Specimen
from conformance.triage.reduce.sandbox import Crashed, Sandbox

# IREE's portable interpreter shares the middle end with every backend, and no code generation.
_VMVX_TARGET = Target(
    name="vmvx",
    device="local-sync",
    compile_flags=(
        "--iree-hal-target-device=local",
        "--iree-hal-local-target-device-backends=vmvx",
        "--iree-input-demote-f64-to-f32=false",
    ),
)
_VMVX = Config(_VMVX_TARGET, "", _VMVX_TARGET.device)
_OTHER_DRIVER = {"local-sync": "local-task", "local-task": "local-sync"}
_EMULATED_TARGETS = ("rocm", "cuda")
_PHASES = ("input", "stream", "executable-targets")
_BACKEND_FLAGS = ("--iree-hal-target-", "--iree-hal-local-target-")


class Variation(enum.Enum):
    """From the easiest workaround to the hardest."""

    FRONTEND = enum.auto()
    FLAG = enum.auto()
    DRIVER = enum.auto()
    DECOMPOSED = enum.auto()
    RELOWERED = enum.auto()
    DTYPE = enum.auto()
    BACKEND = enum.auto()
    NO_IREE = enum.auto()


class Verdict(enum.Enum):
    PASSES = "passes"
    COMPILES = "compiles (not executed)"
    SAME = "fails in the same way"
    OTHER = "fails in another way"


class Finding(NamedTuple):
    change: Variation
    description: str
    verdict: Verdict
    detail: str = ""
    is_compiled: bool = False  # it fails in another way, and only once it is executed


class _Answer(NamedTuple):
    verdict: Verdict
    detail: str = ""
    is_compiled: bool = False


class Laboratory:
    def __init__(self, failing: FailingCase, runner: Runner, sandbox: Sandbox, deadline: float) -> None:
        self._failing, self._runner, self._sandbox, self._deadline = failing, runner, sandbox, deadline
        self._twin: tuple[str, Call] | None = None  # fails in the same way with another dtype
        self._found: list[Finding] = []

    def failing_phase(self) -> str | None:
        """The first of iree-compile's phases that the module does not get through."""
        compiler = self._runner.compiler
        return next((phase for phase in _PHASES if compiler.screen([self._failing.mlir], phase)), None)

    def findings(self, reaches_backend: bool, needless: Collection[Variation] = ()) -> Iterator[Finding]:
        """An experiment that can't be carried out is left out."""
        varies = self._failing.failure.status not in (Status.MISMATCH, Status.TIMEOUT) and not self._failing.as_given
        if reaches_backend and varies:
            self._vary_values()
        for change, description, experiment in self._experiments(reaches_backend, Variation.NO_IREE in needless):
            if time.monotonic() > self._deadline:
                return
            if change in needless:
                continue
            try:
                if outcome := experiment():
                    self._found.append(Finding(change, description, *outcome))
                    yield self._found[-1]
            except Shortage:
                raise
            except (ProgramError, InputError):
                continue

    def _experiments(
        self, reaches_backend: bool, is_located: bool
    ) -> Iterator[tuple[Variation, str, Callable[[], _Answer | None]]]:
        """For a fault that `is_located`, the default target is the only other backend that is worth its time."""
        config, failure = self._runner.config, self._failing.failure

        def under(other: Config) -> Callable[[], _Answer | None]:
            return lambda: self._under(other)

        if config.frontend:
            yield Variation.FRONTEND, "without torch-mlir's backend pipeline", under(replace(config, frontend=""))
        if reaches_backend:
            yield Variation.NO_IREE, "lowered by torch-mlir and run as plain loops, without IREE", self._without_iree
            if failure.stage is Stage.EXECUTE and (driver := _OTHER_DRIVER.get(config.device)):
                yield (
                    Variation.DRIVER,
                    f"with `--device={driver}`",
                    under(replace(config, device=driver, more_devices=())),
                )
            for backend in (make_config(DEFAULT_TARGET), *[_VMVX] * (not is_located)):
                if backend.target.name != config.target.name:
                    yield Variation.BACKEND, f"on {backend.target.name}", under(_moved(config, backend))
            others = tuple(flag for flag in config.extra_flags if not flag.startswith(OPT_LEVEL))
            level = f"{OPT_LEVEL}={'O3' if value_of(config.flags, OPT_LEVEL) in (None, 'O0') else 'O0'}"
            yield Variation.FLAG, f"with `{level}`", under(replace(config, extra_flags=(*others, level)))
            if config.target.name == DEFAULT_TARGET and config.arch != "generic":
                yield Variation.FLAG, "with `--iree-llvmcpu-target-cpu=generic`", under(replace(config, arch="generic"))
        if not config.frontend:
            yield Variation.RELOWERED, "lowered to linalg by the installed torch-mlir, then compiled", self._relowered
        if self._failing.is_program and (dtypes := variants.other_dtype(self._failing.candidate)):
            yield Variation.DTYPE, f"with {dtypes[1]} in place of {dtypes[0]}", self._retyped
            # f32 is the one float type of vmvx.
            if (twin := self._twin) and dtypes[1] is DType.F32 and reaches_backend and not is_located:
                yield (
                    Variation.BACKEND,
                    "on vmvx, with f32",
                    lambda: self._under(_moved(config, _VMVX), twin),
                )
        for target in _EMULATED_TARGETS if failure.stage is Stage.EXECUTE and not is_located else ():
            if target != config.target.name and self._needs_another_backend():
                backend = make_config(target, emulate=True)
                yield Variation.BACKEND, f"on {backend.name}", under(_moved(config, backend))
        if self._failing.is_program:
            yield Variation.DECOMPOSED, "after `ExportedProgram.run_decompositions()`", self._decomposed

    def _needs_another_backend(self) -> bool:
        """The emulator is slow to start, so it is left out once the lowering or one backend is to blame."""
        seen = {(finding.change, finding.verdict) for finding in self._found}
        shared = {(Variation.NO_IREE, Verdict.PASSES), (Variation.BACKEND, Verdict.SAME)} <= seen
        return not shared and seen.isdisjoint({(Variation.NO_IREE, Verdict.SAME), (Variation.BACKEND, Verdict.PASSES)})

    def _vary_values(self) -> None:
        """Errors and crashes survive inputs that are all ones, on which a wrong variant may seem to pass."""
        try:
            fitted = self._sandbox.call(eager.fit, variants.with_distinct_values(self._failing.candidate))
            call = self._sandbox.call(eager.reference, fitted.candidate)
        except ProgramError:
            return
        if self._check(fitted.mlir, call).verdict is Verdict.SAME:
            self._failing = self._failing._replace(specimen=Specimen(fitted, call))

    def _under(self, config: Config, twin: tuple[str, Call] | None = None) -> _Answer:
        with Runner(config, replace(self._runner.settings, jobs=1), self._runner.toolchain) as runner:
            return self._judge(runner.check(*as_pair(*twin or (self._failing.mlir, self._failing.call))))

    def _check(self, mlir: str, call: Call) -> _Answer:
        return self._judge(self._runner.check(*as_pair(mlir, call)))

    def _judge(self, outcome: Outcome) -> _Answer:
        if (failure := outcome.failure) is None:
            return _Answer(Verdict.PASSES if outcome.result.status is Status.PASS else Verdict.COMPILES)
        if failure.mode == self._failing.failure.mode:
            return _Answer(Verdict.SAME)
        detail = failure.status.value + (f": {failure.kind.value}" if failure.kind else "")
        return _Answer(Verdict.OTHER, detail, failure.stage is Stage.EXECUTE)

    def _relowered(self) -> _Answer | None:
        if is_lowered(self._failing.mlir):
            return None
        linalg = self._sandbox.call(plain_backend.to_linalg, self._failing.mlir)
        answer = self._check(linalg, self._failing.call)
        return None if answer.verdict is Verdict.OTHER else answer  # the two may spell their dialects differently

    def _retyped(self) -> _Answer | None:
        if not (dtypes := variants.other_dtype(self._failing.candidate)):
            return None
        fitted = self._sandbox.call(
            eager.fit, self._sandbox.call(variants.with_dtype, self._failing.candidate, *dtypes)
        )
        twin = fitted.mlir, self._sandbox.call(eager.reference, fitted.candidate)
        answer = self._check(*twin)
        self._twin = twin if answer.verdict is Verdict.SAME else None
        return answer

    def _decomposed(self) -> _Answer | None:
        candidate, ops = self._failing.candidate, set(self._failing.outcome.case.ops)
        if candidate.is_dynamic or self._failing.call.writes or not variants.has_decomposition(candidate):
            return None
        mlir = self._sandbox.call(variants.decomposed, candidate)
        return None if ops <= set(Case("", mlir).ops) else self._check(mlir, self._failing.call)

    def _without_iree(self) -> _Answer | None:
        call, failure, observed = self._failing.call, self._failing.failure, self._failing.outcome.observed
        if call.writes or call.scalar_inputs or call.scalar_outputs or is_lowered(self._failing.mlir):
            return None
        llvm = self._sandbox.call(plain_backend.to_llvm, self._failing.mlir)
        try:
            outputs = self._sandbox.call(plain_backend.execute, llvm, call.inputs, [e.values for e in call.outputs])
        except Crashed:  # an assertion of the lowering aborts here, where IREE returns an error
            died = failure.stage is Stage.EXECUTE and failure.status in (Status.CRASH, Status.RUN_ERROR)
            return _Answer(Verdict.SAME) if died else _Answer(Verdict.OTHER, "crash")
        if (mismatch := compare(call, outputs, call.inputs)) is None:
            return _Answer(Verdict.PASSES)
        if failure.kind is None and mismatch.kind in (Kind.PRECISION, Kind.NAN):
            return None  # a matter of arithmetic, which explains no error and no crash
        is_close = mismatch.kind is Kind.PRECISION or (observed and all(map(_close, outputs, observed[0].outputs)))
        alike = is_close and _is_wrong_there_too(outputs, call, failure)
        return _Answer(Verdict.SAME) if mismatch.kind is failure.kind and alike else _Answer(Verdict.OTHER, "mismatch")


def _moved(config: Config, backend: Config) -> Config:
    """To another backend, with all that the user chose but the backend itself."""
    flags = tuple(flag for flag in config.added_flags if not flag.startswith(_BACKEND_FLAGS))
    return replace(backend, frontend=config.frontend, extra_flags=flags)


def _is_wrong_there_too(outputs: Sequence[Array], call: Call, failure: Failure) -> bool:
    """In one of the elements in which IREE is worst. A second bug in the graph spoils others."""
    mismatch = failure.mismatch
    if not (mismatch and mismatch.elements and mismatch.tensor_ref and mismatch.tensor_ref.role is Role.OUTPUT):
        return True
    actual, expected = outputs[mismatch.tensor_ref.position], mismatch.tensor_ref.expected_in(call)
    if actual.shape != expected.values.shape:
        return False
    wrong = wrong_elements(align_to_golden(actual, expected, outputs, call.outputs), expected)
    return any(wrong[element.index].any() for element in mismatch.elements)


def _close(a: Array, b: Array) -> bool:
    with np.errstate(all="ignore"):
        left, right = (as_real(array).astype(np.float64) for array in (a, b))
        return a.shape == b.shape and bool(np.allclose(left, right, rtol=0.02, atol=0, equal_nan=True))
