"""How a function is declared to be the meaning of an instruction, and how taint passes through it.

A function takes the instruction and an array for each operand. If its first parameter is called `machine`, it gets that
too. An intrinsic is named without the types at its end; `name.*` stands for a whole family.
"""

import functools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import Simple
from conformance.emulator.native.floats import flush
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import ORIGIN, Tainted, Value, joined, parts, tainted
from conformance.model.arrays import Array

Compute = Callable[..., Value]  # takes the machine and the operands
F = TypeVar("F", bound=Callable[..., Any])

_TYPE = re.compile(r"(v\d+)?(i|f|bf|p)\d+")


@dataclass(frozen=True)
class Meaning:
    function: Callable[..., Any]
    takes_machine: bool
    moved: Sequence[int] | None = None
    sees_taint: bool = False
    is_arithmetic: bool = False  # on floats, so it flushes subnormals where the kernel asks for that

    def bind(self, op: Instruction) -> tuple[Compute, Compute]:
        """One that may assume clean operands, and one that may not."""
        function = self.function

        def plain(machine: object, *operands: Value) -> Any:
            return function(op, *operands)

        def with_machine(machine: object, *operands: Value) -> Any:
            return function(machine, op, *operands)

        clean = with_machine if self.takes_machine else plain
        return clean, clean if self.sees_taint else functools.partial(_track, clean, self.moved)

    def flushing(self, operands: Sequence[bool], result: bool) -> "Meaning":
        def flushed(op: Instruction, *values: Array) -> Any:
            made = self.function(op, *(flush(x) if wanted else x for x, wanted in zip(values, operands, strict=True)))
            return flush(made) if result else made

        return replace(self, function=flushed) if result or any(operands) else self


_MEANINGS: dict[str, Meaning] = {}


def elementwise(*names: str) -> Callable[[F], F]:
    """An element of the result depends on that element of each operand, or on all of them where the widths differ."""
    return _declare(names)


def arithmetic(*names: str) -> Callable[[F], F]:
    """Elementwise, and subject to the kernel's treatment of subnormals."""
    return _declare(names, is_arithmetic=True)


def moves(*names: str, operands: Sequence[int] = (0,)) -> Callable[[F], F]:
    """It only rearranges those operands, so it is run on their origins as well."""
    return _declare(names, moved=operands)


def sees_taint(*names: str) -> Callable[[F], F]:
    """It gets values, and deals with taint itself."""
    return _declare(names, sees_taint=True)


@functools.cache
def meaning_of(name: str) -> Meaning:
    words = name.split(".")
    for kept in range(len(words), 0, -1):
        stem = ".".join(words[:kept])
        exact = _MEANINGS.get(stem) if all(map(_TYPE.fullmatch, words[kept:])) else None
        if found := exact or _MEANINGS.get(f"{stem}.*"):
            return found
    raise not_modelled(name)


def result_type(op: Instruction) -> Simple:
    assert isinstance(op.type, Simple)
    return op.type


def operand_type(op: Instruction, position: int = 0) -> Simple:
    type = op.operands[position].type
    assert isinstance(type, Simple)
    return type


def number(immediate: Array) -> int:
    return int(immediate[0, 0])


def _declare(names: Sequence[str], **traits: Any) -> Callable[[F], F]:
    def declare(function: F) -> F:
        meaning = Meaning(function, function.__code__.co_varnames[0] == "machine", **traits)
        _MEANINGS.update(dict.fromkeys(names, meaning))
        return function

    return declare


def _track(compute: Compute, moved: Sequence[int] | None, machine: object, *operands: Value) -> Value:
    if not any(isinstance(operand, Tainted) for operand in operands):
        return compute(machine, *operands)
    data, origins = map(list, zip(*map(parts, operands), strict=True))
    result = compute(machine, *data)
    if moved is not None:
        for n in filter(moved.__contains__, range(len(data))):
            data[n], origins[n] = np.zeros(data[n].shape, ORIGIN) if origins[n] is None else origins[n], None
        result = _paired(result, compute(machine, *data))
    return tainted(result, joined(origins))


def _paired(result: Value, origin: Any) -> Value:
    if isinstance(result, tuple):
        return tuple(map(_paired, result, origin))
    return tainted(result, origin if origin.dtype == ORIGIN else None)
