"""Runs a reduced failure in other ways, to see which changes make it go away.

The experiments change the flags, the driver, the backend, the dtype and the way from PyTorch to linalg. One uses no
IREE at all: torch-mlir lowers the module to plain loops, and MLIR's JIT executes those. A result that is wrong there
too is a bug in the lowering. PyTorch and MLIR can crash on any of this, so they run in the sandbox.
"""

import contextlib
import ctypes
import enum
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from msgspec.structs import replace
from torch_mlir import ir
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager

from conformance.export.exporter import import_program
from conformance.ir.parsing import new_context
from conformance.ir.program import ProgramError
from conformance.model.case import ENTRY_POINT, Call, Case, Role, is_lowered
from conformance.model.errors import InputError, first_line
from conformance.model.result import Failure, Kind, Stage, Status
from conformance.model.target import DEFAULT_TARGET, OPT_LEVEL, Config, Target, value_of
from conformance.model.tensor import Array, DType, as_real, numpy_dtype, type_of
from conformance.oracle.compare import align_to_golden, compare, wrong_elements
from conformance.process.shortages import Shortage
from conformance.reference import interpreter, operators
from conformance.reference.tensors import to_torch, torch_dtype
from conformance.targets.configs import make_config
from conformance.triage.failing_case import FailingCase, Prober
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Crashed, Runnable
from conformance.triage.reduce.operands import attributes, with_attributes
from conformance.triage.reduce.problem import OutOfTime

# IREE's portable interpreter shares the middle end with every backend, but none of their code generation.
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
_BACKEND_FLAGS = ("--iree-hal-target-", "--iree-hal-local-target-")
_DISTINCT = 13  # varied inputs count from 1 up to this, again and again
_OTHER_DTYPE = {
    **dict.fromkeys([DType.F16, DType.BF16, DType.F64], DType.F32),
    **dict.fromkeys([DType.F8E4M3FN, DType.F8E4M3FNUZ, DType.F8E5M2, DType.F8E5M2FNUZ], DType.F32),
    **dict.fromkeys([DType.BOOL, DType.I8, DType.I16, DType.U8, DType.U16, DType.U32, DType.U64], DType.I32),
    DType.F32: DType.F64,
    DType.I32: DType.I64,
    DType.I64: DType.I32,
    DType.C128: DType.C64,
}

_DECOMPOSE = "torchdynamo-export-to-torch-backend-pipeline"
_TO_LINALG = "torch-backend-to-linalg-on-tensors-backend-pipeline"
_TO_LLVM = [
    "func.func(refback-generalize-tensor-pad,refback-generalize-tensor-concat,tm-tensor-bufferize)",
    "one-shot-bufferize{copy-before-write bufferize-function-boundaries"
    " function-boundary-type-conversion=identity-layout-map}",
    "func.func(tm-tensor-to-loops,refback-munge-memref-copy,convert-linalg-to-loops,llvm-request-c-wrappers)",
    "convert-bufferization-to-memref,expand-strided-metadata,lower-affine,convert-scf-to-cf",
    "func.func(convert-complex-to-standard,arith-expand{include-bf16}),convert-math-to-libm",
    "convert-to-llvm,reconcile-unrealized-casts",
]


class Variation(enum.IntEnum):
    """What an experiment changes, in order from the easiest workaround to the hardest."""

    FRONTEND = enum.auto()
    FLAG = enum.auto()
    DRIVER = enum.auto()
    DECOMPOSED = enum.auto()
    RELOWERED = enum.auto()
    DTYPE = enum.auto()
    BACKEND = enum.auto()
    NO_IREE = enum.auto()


class VariantStatus(enum.Enum):
    PASSES = "passes"
    COMPILES = "compiles (not executed)"
    SAME = "fails in the same way"
    OTHER = "fails in another way"


class Experiment(NamedTuple):
    variation: Variation
    description: str
    status: VariantStatus
    detail: str = ""  # the way in which it fails, if that is another way
    is_compiled: bool = False  # it fails in another way, but only when it is executed


_Result = tuple[VariantStatus, str, bool]  # the last three fields of an `Experiment`
_PASSES, _SAME = (VariantStatus.PASSES, "", False), (VariantStatus.SAME, "", False)


