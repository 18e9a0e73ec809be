"""Ops that write several values to one element, because an index repeats. Any of the values may win."""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.ir.control_flow import blocks_of, every_op
from conformance.ir.program import Op, Program
from conformance.model.arrays import Array
from conformance.reference import op_classes, operators
from conformance.reference.bounds.wide import Wide
from conformance.reference.tensors import to_numpy, to_torch

# For `index_put` and `put`, PyTorch promises no winner: it calls the result undefined.
ANY_MAY_WIN = ("index_copy", "max_unpool2d", "max_unpool3d", "scatter")


class Collision(NamedTuple):
    """An op's writes, sorted by the element that they go to."""

    values: Array
    elements: Array  # each flat index once
    starts: Array  # where its values begin
    counts: Array


def collision(function: OpOverload, arguments: dict[str, Any], result: Any) -> Collision | None:
    """None unless the op writes values that differ to one element."""
    if (writes := _writes(function._opname.strip("_"), arguments, result)) is None or writes[0].numel() == 0:
        return None
    places, values = (to_numpy(tensor).reshape(-1) for tensor in writes)
    order = np.argsort(places, kind="stable")
    found = Collision(values[order], *np.unique(places[order], return_index=True, return_counts=True))
    return None if np.repeat(found.values[found.starts], found.counts).tobytes() == found.values.tobytes() else found


class Winning(Wide):
    """Of the values for one element, the one at place `rank` wins. `rivals` is the most that any element had."""

    def __init__(self, rank: int) -> None:
        super().__init__()
        self._rank = rank
        self.rivals = 0
        self.contested: set[int] = set()  # the ids of the results

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        result = super().apply(op, function, arguments)
        if op.stem not in ANY_MAY_WIN or (found := collision(function, arguments, result)) is None:
            return result
        self.rivals = max(self.rivals, int(found.counts.max()))
        self.contested.add(op.results[0].id)
        winners = found.values[found.starts + np.minimum(self._rank, found.counts - 1)]
        return result.flatten().index_put((to_torch(found.elements),), to_torch(winners)).reshape(result.shape)


def combining_op(program: Program, contested: set[int]) -> Op | None:
    """The first op that may join several contested elements in one, whose right answers are then too many to list."""
    reached = set(contested)
    for op in program.ops:
        inner = [value for block in blocks_of(op) for each in every_op(block) for value in each.results]
        if inner and any(value.id in reached for value in (*op.operands, *inner)):
            return op
        if count := sum(operand.id in reached for operand in op.operands):
            if op.is_aten and ((op.results and op.results[0].id in contested) or not _keeps_apart(op, count)):
                return op
            reached.update(value.id for value in op.results or op.operands[1:])
    return None


def _keeps_apart(op: Op, contested_operands: int) -> bool:
    if op.stem in op_classes.MOVES | op_classes.CASTS or not any(result.dtype for result in op.results):
        return True
    return contested_operands == 1 and torch.Tag.pointwise in operators.resolve(op.name).tags


def _writes(stem: str, arguments: dict[str, Any], result: Any) -> tuple[torch.Tensor, torch.Tensor] | None:
    """The flat index that each value goes to, found by reading where the op writes, and the values."""
    if stem not in (*ANY_MAY_WIN, "index_put", "index_put_impl", "put"):
        return None
    if arguments.get("accumulate") or "reduce" in arguments or "value" in arguments:
        return None
    places = torch.arange(result.numel()).reshape(result.shape)
    if stem == "put":
        return places.take(arguments["index"]), arguments["source"]
    if stem == "index_copy":
        return places.index_select(arguments["dim"], arguments["index"]), arguments["source"]
    if stem == "scatter":
        index, source = torch.atleast_1d(arguments["index"], arguments["src"])
        if index.numel() == 0:
            return None
        return places.gather(arguments["dim"], index), source[tuple(map(slice, index.shape))]
    if stem.startswith("max_unpool"):
        first = -len(arguments["output_size"])
        return places.flatten(first).gather(-1, arguments["indices"].flatten(first)), arguments["self"]
    places, values = torch.broadcast_tensors(torch.ops.aten.index(places, arguments["indices"]), arguments["values"])
    return places, values
