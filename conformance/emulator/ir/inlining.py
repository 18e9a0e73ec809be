"""Replaces each call of one of the module's own functions by that function's blocks."""

import dataclasses
import itertools

from conformance.emulator.ir.parser import Function, Instruction, Module, Operand
from conformance.emulator.ir.types import VOID
from conformance.emulator.stops import not_modelled

_Blocks = dict[str, list[Instruction]]


def inlined(module: Module, name: str, callers: tuple[str, ...] = ()) -> Function:
    if name in callers:
        raise not_modelled("a recursive call")
    function, numbers = module.function(name), itertools.count()
    blocks: _Blocks = {}
    last_parts = {}  # of the blocks that a call splits
    for label, body in function.blocks.items():
        part = blocks[label] = []
        for op in body:
            if op.name not in module.functions:
                part.append(op)
                continue
            suffix = f".in.{name}.{next(numbers)}"
            after = last_parts[label] = f"%after{suffix}"
            copy, results = _copied(inlined(module, op.name, (*callers, name)), op, suffix, after)
            part.append(Instruction("switch", words=(next(iter(copy)),)))
            part = [Instruction("phi", op.type, tuple(results.values()), op.result, tuple(results))] * (op.type != VOID)
            blocks |= {**copy, after: part}
    for label in function.blocks if last_parts else ():
        for op in blocks[label]:
            op.words = tuple(last_parts.get(word, word) for word in op.words) if op.name == "phi" else op.words
    return function._replace(blocks=blocks)


def _copied(callee: Function, call: Instruction, suffix: str, after: str) -> tuple[_Blocks, dict[str, Operand]]:
    """Its blocks under new names, and what each of them returns."""
    arguments = {str(name): argument for (_, name), argument in zip(callee.parameters, call.operands, strict=True)}

    def renamed(operand: Operand) -> Operand:
        if not isinstance(operand.value, str) or operand.value[0] != "%":
            return operand
        return arguments.get(operand.value) or Operand(operand.type, operand.value + suffix)

    blocks: _Blocks = {}
    results: dict[str, Operand] = {}
    for label, body in callee.blocks.items():
        *start, last = (
            dataclasses.replace(
                op,
                operands=tuple(map(renamed, op.operands)),
                result=op.result and op.result + suffix,
                words=tuple(word + suffix if word[0] == "%" else word for word in op.words),
            )
            for op in body
        )
        if last.name == "ret":
            if last.operands:
                results[label + suffix] = last.operands[0]
            last = Instruction("switch", words=(after,))
        blocks[label + suffix] = [*start, last]
    return blocks, results
