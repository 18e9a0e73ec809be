"""Encodes a builder's nodes for the engine. It drops the unused nodes, and allocates registers to the others."""

import collections
import ctypes
from typing import NamedTuple

import numpy as np

from conformance.emulator.builder import Block, Node, OpBuilder, reg_bits
from conformance.emulator.native.library import OP, engine_library
from conformance.model.tensor import Array


class Code(NamedTuple):
    ops: Array
    details: Array
    constants: Array  # the initial bytes of the first registers
    registers_size: int  # in bytes, for one wave


def assemble(b: OpBuilder) -> Code:
    nodes = [node for block in b.blocks for node in block.nodes]
    first_assignments = _mark_uses(nodes)
    registers = _RegisterAllocator(b, nodes)
    constants = registers.allocate_constants()
    for variable, position in first_assignments.items():
        registers.reserve_variable(variable, position)
    kept: list[Node] = []
    starts, position = {}, 0
    for block in b.blocks:
        starts[block] = len(kept)
        for node in block.nodes:
            if node.has_effect or node.last_use >= 0:
                registers.allocate(node, position)
                kept.append(node)
            registers.advance(position)
            position += 1
    return Code(*_encode(kept, starts), constants, registers.size)


def _mark_uses(nodes: list[Node]) -> dict[Node, int]:
    """Sets `last_use` of each node that is needed. Returns the position of each variable's first assignment."""
    first_assignments = {}
    for position in reversed(range(len(nodes))):
        node = nodes[position]
        if node.has_effect or node.last_use >= 0:
            for arg in node.args:
                if arg.last_use < 0:
                    arg.last_use = position
                if arg.name == "variable":
                    first_assignments[arg] = position
    return first_assignments


class _RegisterAllocator:
    """Linear scan. A result never shares a register with an operand, which lets the C compiler vectorize."""

    def __init__(self, b: OpBuilder, nodes: list[Node]) -> None:
        self._builder, self._nodes = b, nodes
        self.size = 0
        self._free: dict[int, list[int]] = collections.defaultdict(list)  # registers, by size
        self._starting: dict[int, list[Node]] = collections.defaultdict(list)  # variables, by position
        self._ending: dict[int, list[tuple[int, int]]] = collections.defaultdict(list)  # sizes and registers
        self._loops: dict[object, range] = {}
        position = 0
        for block in b.blocks:
            positions = range(position, position := position + len(block.nodes))
            for loop in block.loops:
                self._loops[loop] = range(self._loops.get(loop, positions).start, positions.stop)

    def allocate_constants(self) -> Array:
        b = self._builder
        (zero_key, zero), *others = b.constants.items()
        fixed = [(zero_key, node) for node in (zero, *b.thread_ids)]  # the engine fills in the thread ids
        rows = []
        for (bits, value), node in (*fixed, *((key, node) for key, node in others if node.last_use >= 0)):
            size = reg_bits(bits) // 8
            lanes = (value,) if isinstance(value, int) else value
            rows.append(b"".join(each.to_bytes(size, "little") for each in lanes) * (b.wave_size // len(lanes)))
            node.register, self.size = self.size, self.size + len(rows[-1])
        return np.frombuffer(b"".join(rows), np.uint8)

    def reserve_variable(self, variable: Node, position: int) -> None:
        """A variable that is read after a loop is live in all of the loop, since some lanes may leave early."""
        loops = (self._loops[loop] for loop in self._nodes[position].block.loops)
        start = next((loop.start for loop in loops if variable.last_use >= loop.stop), position)
        self._starting[start].append(variable)

    def allocate(self, node: Node, position: int) -> None:
        for result in [node] if node.bits else node.results:
            self._take(result, position)

    def advance(self, position: int) -> None:
        """Frees the registers that die at `position`, and allocates the variables that are live from the next."""
        for size, register in self._ending.pop(position, ()):
            self._free[size].append(register)
        for variable in self._starting.pop(position + 1, ()):
            self._take(variable, position)

    def _take(self, node: Node, position: int) -> None:
        size = max(node.bits, reg_bits(node.bits)) * self._builder.wave_size // 8
        if free := self._free[size]:
            node.register = free.pop()
        else:
            node.register, self.size = self.size, self.size + size
        end = max(node.last_use, position)
        for loop in self._nodes[end].block.loops:  # a value from outside a loop is needed in every iteration
            if self._loops[loop].start > position:
                end = self._loops[loop].stop - 1
                break
        self._ending[end].append((size, node.register))


def _encode(nodes: list[Node], starts: dict[Block, int]) -> tuple[Array, Array]:
    lengths = collections.Counter(node.block.number for node in nodes)
    engine, names = engine_library(), {node.name for node in nodes}
    addresses = {name: ctypes.cast(engine[name], ctypes.c_void_p).value for name in names}
    ops = []
    details: list[int] = []
    for index, node in enumerate(nodes):
        x, y, d = node.x, node.y, node.register
        if node.details:
            x = len(details)
            details += [each if isinstance(each, int) else each.register for each in node.details]
        if isinstance(y, Block):
            y = starts[y] - index
        if node.name == "enter":
            d = lengths[node.block.number]
        operands = [arg.register for arg in node.args[:3]] + [0] * (3 - len(node.args))
        ops.append((addresses[node.name], x, y, node.taint, d, *operands))
    return np.array(ops, OP), np.array(details, np.int64)
