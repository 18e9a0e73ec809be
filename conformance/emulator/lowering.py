"""Lowers a kernel's LLVM IR to the engine's code, once for all its launches.

This module lowers control flow, phis and constants, and calls a handler in `instructions/` for everything else.
"""

import functools
from typing import NamedTuple

from conformance.emulator import control_flow
from conformance.emulator.archs import Arch
from conformance.emulator.assembler import Code, assemble
from conformance.emulator.builder import Block, Node, OpBuilder, Region
from conformance.emulator.errors import not_modelled
from conformance.emulator.instructions import amdgpu, basic, floats, matrix, memory, nvvm  # noqa: F401 (the handlers)
from conformance.emulator.instructions.handlers import handler_for
from conformance.emulator.llvm_ir import Constant, Instruction, LlvmModule, Operand, SimpleType, Type, as_simple
from conformance.emulator.native.library import FIRST_ARGUMENT, MAX_UNIFORMS, MemorySpace
from conformance.emulator.values import Value, from_bits, make_pointer, make_value, map_nodes, nodes_of, widths

_SHARED_SPACE = 3


class LoweredKernel(NamedTuple):
    code: Code
    is_pointer: list[bool]  # for each parameter
    regions: list[Region]  # by number
    labels: list[str]  # of the blocks, by number
    requirements: list[str]
    smallest_store: int  # the size in bytes of the smallest element that the kernel may store to global memory
    has_global_atomics: bool


def lower(module: LlvmModule, arch: Arch, wave_size: int, kernel: str) -> LoweredKernel:
    return _Lowering(module, kernel, arch, wave_size).lower()