def run_experiments(
    failing: FailingCase, prober: Prober, reaches_backend: bool, skipped: Collection[Variation] = ()
) -> tuple[Experiment, ...]:
    """Leaves out each experiment that can't be carried out, and those for which there is no time."""
    experimenter = _Experimenter(failing, prober, skipped)
    with contextlib.suppress(OutOfTime):
        experimenter.run(reaches_backend)
    return tuple(experimenter.done)


def statuses_of(experiments: Sequence[Experiment]) -> dict[Variation, set[VariantStatus]]:
    return {variation: {each.status for each in experiments if each.variation is variation} for variation in Variation}


class _Experimenter:
    def __init__(self, failing: FailingCase, prober: Prober, skipped: Collection[Variation]) -> None:
        self._failing, self._prober, self._sandbox, self._skipped = failing, prober, prober.sandbox, skipped
        self._retyped: Runnable | None = None  # the graph with another dtype, if that fails in the same way
        self.done: list[Experiment] = []

    def run(self, reaches_backend: bool) -> None:
        config, failure, run = self._prober.runner.config, self._failing.failure, self._run
        # For a bug that is located already, the default target is the only other backend that is worth its time.
        is_located = Variation.NO_IREE in self._skipped
        if reaches_backend and failure.status not in (Status.MISMATCH, Status.TIMEOUT) and not self._failing.as_given:
            self._vary_values()
        if config.frontend:
            self._try(Variation.FRONTEND, "without torch-mlir's backend pipeline", run, replace(config, frontend=""))
        if reaches_backend:
            self._try(Variation.NO_IREE, "lowered by torch-mlir and run as plain loops, without IREE", self._no_iree)
            if failure.stage is Stage.EXECUTE and (driver := _OTHER_DRIVER.get(config.device)):
                other = replace(config, device=driver, more_devices=())
                self._try(Variation.DRIVER, f"with `--device={driver}`", run, other)
            for backend in (make_config(DEFAULT_TARGET), *[_VMVX] * (not is_located)):
                if backend.target.name != config.target.name:
                    self._try(Variation.BACKEND, f"on {backend.target.name}", run, _moved(config, backend))
            others = tuple(flag for flag in config.extra_flags if not flag.startswith(OPT_LEVEL))
            level = f"{OPT_LEVEL}={'O3' if value_of(config.flags, OPT_LEVEL) in (None, 'O0') else 'O0'}"
            self._try(Variation.FLAG, f"with `{level}`", run, replace(config, extra_flags=(*others, level)))
            if config.target.name == DEFAULT_TARGET and config.arch != "generic":
                other = replace(config, arch="generic")
                self._try(Variation.FLAG, "with `--iree-llvmcpu-target-cpu=generic`", run, other)
        if not config.frontend and not is_lowered(self._failing.mlir):
            description = "lowered to linalg by the installed torch-mlir, then compiled"
            self._try(Variation.RELOWERED, description, self._relower)
        dtypes = (value.dtype for value in self._failing.candidate.values.values() if value.dtype in _OTHER_DTYPE)
        if self._failing.is_program and (dtype := next(dtypes, None)):
            self._try(Variation.DTYPE, f"with {_OTHER_DTYPE[dtype]} in place of {dtype}", self._retype, dtype)
            # f32 is the only float type that vmvx has.
            if self._retyped and _OTHER_DTYPE[dtype] is DType.F32 and reaches_backend and not is_located:
                self._try(Variation.BACKEND, "on vmvx, with f32", run, _moved(config, _VMVX), self._retyped)
        for target in _EMULATED_TARGETS if failure.stage is Stage.EXECUTE and not is_located else ():
            if target != config.target.name and self._needs_another_backend():
                backend = make_config(target, emulate=True)
                self._try(Variation.BACKEND, f"on {backend.name}", run, _moved(config, backend))
        if self._failing.is_program:
            self._try(Variation.DECOMPOSED, "after `ExportedProgram.run_decompositions()`", self._decompose)

    def _try(self, variation: Variation, description: str, run: Callable[..., _Result | None], *args: object) -> None:
        self._prober.check_time()
        try:
            if variation not in self._skipped and (result := run(*args)):
                self.done.append(Experiment(variation, description, *result))
        except Shortage:
            raise
        except (ProgramError, InputError):
            pass

    def _run(self, config: Config | None = None, runnable: Runnable | None = None, mlir: str = "") -> _Result | None:
        """Runs the failing case, with each part that is given in place of its own."""
        validated, call = runnable or self._failing.runnable
        if (outcome := self._prober.run(config or self._prober.runner.config, mlir or validated.mlir, call)) is None:
            return None
        if (failure := outcome.failure) is None:
            return _PASSES if outcome.result.status is Status.PASS else (VariantStatus.COMPILES, "", False)
        if failure.mode == self._failing.failure.mode:
            return _SAME
        detail = failure.status.value + (f": {failure.kind.value}" if failure.kind else "")
        return VariantStatus.OTHER, detail, failure.stage is Stage.EXECUTE

    def _needs_another_backend(self) -> bool:
        """The emulator is slow to start, so it is left out once the other experiments decide the blame."""
        statuses = statuses_of(self.done)
        no_iree, backends = statuses[Variation.NO_IREE], statuses[Variation.BACKEND]
        is_shared = VariantStatus.PASSES in no_iree and VariantStatus.SAME in backends
        return not (is_shared or VariantStatus.SAME in no_iree or VariantStatus.PASSES in backends)

    def _vary_values(self) -> None:
        """The repro of an error or a crash has inputs of all ones, on which a wrong variant may seem to pass."""
        with contextlib.suppress(ProgramError):
            varied = self._sandbox.call(eager.make_runnable, _with_distinct_values(self._failing.candidate))
            if self._run(runnable=varied) == _SAME:
                self._failing = self._failing._replace(runnable=varied)

    def _relower(self) -> _Result | None:
        """A different failure proves nothing, since IREE may not parse what the installed torch-mlir prints."""
        result = self._run(mlir=self._sandbox.call(_lower, self._failing.mlir, [_TO_LINALG]))
        return None if result and result[0] is VariantStatus.OTHER else result

    def _retype(self, dtype: DType) -> _Result | None:
        candidate = self._sandbox.call(_with_dtype, self._failing.candidate, dtype, _OTHER_DTYPE[dtype])
        retyped = self._sandbox.call(eager.make_runnable, candidate)
        if (result := self._run(runnable=retyped)) == _SAME:
            self._retyped = retyped
        return result

    def _decompose(self) -> _Result | None:
        candidate, ops = self._failing.candidate, set(self._failing.outcome.case.ops)
        if candidate.is_dynamic or self._failing.call.writes:
            return None
        if all(torch.Tag.core in operators.resolve(op.name).tags for op in candidate.compute_ops):
            return None  # nothing would be decomposed, and exporting takes seconds to start
        mlir = self._sandbox.call(_export_decomposed, candidate)
        return None if ops <= set(Case("", mlir).ops) else self._run(mlir=mlir)

    def _no_iree(self) -> _Result | None:
        call, failure, observed = self._failing.call, self._failing.failure, self._failing.outcome.observed
        if call.writes or call.scalar_inputs or call.scalar_outputs or is_lowered(self._failing.mlir):
            return None
        llvm = self._sandbox.call(_lower, self._failing.mlir, [_TO_LINALG, *_TO_LLVM])
        try:
            outputs = self._sandbox.call(_execute_with_jit, llvm, call.inputs, [e.values for e in call.outputs])
        except Crashed:  # a failed assertion in the lowered code aborts here, where IREE returns an error
            died = failure.stage is Stage.EXECUTE and failure.status in (Status.CRASH, Status.RUN_ERROR)
            return _SAME if died else (VariantStatus.OTHER, "crash", False)
        if (mismatch := compare(call, outputs, call.inputs)) is None:
            return _PASSES
        if failure.kind is None and mismatch.kind in (Kind.PRECISION, Kind.NAN):
            return None  # a difference in arithmetic explains no error and no crash
        is_close = mismatch.kind is Kind.PRECISION or (observed and all(map(_close, outputs, observed[0].outputs)))
        is_alike = is_close and mismatch.kind is failure.kind and _is_wrong_there_too(outputs, call, failure)
        return _SAME if is_alike else (VariantStatus.OTHER, "mismatch", False)


