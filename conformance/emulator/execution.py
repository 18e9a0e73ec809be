"""Executes a launch. All lanes of many workgroups take each step together, and those that branch elsewhere wait.

Idle lanes compute along, on whatever their registers hold. They touch no memory, and nothing uses their results.
Where the waves of a workgroup stop at different barriers, the frame splits, and the parts take turns between barriers.
"""

import copy
import functools
import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from conformance.emulator.async_loads import AsyncLoads
from conformance.emulator.barriers import Barriers
from conformance.emulator.decoding import Block, Routine, Step, decode
from conformance.emulator.ir import flow
from conformance.emulator.ir.folding import fold
from conformance.emulator.ir.parser import Module
from conformance.emulator.lanes import Lanes, Launch
from conformance.emulator.memory import Memory, Region, pointer_to
from conformance.emulator.stops import Caught, Hazard
from conformance.emulator.storage import Origins, Storage, Whereabouts
from conformance.emulator.values import Value, choose, joined, parts, tainted
from conformance.model.arrays import Array

_SHARED_SPACE = 3
_MOST_LANES = 16384  # with more, numpy's overhead is long since paid, and the arrays leave the cache
_MOST_BYTES = 64 << 20

Argument = tuple[Region, int] | Array  # a buffer and an offset in it, or a number


