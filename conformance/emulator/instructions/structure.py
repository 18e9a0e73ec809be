"""Instructions that select and rearrange values, or do nothing that the emulator can observe."""

import functools

from conformance.emulator.instructions.meaning import Context, result_type, spread, whole
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import Simple
from conformance.emulator.values import Value, each_node, from_bits, made_of, nodes_of


@whole(
    *("llvm.lifetime.*", "llvm.experimental.noalias.scope.decl", "llvm.amdgcn.sched.*"),
    *("llvm.amdgcn.s.setprio", "llvm.amdgcn.iglp.opt", "llvm.amdgcn.wave.barrier", "llvm.nvvm.bar.warp.sync"),
)
def nothing(b: Context, op: Instruction, *_: Value) -> None:
    pass


@whole("llvm.assume")
def assume(b: Context, op: Instruction, condition: Value) -> None:
    if condition[0].value != 1:
        b.effect("assume", condition[0], x=b.block.number)


@whole("freeze")
def freeze(b: Context, op: Instruction, x: Value) -> Value:
    return x


@whole("select")
def select(b: Context, op: Instruction, condition: Value, yes: Value, no: Value) -> Value:
    return [each_node(functools.partial(b.select, each), *choices) for each, *choices in spread([condition, yes, no])]


@whole("bitcast")
def bitcast(b: Context, op: Instruction, x: Value) -> Value:
    source, target = op.operands[0].type, result_type(op)
    return x if isinstance(source, Simple) and source.bits == target.bits else from_bits(b, [*nodes_of(x)], target)


@whole("llvm.stepvector")
def stepvector(b: Context, op: Instruction) -> Value:
    return [b.constant(result_type(op).bits, n) for n in range(result_type(op).count)]


@whole("shufflevector")
def shufflevector(b: Context, op: Instruction, first: Value, second: Value, mask: Value) -> Value:
    both, poison = first + second, each_node(lambda node: b.undefined(node.bits), first[0])
    return [both[index.value] if index.value < len(both) else poison for index in mask]


@whole("extractelement")
def extractelement(b: Context, op: Instruction, vector: Value, index: Value) -> Value:
    if (known := index[0].value) is not None:
        return [vector[known]] if known < len(vector) else made_of(op.type, b.undefined)
    element, position = vector[-1], b.resize(index[0], max(index[0].bits, 32))
    for n, candidate in enumerate(vector[:-1]):
        element = each_node(functools.partial(b.select, b.compare("eq", position, n)), candidate, element)
    return [element]


@whole("insertelement")
def insertelement(b: Context, op: Instruction, vector: Value, element: Value, index: Value) -> Value:
    if (known := index[0].value) is not None:
        return vector[:known] + element + vector[known + 1 :] if known < len(vector) else vector
    position = b.resize(index[0], max(index[0].bits, 32))
    return select(b, op, [b.compare("eq", position, n) for n in range(len(vector))], element, vector)


@whole("aggregate")
def aggregate(b: Context, op: Instruction, *members: Value) -> Value:
    """What the parser makes of a constant struct or array, whose members may be addresses."""
    return list(members)


@whole("extractvalue")
def extractvalue(b: Context, op: Instruction, aggregate: Value) -> Value:
    for index in op.words:
        aggregate = aggregate[int(index)]
    return aggregate


@whole("insertvalue")
def insertvalue(b: Context, op: Instruction, aggregate: Value, member: Value) -> Value:
    def inserted(within: Value, indices: tuple[str, ...]) -> Value:
        if not indices:
            return member
        n = int(indices[0])
        return [*within[:n], inserted(within[n], indices[1:]), *within[n + 1 :]]

    return inserted(aggregate, op.words)
