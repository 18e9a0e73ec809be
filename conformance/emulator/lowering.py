"""Turns a kernel's IR into the engine's code, once for all its launches. `instructions/` has the meanings."""

import functools
from typing import NamedTuple

import numpy as np

from conformance.emulator import instructions
from conformance.emulator.archs import Arch
from conformance.emulator.code import bits
from conformance.emulator.code.assembler import Code, assemble
from conformance.emulator.code.builder import Block, Node
from conformance.emulator.instructions.meaning import Context, Region
from conformance.emulator.ir import flow
from conformance.emulator.ir.inlining import inlined
from conformance.emulator.ir.parser import Constant, Instruction, Module, Operand
from conformance.emulator.ir.types import Simple, Type
from conformance.emulator.native.structs import FIRST_ARGUMENT, MOST_UNIFORMS, Space
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Value, each_node, from_bits, from_nodes, made_of, nodes_of, widths

_SHARED_SPACE = 3


class Program(NamedTuple):
    code: Code
    parameters: list[Simple]
    regions: list[Region]  # by number
    labels: list[str]  # of the blocks, by number
    requirements: list[str]
    smallest_store: int  # the bytes of the smallest element that it may store to global memory
    has_global_atomics: bool


def lower(module: Module, arch: Arch, wave_size: int, kernel: str) -> Program:
    return _Lowering(module, kernel, arch, wave_size).program()


