"""Inlines calls, and orders a function's blocks so that divergent lanes reconverge as early as they can."""

import dataclasses
import functools
import itertools
import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from conformance.emulator.errors import not_modelled
from conformance.emulator.llvm_ir import VOID, Function, Instruction, LlvmModule, Operand

_Blocks = dict[str, list[Instruction]]
Successors = Mapping[str, Sequence[str]]
# Labels, ordered so that every branch leads forward, except one to the first label. A nested list is a loop.
_Order = list["str | _Order"]


class ScheduledBlock(NamedTuple):
    """An entry of a schedule. The next entry is `then`, or `otherwise` if no lane waits at this block."""

    label: str
    loops: tuple[str, ...]  # the headers of the loops around the block, the outermost first
    then: int
    otherwise: int


def inline_calls(module: LlvmModule, name: str, callers: tuple[str, ...] = ()) -> Function:
    """The function `name`, with each call of one of the module's own functions replaced by the callee's blocks."""
    if name in callers:
        raise not_modelled("a recursive call")
    function, numbers = module.function(name), itertools.count()
    blocks: _Blocks = {}
    last_parts = {}  # for each block that a call splits, the label of its last part
    for label, body in function.blocks.items():
        part = blocks[label] = []
        for op in body:
            if op.name not in module.functions:
                part.append(op)
                continue
            suffix = f".in.{name}.{next(numbers)}"
            after = last_parts[label] = f"%after{suffix}"
            copy, results = _copy_callee(inline_calls(module, op.name, (*callers, name)), op, suffix, after)
            part.append(Instruction("switch", words=(next(iter(copy)),)))
            part = [Instruction("phi", op.type, tuple(results.values()), op.result, tuple(results))] * (op.type != VOID)
            blocks |= {**copy, after: part}
    for label in function.blocks if last_parts else ():
        for op in blocks[label]:
            op.words = tuple(last_parts.get(word, word) for word in op.words) if op.name == "phi" else op.words
    return function._replace(blocks=blocks)


def _copy_callee(callee: Function, call: Instruction, suffix: str, after: str) -> tuple[_Blocks, dict[str, Operand]]:
    """Copies the callee's blocks under new names. Also gives the return value of each block that returns."""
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


def schedule(successors: Successors) -> list[ScheduledBlock]:
    return _flatten(_ordered(next(iter(successors)), set(successors), successors), start=0, loops=())


def _flatten(order: _Order, start: int, loops: tuple[str, ...]) -> list[ScheduledBlock]:
    """Numbers the entries from `start`. A loop's last entry leads back to its header, and the header leads out."""
    flat: list[ScheduledBlock] = []
    for item in order:
        here = start + len(flat)
        if isinstance(item, str):
            flat.append(ScheduledBlock(item, loops, here + 1, here + 1))
        else:
            body = _flatten(item, here, (*loops, str(item[0])))
            end = here + len(body)
            body = [ScheduledBlock(label, nest, *(here if n == end else n for n in to)) for label, nest, *to in body]
            flat += [body[0]._replace(otherwise=end), *body[1:]]
    return flat


def post_dominators(successors: Successors) -> dict[str, str | None]:
    """The immediate post-dominator of each block: the first block that every path from it passes through."""
    labels = list(successors)
    everything = (1 << len(labels)) - 1
    on_every_path = dict.fromkeys(labels, everything)  # each is a set of blocks, as a bit mask
    previous = None
    while on_every_path != previous:
        previous = dict(on_every_path)
        for n, label in reversed(list(enumerate(labels))):
            targets = [on_every_path[target] for target in successors[label]]
            on_every_path[label] = 1 << n | functools.reduce(operator.and_, targets or [0])
    by_set = {blocks: label for label, blocks in on_every_path.items()}
    return {label: by_set.get(on_every_path[label] & ~(1 << n)) for n, label in enumerate(labels)}


def _ordered(header: str, blocks: set[str], successors: Successors) -> _Order:
    """Finds the cycles of `blocks` that avoid `header`, in topological order, with Kosaraju's algorithm."""
    forward = _reverse_postorder(header, blocks, successors)
    predecessors: dict[str, list[str]] = {block: [] for block in forward}
    for block in forward:
        for target in successors[block]:
            if target in predecessors:
                predecessors[target].append(block)
    order: _Order = [header]
    left = set(forward[1:])
    for block in forward[1:]:
        if block in left:
            cycle = set(_reverse_postorder(block, left, predecessors))
            left -= cycle
            if any(source not in cycle for member in cycle - {block} for source in predecessors[member]):
                raise not_modelled("a loop with two entries")
            is_loop = len(cycle) > 1 or block in successors[block]
            order.append(_ordered(block, cycle, successors) if is_loop else block)
    return order


def _reverse_postorder(start: str, allowed: set[str], edges: Successors) -> list[str]:
    seen, finished = {start}, []
    stack: list[tuple[str, Iterator[str]]] = [(start, iter(edges[start]))]
    while stack:
        target = next((block for block in stack[-1][1] if block in allowed and block not in seen), None)
        if target is None:
            finished.append(stack.pop()[0])
        else:
            seen.add(target)
            stack.append((target, iter(edges[target])))
    return finished[::-1]