class Kernels:
    """Those of one module."""

    def __init__(self, ir: str) -> None:
        self._module = Module(ir)
        self._addresses = {name: pointer_to(n + 1) for n, name in enumerate(self._module.globals)}
        self._variable = functools.cache(self._module.variable)
        self.routine = functools.cache(self._decode)

    def __contains__(self, name: str) -> bool:
        return name in self._module.functions

    def launch(self, launch: Launch, arguments: Sequence[Argument], origins: Origins) -> None:
        routine, groups = self.routine(launch.kernel), math.prod(launch.grid)
        together = max(1, min(_MOST_LANES, _MOST_BYTES // (routine.bytes_per_lane + 1)) // launch.width)
        for first in range(0, groups, together):
            lanes = Lanes(launch, range(first, min(first + together, groups)))
            memory = Memory(lanes, origins, self._module.globals, self._region)
            values = [memory.add(*argument) if isinstance(argument, tuple) else argument for argument in arguments]
            with np.errstate(all="ignore"):
                Machine(lanes, memory, self.routine).run(routine, values)

    def _decode(self, name: str) -> Routine:
        return decode(fold(self._module.function(name)), self._addresses.__getitem__, self.__contains__)

    def _region(self, memory: Memory, name: str) -> Region:
        space, size, content = self._variable(name)
        if space == _SHARED_SPACE:
            return memory.shared(Whereabouts(f"the shared array {name}", size or memory.lanes.launch.shared_bytes))
        return Region(Whereabouts(f"the global {name}", size), Storage(size, content))


class _MustWait(Exception):
    """The active lanes are at a barrier that other waves have yet to reach."""


class Machine:
    """What an instruction can reach beside its operands."""

    def __init__(self, lanes: Lanes, memory: Memory, routine: Callable[[str], Routine]) -> None:
        self.lanes, self.memory, self.routine = lanes, memory, routine
        self.block = ""
        self.doubt: Array | None = None  # for each lane, the taint of the branches that brought it here
        self.async_loads = AsyncLoads(lanes)
        self._barriers = Barriers(lanes, memory)
        self._depth = 0  # of calls

    def run(self, kernel: Routine, arguments: Sequence[Value]) -> None:
        frames = [_Frame(self, kernel, arguments)]
        try:
            while frames := [part for frame in frames for part in frame.run_to_barrier()]:
                self._barriers.release(frame.everyone for frame in frames)
        except Caught as caught:
            raise self._barriers.cause_of(caught) from None
        self._barriers.finish()

    def call(self, name: str, arguments: Sequence[Value]) -> Value:
        state = self.lanes.active, self.block, self.doubt
        self._depth += 1
        result = _Frame(self, self.routine(name), arguments).run()
        self._depth -= 1
        self.lanes.active, self.block, self.doubt = state
        return result

    def barrier(self) -> None:
        if self._barriers.arrive(self.block, in_call=self._depth > 0):
            raise _MustWait


class _Frame:
    def __init__(self, machine: Machine, routine: Routine, arguments: Sequence[Value]) -> None:
        machine.memory.make_variables(routine.variables)
        self._machine, self._routine = machine, routine
        self._registers = [*arguments, *routine.registers[len(arguments) :]]
        self.everyone = machine.lanes.active
        # At each block, the lanes that came by each edge, with the values of its phis.
        self._waiting: dict[str, list[tuple[Array, list[Value]]]] = {routine.order[0].label: [(self.everyone, [])]}
        self._doubts: dict[str | None, Array | None] = {None: machine.doubt}  # each until the block where it ends
        self._result: Value = ()
        self._next_stop = 0
        self._unfinished: tuple[Block, Iterator[Step]] | None = None  # the block that it is in, and its further steps

    def run(self) -> Value:
        """From where it last stopped."""
        machine, order = self._machine, self._routine.order
        if self._unfinished:
            machine.lanes.active, machine.block = self.everyone, self._unfinished[0].label
            machine.doubt = joined(self._doubts.values())
            self._finish_block(*self._unfinished)
        while self._waiting:
            label, then, otherwise = order[self._next_stop]
            self._next_stop = then if label in self._waiting else otherwise
            if label in self._waiting:
                self._enter(block := self._routine.blocks[label])
                self._finish_block(block, iter(block.steps))
        return self._result

    def run_to_barrier(self) -> Iterator["_Frame"]:
        """Until each lane has ended or waits at a barrier. Yields a frame for each set of lanes that wait together."""
        while self._waiting or self._unfinished:
            try:
                self.run()
            except _MustWait:
                part = copy.copy(self)
                part._registers, part._doubts, part._waiting = self._registers.copy(), self._doubts.copy(), {}
                part.everyone = self._machine.lanes.active
                self.everyone, self._unfinished = self.everyone & ~part.everyone, None
                yield part

    def _finish_block(self, block: Block, steps: Iterator[Step]) -> None:
        machine, registers, memory = self._machine, self._registers, self._machine.memory
        self._unfinished = block, steps
        for clean, tracking, sources, target, outlives_loop in steps:
            value = (tracking if memory.has_taint else clean)(machine, *[registers[n] for n in sources])
            registers[target] = self._merged(value, target) if outlives_loop else value
        self._unfinished = None
        self._leave(block)

    def _enter(self, block: Block) -> None:
        machine = self._machine
        (active, values), *others = self._waiting.pop(block.label)
        for lanes, theirs in others:
            active, values = (
                active | lanes,
                [choose(lanes[:, None], *pair) for pair in zip(theirs, values, strict=True)],
            )
        machine.lanes.active = self.everyone if others and (active == self.everyone).all() else active
        machine.block = block.label
        if machine.memory.has_taint:
            if (ending := self._doubts.pop(block.label, None)) is not None:
                self._doubts[block.label] = rest if (rest := ending * ~active[:, None]).any() else None
            machine.doubt = joined(self._doubts.values())
        for (target, outlives_loop), value in zip(block.phis, values, strict=True):
            self._registers[target] = self._merged(value, target) if outlives_loop else value

    def _merged(self, value: Value, target: int) -> Value:
        active, old = self._machine.lanes.active, self._registers[target]
        value = tainted(value, self._machine.doubt)
        return value if active is self.everyone or old is _UNSET else choose(active[:, None], value, old)

    def _leave(self, block: Block) -> None:
        machine, operands = self._machine, [self._registers[n] for n in block.operands]
        active = machine.lanes.active
        if not block.targets:
            if not block.returns:
                cause = "LLVM found that the code which it was given has no defined result there"
                where = f"{machine.lanes.describe(active.argmax())} reached `unreachable` in block {block.label}"
                raise Caught(Hazard.UNREACHABLE, f"{where}: {cause}")
            for value in (tainted(value, machine.doubt) for value in operands):
                self._result = value if self._result is _UNSET else choose(active[:, None], value, self._result)
            return None
        if not operands:
            return self._go(active, *block.targets[0])
        value, origin = parts(operands[0])
        if origin is not None and (origin := origin * active[:, None]).any():
            until = flow.meeting_point(self._routine.successors, block.label)
            self._doubts[until] = joined([self._doubts.get(until), origin])
            machine.doubt = joined(self._doubts.values())
        for case, target in zip(operands[1:], block.targets[1:], strict=True):
            chosen = (value == case)[:, 0]
            if not (rest := chosen[:0] if len(chosen) == 1 and chosen[0] else active & ~chosen).any():
                return self._go(active, *target)
            if (going := active & chosen).any():
                self._go(going, *target)
                active = rest
        return self._go(active, *block.targets[0])

    def _go(self, lanes: Array, label: str, sources: Sequence[int]) -> None:
        values = [tainted(self._registers[n], self._machine.doubt) for n in sources]
        self._waiting.setdefault(label, []).append((lanes, values))


_UNSET = ()