class _Lowering:
    def __init__(self, module: Module, kernel: str, arch: Arch, wave_size: int) -> None:
        self._module, self._function = module, inlined(module, kernel)
        self._b = b = Context(arch, wave_size, self._function.flushes_subnormals)
        successors = {label: body[-1].words for label, body in self._function.blocks.items()}
        order = flow.schedule(successors)
        self._stops, loops = flow.flattened(order), flow.loops_around(order)
        self._blocks = {stop.label: Block(b, n, loops[stop.label]) for n, stop in enumerate(self._stops)}
        self._meeting_points = flow.meeting_points({label: successors[label] for label in self._blocks})
        self._values: dict[str, Value] = {}
        self._constants: dict[tuple[int, int | None], tuple[object, Value]] = {}
        self._outliving = self._find_outliving()
        self._kept: dict[str, Value] = {}
        self._phis = {label: [op for op in self._function.blocks[label] if op.name == "phi"] for label in self._blocks}
        for label, phis in self._phis.items():
            for op in phis:
                self._values[op.result] = made_of(op.type, functools.partial(b.variable, block=self._blocks[label]))

    def program(self) -> Program:
        b = self._b
        places = [*self._blocks.values(), Block(b, len(self._blocks), ())]
        parameters: list[Simple] = []
        for number, (label, then, otherwise) in enumerate(self._stops):
            b.start(places[number])
            b.effect("enter", x=number, y=places[otherwise])
            if number == 0:
                parameters = self._read_parameters()
            self._lower_block(label)
            if then != number + 1:
                b.effect("jump", x=number, y=places[then])
        b.start(places[-1])
        b.effect("end_wave")
        return Program(
            assemble(b),
            parameters,
            b.regions,
            list(self._blocks),
            b.requirements,
            b.smallest_store,
            b.has_global_atomics,
        )

    def _find_outliving(self) -> dict[str, object]:
        """The values that lanes need after they have left the loop that computes them, each with that loop."""
        blocks = self._function.blocks
        homes = {
            op.result: block.loops[-1] for label, block in self._blocks.items() if block.loops for op in blocks[label]
        }
        outliving = {}
        for label in self._blocks if homes else ():
            for op in blocks[label]:
                for n, (_, name) in enumerate(op.operands):
                    user = self._blocks.get(op.words[n] if op.name == "phi" else label)  # a phi reads on its edge
                    if isinstance(name, str) and name in homes and user and homes[name] not in user.loops:
                        outliving[name] = homes[name]
        return outliving

    def _read_parameters(self) -> list[Simple]:
        b, types = self._b, []
        for position, (type, name) in enumerate(self._function.parameters):
            if not isinstance(type, Simple) or type.size > 8 or FIRST_ARGUMENT + position >= MOST_UNIFORMS:
                raise not_modelled("a kernel argument of more than 8 bytes, or hundreds of them,")
            slot = b.uniform(64, FIRST_ARGUMENT + position)
            if type.space is None:
                self._values[str(name)] = from_bits(b, [slot], type)
            else:
                region = Region(Space.GLOBAL, "", binding=position, is_read_only=name in self._function.read_only)
                self._values[str(name)] = [b.pointer_to(region, type, slot)]
            types.append(type)
        return types

    def _lower_block(self, label: str) -> None:
        *body, last = self._function.blocks[label]
        for op in body:
            if op.name != "phi":
                self._values[op.result] = self._apply(op)
            if op.result in self._outliving:
                self._kept[op.result] = each_node(self._keep, self._values[op.result])
        if last.name == "unreachable":
            self._b.effect("reach_unreachable", x=self._b.block.number)
        elif last.name == "switch":
            self._branch(label, last)

    def _apply(self, op: Instruction) -> Value:
        return instructions.meaning_of(op.name)(self._b, op, *map(self._value, op.operands))

    def _keep(self, node: Node) -> Node:
        """Later rounds of the loop overwrite the node's own register, in all lanes."""
        if self._b.block.loops[-1] not in node.block.loops:
            return node
        self._b.assign(variable := self._b.variable(node.bits), node)
        return variable

    def _branch(self, label: str, switch: Instruction) -> None:
        b, (default, *targets) = self._b, switch.words
        meeting = self._blocks[point].number if (point := self._meeting_points[label]) else -1
        compare = instructions.meaning_of("icmp")
        for case, target in zip(switch.operands[1:], targets, strict=True):
            subject, constant = self._value(switch.operands[0]), self._value(case)
            if constant[0] is not b.constant(1, 1):
                subject = compare(b, Instruction("icmp", operands=(case, case), words=("eq",)), subject, constant)
            b.effect("branch", subject[0], x=meeting)
            self._go(label, target)
        self._go(label, default)

    def _go(self, label: str, target: str) -> None:
        """The phis of a block take their values together, so one that another reads is copied first."""
        b, phis = self._b, self._phis[target]
        variables = [node for op in phis for node in nodes_of(self._values[op.result])]
        sources = [node for op in phis for node in nodes_of(self._value(op.operands[op.words.index(label)]))]
        overwritten = set(variables)
        pairs = [(to, b.copy(of) if of in overwritten else of) for to, of in zip(variables, sources, strict=True)]
        for variable, source in pairs:
            b.assign(variable, source)
        b.effect("go", x=self._blocks[target].number)

    def _value(self, operand: Operand) -> Value:
        """The engine would read a register of the wrong width as other lanes' numbers, and give wrong results."""
        type, value = operand.type, self._unchecked_value(operand)
        if isinstance(type, Simple) and [node.bits for node in nodes_of(value[0])] != widths(type):
            raise not_modelled(f"{operand.value}, which is defined with one type and used with another,")
        return value

    def _unchecked_value(self, operand: Operand) -> Value:
        type, value = operand
        if isinstance(value, Instruction):
            return self._apply(value)
        if not isinstance(value, str):
            key = id(value), type.space if isinstance(type, Simple) else None
            if key not in self._constants:
                self._constants[key] = value, self._constant(type, value)  # holding it keeps its id taken
            return self._constants[key][1]
        if value in self._kept and self._outliving[value] not in self._b.block.loops:
            return self._kept[value]
        if value[0] == "@" and value not in self._values:
            assert isinstance(type, Simple)
            self._values[value] = [self._b.pointer_to(self._region_of(value), type)]
        return self._values[value]

    def _constant(self, type: Type, value: Constant) -> Value:
        b = self._b
        if not isinstance(type, Simple):
            return [self._constant(*pair) for pair in zip(type.members, value, strict=True)]
        assert isinstance(value, np.ndarray)
        numbers = (value.view(f"u{value.itemsize}") if type.is_float else value)[0].tolist()
        if type.space is not None:  # it points into no region
            return [b.pointer_to(None, type, b.constant(64, number)) for number in numbers]
        if type.bits <= 64:
            return [b.constant(type.bits, number) for number in numbers]
        return from_nodes(
            type, bits.regrouped(b, [b.constant(type.bits, n) for n in numbers], widths(type) * type.count)
        )

    def _region_of(self, name: str) -> Region:
        space, size, content = self._module.variable(name)
        if space == _SHARED_SPACE:
            return Region(Space.SHARED, f"the shared array {name}", size)
        return Region(Space.GLOBAL, f"the global {name}", size, content)