def _moved(config: Config, backend: Config) -> Config:
    """The other backend, with all of the user's choices except those that choose a backend."""
    flags = tuple(flag for flag in config.added_flags if not flag.startswith(_BACKEND_FLAGS))
    return replace(backend, frontend=config.frontend, extra_flags=flags)


def _is_wrong_there_too(outputs: Sequence[Array], call: Call, failure: Failure) -> bool:
    """Whether `outputs` are wrong in an element where IREE is worst. A second bug would spoil other elements."""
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


def _with_dtype(candidate: Candidate, old: DType, new: DType) -> Candidate:
    codes = {dtype: code for code, dtype in operators.ENUMS["ScalarType"].items()}
    arrays = {id: a.astype(numpy_dtype(new)) for id, a in candidate.sources.items() if type_of(a).dtype is old}
    retyped = candidate.with_sources(arrays).with_dtype(old, new)
    found = [a for a in attributes(retyped) if "ScalarType" in a.type and a.value == codes.get(torch_dtype(old))]
    return with_attributes(retyped, [(attribute, codes[torch_dtype(new)]) for attribute in found])


def _with_distinct_values(candidate: Candidate) -> Candidate:
    """Fills the float inputs with numbers that count up, each input going on from where the last one stopped."""
    inputs, start = [], 1
    for array in candidate.inputs:
        counting = ((start + np.arange(array.size)) % _DISTINCT + 1).reshape(array.shape)
        inputs.append(np.asarray(counting, array.dtype) if type_of(array).dtype.is_float else array)
        start += array.size
    return candidate._replace(inputs=tuple(inputs))