class _Lowering:
    def __init__(self, module: LlvmModule, kernel: str, arch: Arch, wave_size: int) -> None:
        self._module, self._function = module, control_flow.inline_calls(module, kernel)
        self._b = b = OpBuilder(arch, wave_size, self._function.flushes_subnormals)
        successors = {label: body[-1].words for label, body in self._function.blocks.items()}
        self._schedule = control_flow.schedule(successors)
        self._blocks = {entry.label: Block(b, n, entry.loops) for n, entry in enumerate(self._schedule)}
        self._post_dominators = control_flow.post_dominators({label: successors[label] for label in self._blocks})
        self._values: dict[str, Value] = {}
        self._constants: dict[tuple[int, int | None, Constant], Value] = {}  # by width, address space and bits
        self._live_out = self._find_live_out()
        self._saved: dict[str, Value] = {}  # the copy of each live-out value that is read after its loop
        self._phis = {label: [op for op in self._function.blocks[label] if op.name == "phi"] for label in self._blocks}
        for label, phis in self._phis.items():
            for op in phis:
                self._values[op.result] = make_value(op.type, functools.partial(b.variable, block=self._blocks[label]))

    def lower(self) -> LoweredKernel:
        b = self._b
        blocks = [*self._blocks.values(), Block(b, len(self._blocks), ())]
        for number, (label, _, then, otherwise) in enumerate(self._schedule):
            b.start(blocks[number])
            b.effect("enter", x=number, y=blocks[otherwise])
            if number == 0:
                self._read_parameters()
            self._lower_block(label)
            if then != number + 1:
                b.effect("jump", x=number, y=blocks[then])
        b.start(blocks[-1])
        b.effect("end_wave")
        is_pointer = [as_simple(type).space is not None for type, _ in self._function.parameters]
        stores = b.smallest_store, b.has_global_atomics
        return LoweredKernel(assemble(b), is_pointer, b.regions, list(self._blocks), b.requirements, *stores)

    def _find_live_out(self) -> dict[str, object]:
        """Maps each value that is used after the loop that computes it to that loop."""
        bodies = self._function.blocks
        loop_of = {op.result: at.loops[-1] for label, at in self._blocks.items() if at.loops for op in bodies[label]}
        live_out = {}
        for label in self._blocks if loop_of else ():
            for op in bodies[label]:
                for n, (_, name) in enumerate(op.operands):
                    user = self._blocks.get(op.words[n] if op.name == "phi" else label)  # a phi reads on its edge
                    if isinstance(name, str) and name in loop_of and user and loop_of[name] not in user.loops:
                        live_out[name] = loop_of[name]
        return live_out

    def _read_parameters(self) -> None:
        b = self._b
        for position, (type, name) in enumerate(self._function.parameters):
            if not isinstance(type, SimpleType) or type.size > 8 or FIRST_ARGUMENT + position >= MAX_UNIFORMS:
                raise not_modelled("a kernel argument of more than 8 bytes, or hundreds of them,")
            slot = b.uniform(64, FIRST_ARGUMENT + position)
            if type.space is None:
                self._values[str(name)] = from_bits(b, [slot], type)
            else:
                region = Region(MemorySpace.GLOBAL, "", binding=position, is_read_only=name in self._function.read_only)
                self._values[str(name)] = [make_pointer(b, region, type, slot)]

    def _lower_block(self, label: str) -> None:
        *body, last = self._function.blocks[label]
        for op in body:
            if op.name != "phi":
                self._values[op.result] = self._lower_instruction(op)
            if op.result in self._live_out:
                self._saved[op.result] = map_nodes(self._save_for_exit, self._values[op.result])
        if last.name == "unreachable":
            self._b.effect("reach_unreachable", x=self._b.block.number)
        elif last.name == "switch":
            self._branch(label, last)

    def _lower_instruction(self, op: Instruction) -> Value:
        return handler_for(op.name)(self._b, op, *map(self._value, op.operands))

    def _save_for_exit(self, node: Node) -> Node:
        """Copies a node in the active lanes. Later iterations overwrite the node's own register in all lanes."""
        if self._b.block.loops[-1] not in node.block.loops:
            return node
        self._b.assign(variable := self._b.variable(node.bits), node)
        return variable

    def _branch(self, label: str, switch: Instruction) -> None:
        b, (default, *targets) = self._b, switch.words
        join = self._blocks[point].number if (point := self._post_dominators[label]) else -1
        for case, target in zip(switch.operands[1:], targets, strict=True):
            subject, constant = self._value(switch.operands[0]), self._value(case)
            if constant[0] is not b.constant(1, 1):
                subject = basic.icmp(b, Instruction("icmp", operands=(case, case), words=("eq",)), subject, constant)
            b.effect("branch", subject[0], x=join)
            self._take_edge(label, target)
        self._take_edge(label, default)

    def _take_edge(self, label: str, target: str) -> None:
        """Assigns the target's phis and jumps. Phis are assigned in parallel, so a phi that is read is copied first."""
        b, phis = self._b, self._phis[target]
        variables = nodes_of([self._values[op.result] for op in phis])
        sources = nodes_of([self._value(op.operands[op.words.index(label)]) for op in phis])
        overwritten = set(variables)
        sources = [b.copy(source) if source in overwritten else source for source in sources]
        for variable, source in zip(variables, sources, strict=True):
            b.assign(variable, source)
        b.effect("go", x=self._blocks[target].number)

    def _value(self, operand: Operand) -> Value:
        """Checks the operand's width, since the engine would silently misread a register of another width."""
        type, source = operand
        if isinstance(source, tuple):
            type = as_simple(type)
            if (key := (type.bits, type.space, source)) not in self._constants:
                self._constants[key] = self._constant(type, source)
            return self._constants[key]
        value = self._named_value(type, source) if isinstance(source, str) else self._lower_instruction(source)
        if isinstance(type, SimpleType) and [node.bits for node in nodes_of(value[0])] != widths(type):
            raise not_modelled(f"{source}, which is defined with one type and used with another,")
        return value

    def _named_value(self, type: Type, name: str) -> Value:
        if name in self._saved and self._live_out[name] not in self._b.block.loops:
            return self._saved[name]
        if name[0] == "@" and name not in self._values:
            self._values[name] = [make_pointer(self._b, self._region_of(name), as_simple(type))]
        return self._values[name]

    def _constant(self, type: SimpleType, numbers: Constant) -> Value:
        b = self._b
        if type.space is not None:  # a constant pointer belongs to no region
            return [make_pointer(b, None, type, b.constant(64, number)) for number in numbers]
        elements = [b.constant(type.bits, number) for number in numbers]
        return elements if type.bits <= 64 else from_bits(b, elements, type)

    def _region_of(self, name: str) -> Region:
        space, size, content = self._module.global_variable(name)
        if space == _SHARED_SPACE:
            return Region(MemorySpace.SHARED, f"the shared array {name}", size)
        return Region(MemorySpace.GLOBAL, f"the global {name}", size, content)
