"""Where edited programs are evaluated, since PyTorch's kernels trust the operands that edits make up."""

import functools
import warnings
from collections.abc import Callable
from typing import Any, ParamSpec, Self, TypeVar

import torch

from conformance.ir.program import ProgramError
from conformance.process.children import Limits
from conformance.process.pool import ForkedWorker, Lost
from conformance.process.shortages import KILLED, Shortage, raising_shortages

_P = ParamSpec("_P")
_R = TypeVar("_R")


class Crashed(ProgramError):
    """The evaluation killed its process."""


class Sandbox:
    def __init__(self, limits: Limits) -> None:
        self._copy = ForkedWorker(_evaluate, limits, quiet=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._copy.close()

    def call(self, function: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R:
        """A crash or an overrun raises `ProgramError`. What `function` raises is raised here as it is."""
        result = self._copy.call(functools.partial(function, *args, **kwargs))
        if not isinstance(result, Lost):
            return result  # type: ignore[no-any-return]
        if result.overrun:
            raise ProgramError(f"the evaluation ran out of {result.overrun.value}")
        if result.killed:
            raise ProgramError(f"the evaluation {KILLED}")
        raise Crashed("the evaluation crashed")


def _evaluate(call: Callable[[], Any]) -> Any:
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)  # the parent's pool of threads did not come along
    try:
        with raising_shortages():
            return call()
    except Shortage as shortage:  # an edit may ask for any amount
        raise ProgramError(str(shortage)) from None
