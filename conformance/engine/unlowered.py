"""Asks the compiler which ops of a model it has no lowering for, so that `add` can rewrite those and no others."""

from typing import Self

from conformance.engine.blockers import ops_alone
from conformance.failures.diagnosis import compile_failure
from conformance.iree.compiler import Binary, Compiler, Rejection
from conformance.iree.toolchain import Toolchain
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.failure import Signature, Unlowered
from conformance.model.result import Status
from conformance.process.children import Processes
from conformance.process.scratch import ScratchFolder
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings

_PHASE = "input"  # no torch op is left after it, and it is the same for every target
_SETTINGS = Settings(timeout=3600)  # a model takes seconds, but what is stored must not depend on the machine's load


class UnloweredOps:
    """Called with a graph, it finds the first op that the compiler can't take out of the torch dialect.

    The whole graph is asked first, since an op that can't be compiled alone may be folded away among others.
    """

    def __init__(self, toolchain: Toolchain) -> None:
        self._scratch, self._processes = ScratchFolder(), Processes()
        self._toolchain, self._flags = toolchain, make_config().flags
        self._alone: dict[str, Signature | None] = {}  # how each op fails, by the graph that has only that op

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._processes.stop()
        self._scratch.remove()

    def __call__(self, mlir: str) -> Unlowered | None:
        rejection = self._compile(mlir)
        if isinstance(rejection, Binary) or (signature := _signature(mlir, rejection)) is None:
            return None
        graphs = ops_alone(Case("model", mlir), [ENTRY_POINT])
        new = [text for text in graphs if text not in self._alone]
        failed = self._compiler().screen(new, _PHASE)
        for number, text in enumerate(new):
            self._alone[text] = _signature(text, failed[number] or self._compile(text)) if number in failed else None
        # Some ops have a lowering for certain types or options only, so the name does not tell which are meant.
        lines = {op.line for text, ops in graphs.items() if self._alone[text] == signature for op in ops}
        lines = lines or {op.line for ops in graphs.values() for op in ops if op.line in rejection.error_lines[:1]}
        return Unlowered(frozenset(lines), signature.status is Status.COMPILE_ERROR) if lines else None

    def _compile(self, mlir: str) -> Binary | Rejection:
        return self._compiler(f"--compile-to={_PHASE}", "--emit-mlir-bytecode").compile(mlir)

    def _compiler(self, *flags: str) -> Compiler:
        binary = self._toolchain.find_compiler()
        return Compiler(binary, (*self._flags, *flags), _SETTINGS.limits, self._processes, self._scratch.path)


def _signature(mlir: str, verdict: Binary | Rejection) -> Signature | None:
    """Of an error. A crash or a hang is a verdict to keep."""
    if isinstance(verdict, Binary):
        return None
    signature = compile_failure(Case("model", mlir), verdict, _SETTINGS).signature
    return signature if signature.status in (Status.UNSUPPORTED, Status.COMPILE_ERROR) else None
