"""Folds sequences of instructions that mean one thing.

A chain of insertelement, extractelement and shufflevector becomes one `rearrange`. MLIR's vectors of several dimensions
leave such chains by the thousand, and each link would copy the whole vector. The two halves of a split barrier become
one barrier.
"""

import collections
from collections.abc import Hashable

import numpy as np

from conformance.emulator.ir.literals import literal
from conformance.emulator.ir.parser import Function, Instruction, Operand
from conformance.emulator.ir.types import Simple
from conformance.emulator.native.arrays import Arrangement

_Pick = tuple[Operand, int]  # an element of an operand


def fold(function: Function) -> Function:
    operands = (operand for block in function.blocks.values() for op in block for operand in op.operands)
    uses = collections.Counter(value for _, value in operands if isinstance(value, str))
    blocks = {label: _join_barriers(_fold_chains(block, uses)) for label, block in function.blocks.items()}
    return function._replace(blocks=blocks)


def _join_barriers(block: list[Instruction]) -> list[Instruction]:
    """Halves that are apart stay as they are, and are not modelled."""
    joined: list[Instruction] = []
    for op in block:
        if _is_half(op, "wait") and joined and _is_half(joined[-1], "signal"):
            joined[-1] = Instruction("llvm.amdgcn.s.barrier")
        else:
            joined.append(op)
    return joined


def _is_half(op: Instruction, half: str) -> bool:
    """Of the workgroup's barrier, whose number is -1."""
    return op.name == f"llvm.amdgcn.s.barrier.{half}" and not np.invert(np.asarray(op.operands[0].value)).any()


def _fold_chains(block: list[Instruction], uses: collections.Counter[str]) -> list[Instruction]:
    ends: dict[str, list[_Pick]] = {}  # of the chains so far
    absorbed = set()

    def elements(operand: Operand) -> list[_Pick]:
        if isinstance(operand.value, str) and operand.value in ends and uses[operand.value] == 1:
            absorbed.add(operand.value)
            return ends.pop(operand.value)
        assert isinstance(operand.type, Simple)
        return [(operand, n) for n in range(operand.type.count)]

    for op in block:
        if op.name.endswith(("element", "shufflevector")) and isinstance(indices := op.operands[-1].value, np.ndarray):
            assert isinstance(op.type, Simple)
            scalar = Simple(op.type.dtype, op.type.bits, 1, op.type.is_float, op.type.space)
            poison = Operand(scalar, literal(scalar, "poison")), 0
            picks = [pick for operand in op.operands[:-1] for pick in elements(operand)]
            if op.name != "insertelement":
                picks = [picks[n] if n < len(picks) else poison for n in indices[0].tolist()]
            else:
                index, element = int(indices[0, 0]), picks.pop()
                picks[index : index + 1] = [element] * (index < len(picks))
            ends[op.result] = picks
    return [_rearrange(op, ends[op.result]) if op.result in ends else op for op in block if op.result not in absorbed]


def _rearrange(op: Instruction, picks: list[_Pick]) -> Instruction:
    sources: dict[Hashable, tuple[int, Operand]] = {}
    columns = []
    for operand, column in picks:
        key = operand.value if isinstance(operand.value, str) else id(operand.value)
        columns.append((sources.setdefault(key, (len(sources), operand))[0], column))
    operands = tuple(operand for _, operand in sources.values())
    return Instruction("rearrange", op.type, operands, op.result, arrangement=Arrangement(columns))