def _export_decomposed(candidate: Candidate) -> str:
    """The candidate's MLIR after PyTorch has decomposed it into core ops."""
    program = candidate.program

    class Interpreted(torch.nn.Module):
        def forward(self, *tensors: torch.Tensor) -> Any:
            values = interpreter.run(program, tensors, interpreter.Arithmetic())
            return tuple(values[result.id] for result in program.results)

    try:
        exported = torch.export.export(Interpreted(), tuple(map(to_torch, candidate.inputs)))
        return import_program(exported.run_decompositions()).mlir
    except Exception as error:  # PyTorch and the importer refuse a graph with exceptions of any type
        raise ProgramError(first_line(error)) from None


def _lower(mlir: str, passes: list[str]) -> str:
    """Retries without decomposing, because some ops have a lowering, which IREE uses, that covers more cases."""

    def run(*pipeline: str) -> str:
        context = new_context()
        module = ir.Module.parse(mlir, context)
        PassManager.parse(f"builtin.module({','.join(pipeline)})", context).run(module.operation)
        return str(module)

    try:
        return run(_DECOMPOSE, *passes)
    except ir.MLIRError:
        try:
            return run(*passes)
        except ir.MLIRError as error:
            raise ProgramError(first_line(error)) from None


def _execute_with_jit(llvm: str, inputs: Sequence[Array], like: Sequence[Array]) -> tuple[Array, ...]:
    """Executes a module in the LLVM dialect. `like` gives the rank and the dtype of each result."""
    with new_context():
        try:
            engine = ExecutionEngine(ir.Module.parse(llvm), opt_level=0)
            engine.lookup(ENTRY_POINT)
        except RuntimeError as error:  # an op is left that none of these passes lowers, or a symbol is missing
            raise ProgramError(first_line(error)) from None
    copies = [np.array(array, order="C") for array in inputs]
    # A memref is two pointers, an offset, its sizes and its strides. The results' memrefs come back in a row.
    descriptors = [np.zeros(sum(3 + 2 * array.ndim for array in like), np.int64), *map(_descriptor, copies)]
    engine.invoke(ENTRY_POINT, *(ctypes.pointer(ctypes.c_void_p(words.ctypes.data)) for words in descriptors))
    results, words = [], descriptors[0].tolist()
    for array in like:
        (_, address, offset, *layout), words = words[: 3 + 2 * array.ndim], words[3 + 2 * array.ndim :]
        shape = tuple(layout[: array.ndim])
        data = ctypes.string_at(address + offset * array.itemsize, int(np.prod(shape)) * array.itemsize)
        flat = np.frombuffer(data, np.uint8) % 2 == 1 if array.dtype == np.bool_ else np.frombuffer(data, array.dtype)
        results.append(flat.reshape(shape))
    return tuple(results)


def _descriptor(array: Array) -> Array:
    strides = [stride // array.itemsize for stride in array.strides]
    return np.array([array.ctypes.data, array.ctypes.data, 0, *array.shape, *strides], np.int64)
