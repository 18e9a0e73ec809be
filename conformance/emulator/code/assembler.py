"""Encodes a builder's nodes for the engine. Nodes that nothing uses are dropped, and the others share registers."""

import collections
from typing import NamedTuple

import numpy as np

from conformance.emulator.code.builder import Block, Builder, Node, container
from conformance.emulator.native.library import address_of
from conformance.emulator.native.structs import OP
from conformance.model.arrays import Array


class Code(NamedTuple):
    ops: Array
    details: Array
    constants: Array  # the bytes of the first registers
    registers_size: int  # for one wave


def assemble(b: Builder) -> Code:
    nodes = [node for block in b.blocks for node in block.nodes]
    first_uses = _mark_uses(nodes)
    registers = _Registers(b, nodes)
    constants = registers.place_constants()
    for variable, position in first_uses.items():
        registers.plan(variable, position)
    kept: list[Node] = []
    starts, position = {}, 0
    for block in b.blocks:
        starts[block] = len(kept)
        for node in block.nodes:
            if node.has_effect or node.last_use >= 0:
                registers.place(node, position)
                kept.append(node)
            registers.release(position)
            position += 1
    return Code(*_encode(kept, starts), constants, registers.size)


def _mark_uses(nodes: list[Node]) -> dict[Node, int]:
    """Sets `last_use` of each node that is needed. Returns the position where each variable is first assigned to."""
    first_uses = {}
    for position in reversed(range(len(nodes))):
        node = nodes[position]
        if node.has_effect or node.last_use >= 0:
            for arg in node.args:
                if arg.last_use < 0:
                    arg.last_use = position
                if arg.name == "variable":
                    first_uses[arg] = position
    return first_uses


class _Registers:
    """Linear scan. A result never shares a register with an operand, which lets the C compiler vectorize."""

    def __init__(self, b: Builder, nodes: list[Node]) -> None:
        self._builder, self._nodes = b, nodes
        self.size = 0
        self._free: dict[int, list[int]] = collections.defaultdict(list)  # by size
        self._starting: dict[int, list[Node]] = collections.defaultdict(list)  # by position
        self._ending: dict[int, list[tuple[int, int]]] = collections.defaultdict(list)
        self._loops: dict[object, range] = {}
        position = 0
        for block in b.blocks:
            positions = range(position, position := position + len(block.nodes))
            for loop in block.loops:
                self._loops[loop] = range(self._loops.get(loop, positions).start, positions.stop)

    def place_constants(self) -> Array:
        b = self._builder
        (first_key, zero), *others = b.constants.items()
        fixed = [(first_key, zero), *((first_key, node) for node in b.thread_ids)]
        rows = []
        for (bits, value), node in (*fixed, *(item for item in others if item[1].last_use >= 0)):
            size = container(bits) // 8
            lanes = (value,) if isinstance(value, int) else value
            rows.append(b"".join(each.to_bytes(size, "little") for each in lanes) * (b.wave_size // len(lanes)))
            node.register, self.size = self.size, self.size + len(rows[-1])
        return np.frombuffer(b"".join(rows), np.uint8)

    def plan(self, variable: Node, position: int) -> None:
        """Lanes that leave a loop early must keep their values while the others go round."""
        loops = (self._loops[loop] for loop in self._nodes[position].block.loops)
        self._starting[next((loop.start for loop in loops if variable.last_use >= loop.stop), position)].append(
            variable
        )

    def place(self, node: Node, position: int) -> None:
        if node.bits:
            self._take(node, position)
        for result in node.results:
            self._take(result, position)

    def release(self, position: int) -> None:
        for size, register in self._ending.pop(position, ()):
            self._free[size].append(register)
        for variable in self._starting.pop(position + 1, ()):
            self._take(variable, position)

    def _take(self, node: Node, position: int) -> None:
        size = max(node.bits, container(node.bits)) * self._builder.wave_size // 8
        if free := self._free[size]:
            node.register = free.pop()
        else:
            node.register, self.size = self.size, self.size + size
        end = max(node.last_use, position)
        for loop in self._nodes[end].block.loops:  # what enters a loop is needed again in its next round
            if self._loops[loop].start > position:
                end = self._loops[loop].stop - 1
                break
        self._ending[end].append((size, node.register))


def _encode(nodes: list[Node], starts: dict[Block, int]) -> tuple[Array, Array]:
    lengths = collections.Counter(node.block.number for node in nodes)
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
        ops.append((address_of(node.name), x, y, node.taint, d, *operands))
    return np.array(ops, OP), np.array(details, np.int64)
