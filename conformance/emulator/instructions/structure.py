"""Instructions that select and rearrange values, call, or do nothing that the emulator can observe."""

import sys
from typing import TYPE_CHECKING

import numpy as np

from conformance.emulator.instructions.meaning import Meaning, elementwise, moves, operand_type, result_type, sees_taint
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.values import Value, choose, parts, reinterpreted, tainted
from conformance.model.arrays import Array

if TYPE_CHECKING:
    from conformance.emulator.execution import Machine


def call(machine: "Machine", op: Instruction, *arguments: Value) -> Value:
    return machine.call(op.name, arguments)


CALL = Meaning(call, takes_machine=True, sees_taint=True)


@sees_taint(
    *("fence", "llvm.assume", "llvm.lifetime.*", "llvm.experimental.noalias.scope.decl", "llvm.amdgcn.sched.*"),
    *("llvm.amdgcn.s.setprio", "llvm.amdgcn.iglp.opt", "llvm.amdgcn.wave.barrier"),
    "llvm.nvvm.bar.warp.sync",
)
def nothing(op: Instruction, *_: Value) -> Value:
    return ()


@sees_taint("freeze", "addrspacecast")
def same(op: Instruction, x: Value) -> Value:
    return x


@sees_taint("select")
def select(op: Instruction, condition: Value, yes: Value, no: Value) -> Value:
    chosen, origin = parts(condition)
    return tainted(choose(chosen, yes, no), origin)


@moves("bitcast")
def bitcast(op: Instruction, x: Array) -> Array:
    return reinterpreted(x, operand_type(op), result_type(op))


@elementwise("llvm.stepvector")
def stepvector(op: Instruction) -> Array:
    return np.arange(result_type(op).count).astype(result_type(op).dtype)[None]


@moves("rearrange", operands=range(sys.maxsize))
def rearrange(op: Instruction, *sources: Array) -> Array:
    """What `ir/folding.py` makes of shufflevector, and of the two below where their index is a constant."""
    assert op.arrangement
    return op.arrangement(*sources)


@moves("extractelement")
def extractelement(op: Instruction, vector: Array, index: Array) -> Array:
    return np.take_along_axis(vector, np.minimum(index.astype(np.uint64), vector.shape[1] - 1).astype(int), axis=1)


@moves("insertelement", operands=(0, 1))
def insertelement(op: Instruction, vector: Array, element: Array, index: Array) -> Array:
    return np.where(np.arange(vector.shape[1]) == index, element, vector)


@sees_taint("aggregate")
def aggregate(op: Instruction, *members: Value) -> Value:
    """What the parser makes of a constant struct or array, whose members may be addresses."""
    return members


@sees_taint("extractvalue")
def extractvalue(op: Instruction, aggregate: Value) -> Value:
    for index in op.words:
        assert isinstance(aggregate, tuple)
        aggregate = aggregate[int(index)]
    return aggregate


@sees_taint("insertvalue")
def insertvalue(op: Instruction, aggregate: Value, member: Value) -> Value:
    def inserted(within: Value, indices: tuple[str, ...]) -> Value:
        if not indices:
            return member
        assert isinstance(within, tuple)
        n = int(indices[0])
        return (*within[:n], inserted(within[n], indices[1:]), *within[n + 1 :])

    return inserted(aggregate, op.words)
