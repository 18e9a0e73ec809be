"""Turns a parsed function into steps on numbered registers, once for all its launches."""

import collections
import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from conformance.emulator import instructions
from conformance.emulator.instructions.meaning import Compute
from conformance.emulator.ir import flow
from conformance.emulator.ir.parser import Function, Instruction, Operand
from conformance.emulator.ir.types import Simple
from conformance.emulator.values import Value


class Step(NamedTuple):
    clean: Compute  # for as long as nothing is tainted
    tracking: Compute
    sources: tuple[int, ...]
    target: int
    outlives_loop: bool  # lanes that have left the loop still need their value


class Phi(NamedTuple):
    target: int
    outlives_loop: bool


@dataclass(slots=True)
class Block:
    label: str
    phis: list[Phi] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    # A value, then the cases that it is compared with. In a block that returns, the result.
    operands: tuple[int, ...] = ()
    # The default first, each with the registers that its phis take.
    targets: list[tuple[str, tuple[int, ...]]] = field(default_factory=list)
    returns: bool = False


@dataclass(frozen=True)
class Routine:
    blocks: dict[str, Block]
    order: list[flow.Stop]
    successors: flow.Successors
    parameters: tuple[Operand, ...]  # in the first registers
    registers: list[Value]  # as they start: constants are in place
    bytes_per_lane: int
    variables: frozenset[str]  # the globals that it names


def decode(function: Function, address_of: Callable[[str], Value], is_defined: Callable[[str], bool]) -> Routine:
    """`address_of` takes the name of a global, and `is_defined` that of a function."""
    return _Decoder(function, address_of, is_defined).routine()


class _Decoder:
    def __init__(
        self, function: Function, address_of: Callable[[str], Value], is_defined: Callable[[str], bool]
    ) -> None:
        self._function, self._address_of, self._is_defined = function, address_of, is_defined
        self._successors = {label: body[-1].words for label, body in function.blocks.items()}
        self._order = flow.schedule(self._successors)
        self._loops = flow.loops_around(self._order)
        self._registers: list[Value] = [() for _ in function.parameters]
        self._named = {str(value): number for number, (_, value) in enumerate(function.parameters)}
        self._constants: dict[int, int] = {}
        self._sizes: dict[int, int] = collections.defaultdict(int)
        self._variables: set[str] = set()
        self._flushed: set[str] = set()
        # A phi uses its value at the end of the block that it comes from.
        self._users: dict[str, list[str]] = collections.defaultdict(list)
        for label in self._loops:
            for op in function.blocks[label]:
                for n, (_, value) in enumerate(op.operands):
                    if isinstance(value, str):
                        self._users[value].append(op.words[n] if op.name == "phi" else label)

    def routine(self) -> Routine:
        blocks = {label: self._block(label) for label in self._loops}
        parameters, size = self._function.parameters, sum(self._sizes.values())
        return Routine(
            blocks,
            flow.flattened(self._order),
            self._successors,
            parameters,
            self._registers,
            size,
            frozenset(self._variables),
        )

    def _block(self, label: str) -> Block:
        *body, last = self._function.blocks[label]
        block, free = Block(label), []
        # The register of a value that never leaves its block is used again, which keeps the arrays in the cache.
        uses_left = {op.result: len(self._users[op.result]) for op in body if op.name != "phi"}
        for op in body:
            if op.name == "phi":
                block.phis.append(Phi(self._register(op.result), self._outlives_loop(op.result, label)))
                self._sizes[block.phis[-1].target] = op.type.size
                continue
            sources = tuple(map(self._source, op.operands))
            for _, value in op.operands:
                if isinstance(value, str) and value in uses_left:
                    uses_left[value] -= 1
                    free += [self._named[value]] if not uses_left[value] else []
            outlives_loop = self._outlives_loop(op.result, label)
            if free and op.result not in self._named and not outlives_loop and {*self._users[op.result]} <= {label}:
                self._named[op.result] = free.pop()
            target = self._register(op.result)
            self._sizes[target] = max(self._sizes[target], op.type.size + op.subject.size * (op.name == "alloca"))
            if not op.result:
                free.append(self._named.pop(""))
            block.steps.append(Step(*self._computes(op), sources, target, outlives_loop))
        block.operands, block.returns = tuple(map(self._source, last.operands)), last.name == "ret"
        for target_label in last.words:
            phis = [op for op in self._function.blocks[target_label] if op.name == "phi"]
            block.targets.append((target_label, tuple(self._source(op.operands[op.words.index(label)]) for op in phis)))
        return block

    def _computes(self, op: Instruction) -> tuple[Compute, Compute]:
        meaning = instructions.CALL if self._is_defined(op.name) else instructions.meaning_of(op.name)
        if meaning.is_arithmetic and self._function.flushes_subnormals:
            unflushed = [_is_float32(type) and not self._is_flushed(value) for type, value in op.operands]
            meaning = meaning.flushing(unflushed, _is_float32(op.type))
            self._flushed.add(op.result)
        return meaning.bind(op)

    def _is_flushed(self, value: object) -> bool:
        return isinstance(value, str) and value in self._flushed

    def _outlives_loop(self, name: str, label: str) -> bool:
        loops = self._loops[label]
        return bool(loops) and any(loops[-1] not in self._loops.get(user, loops) for user in self._users[name])

    def _register(self, name: str) -> int:
        if name not in self._named:
            self._named[name] = len(self._registers)
            self._registers.append(())
        return self._named[name]

    def _source(self, operand: Operand) -> int:
        if isinstance(operand.value, str) and operand.value[0] == "%":
            return self._register(operand.value)
        value = self._constant(operand)
        if id(value) not in self._constants:
            self._constants[id(value)] = len(self._registers)
            self._registers.append(value)
        return self._constants[id(value)]

    def _constant(self, operand: Operand) -> Value:
        value = operand.value
        if isinstance(value, Instruction):
            compute = functools.partial(instructions.meaning_of(value.name).function, value)
            folded: Value = compute(*map(self._constant, value.operands))
            return folded
        if isinstance(value, str):
            self._variables.add(value)
            return self._address_of(value)
        return value


def _is_float32(type: object) -> bool:
    return isinstance(type, Simple) and type.is_float and type.bits == 32
