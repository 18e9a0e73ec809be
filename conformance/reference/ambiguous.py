"""Ops for which PyTorch allows several answers, whatever the rounding.

Tied elements may be sorted in any order, and an eigenvector may have either sign. Where the index of a scatter
repeats, any of its values may win. The sign of a zero that comes from arithmetic, as in `0 * -1 + 0`, is left open.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.ir.program import Op, Program, Value, blocks_of, every_op
from conformance.model.case import Signs
from conformance.model.tensor import Array
from conformance.reference import op_classes, operators
from conformance.reference.float64 import Float64
from conformance.reference.operators import Arguments
from conformance.reference.tensors import to_numpy, to_torch

# `index_put` and `put` are not among these. PyTorch promises no winner for them, and calls the result undefined.
ANY_MAY_WIN = ("index_copy", "max_unpool2d", "max_unpool3d", "scatter")

# For each result that holds vectors, the axis along which they lie. The signs of the first decide those of the second.
_VECTORS = {"linalg_eigh": {1: -2}, "linalg_eig": {1: -2}, "linalg_svd": {0: -2, 2: -1}, "linalg_qr": {0: -2, 1: -1}}
_SELECTIONS = ("sort", "argsort", "topk", "kthvalue", "median", "nanmedian", "mode")
_DEFINING_SIGN = op_classes.MOVES | op_classes.CASTS | op_classes.SIGN_BIT


# Ties, and the signs of vectors


class Ambiguity(NamedTuple):
    """How one output may differ from eager's."""

    keys: Value | None = None  # the output holds positions along `axis` of this tensor, whose elements may tie
    axis: int = 0
    unordered: bool = False  # the elements along `axis` may come in any order
    signs: Signs | None = None
    transposed: bool = False  # the vectors are transposed between their op and the output


def sort_keys(program: Program) -> list[int]:
    """Returns the ids of the tensors whose values `of_results` needs."""
    return [op.operands[0].id for op in program.ops if op.is_aten and op.stem in _SELECTIONS]


def of_results(program: Program, values: Mapping[int, Any]) -> list[Ambiguity]:
    """Only an output that comes straight from such an op gets a rule. For the others, the samples try the choices."""
    position = {result.id: number for number, result in enumerate(program.results)}
    found: dict[int, Ambiguity] = {}
    for op in program.ops:
        if axes := _VECTORS.get(op.stem.lstrip("_")):
            factors = {op.results[number].id: axis for number, axis in axes.items()}
            transposes = _transposes(program, values, factors)
            returned = {value: axis for value, axis in (factors | transposes).items() if value in position}
            for value, axis in returned.items():
                leader = next(iter(returned))
                if values[value].ndim >= 2:
                    signs = Signs(axis, position[leader], returned[leader])
                    found[value] = Ambiguity(signs=signs, transposed=value in transposes)
        elif op.is_aten and op.stem in _SELECTIONS:
            operands = [values[operand.id] for operand in op.operands]
            arguments = operators.bind(operators.resolve(op.name), operands, torch.device("cpu"))
            if (along := _tie_axis(op, arguments)) is not None:
                unordered = not arguments.get("sorted", True)
                found[op.results[0].id] = Ambiguity(None, along, unordered)
                found[op.results[-1].id] = Ambiguity(op.operands[0], along, unordered)
    return [found.get(result.id, Ambiguity()) for result in program.results]


def _transposes(program: Program, values: Mapping[int, Any], factors: Mapping[int, int]) -> dict[int, int]:
    """Maps each transpose of a real factor, such as the V of `torch.svd`, to the axis along which its vectors lie."""
    found = {}
    for op in program.ops:
        if op.name == "aten.transpose.int" and op.operands[0].id in factors:
            matrix, *dims = (values[operand.id] for operand in op.operands)
            if (rank := matrix.ndim) >= 2 and not matrix.is_complex() and {d % rank - rank for d in dims} == {-1, -2}:
                found[op.results[0].id] = -3 - factors[op.operands[0].id]
    return found


def break_ties(op: Op, function: OpOverload, arguments: Arguments, random: np.random.Generator) -> Any:
    """Returns the op's result with ties broken at random, or None if the op has no such choice."""
    if (axis := _tie_axis(op, arguments)) is None:
        return None
    order = torch.from_numpy(random.permutation(arguments["self"].shape[axis]))
    result = operators.call(function, arguments | {"self": arguments["self"].index_select(axis, order)})
    return order[result] if op.stem == "argsort" else (result[0], order[result[1]])


def _tie_axis(op: Op, arguments: Arguments) -> int | None:
    if op.stem not in _SELECTIONS or "dim" not in arguments or arguments.get("stable") or arguments["self"].ndim == 0:
        return None
    return int(arguments["dim"] % arguments["self"].ndim)


def flip_signs(op: Op, result: Any, random: np.random.Generator) -> Any:
    axes = _VECTORS.get(op.stem.lstrip("_"))
    if axes is None or any(result[number].ndim < 2 or result[number].numel() == 0 for number in axes):
        return result
    factors = list(result)
    shared = min(factors[number].shape[-3 - axis] for number, axis in axes.items())
    signs = torch.from_numpy(random.choice((-1.0, 1.0), shared))
    for number, axis in axes.items():
        padded = torch.nn.functional.pad(signs, (0, factors[number].shape[-3 - axis] - shared), value=1.0)
        factors[number] = factors[number] * padded.unsqueeze(axis)
    return factors


# Writes that collide


class Collision(NamedTuple):
    """An op's writes, sorted by the element that they go to."""

    values: Array
    elements: Array  # the flat index of each element that is written
    starts: Array  # where the writes to each element begin in `values`
    counts: Array


def collision(function: OpOverload, arguments: Arguments, result: Any) -> Collision | None:
    """Returns None unless the op writes different values to one element."""
    if (writes := _writes(function._opname.strip("_"), arguments, result)) is None or writes[0].numel() == 0:
        return None
    places, values = (to_numpy(tensor).reshape(-1) for tensor in writes)
    order = np.argsort(places, kind="stable")
    found = Collision(values[order], *np.unique(places[order], return_index=True, return_counts=True))
    return None if np.repeat(found.values[found.starts], found.counts).tobytes() == found.values.tobytes() else found


def _writes(stem: str, arguments: Arguments, result: Any) -> tuple[torch.Tensor, ...] | None:
    """Returns the flat index of each write, and its value. The indices come from the gather that mirrors the op."""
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
    return tuple(torch.broadcast_tensors(torch.ops.aten.index(places, arguments["indices"]), arguments["values"]))


class NthWriteWins(Float64):
    """Of the writes to one element, the nth wins, or the last if there are fewer."""

    def __init__(self, n: int) -> None:
        super().__init__()
        self._n = n
        self.max_writes = 0  # to any one element
        self.collided: set[int] = set()  # the ids of the results in which writes collided

    def apply(self, op: Op, function: OpOverload, arguments: Arguments) -> Any:
        result = super().apply(op, function, arguments)
        if op.stem not in ANY_MAY_WIN or (found := collision(function, arguments, result)) is None:
            return result
        self.max_writes = max(self.max_writes, int(found.counts.max()))
        self.collided.add(op.results[0].id)
        winners = found.values[found.starts + np.minimum(self._n, found.counts - 1)]
        return result.flatten().index_put((to_torch(found.elements),), to_torch(winners)).reshape(result.shape)


def first_op_to_combine(program: Program, collided: set[int]) -> Op | None:
    """Finds an op that may compute one element from several collided ones. That has too many right answers to list."""
    reached = set(collided)
    for op in program.ops:
        inner = [value for block in blocks_of(op) for each in every_op(block) for value in each.results]
        if inner and any(value.id in reached for value in (*op.operands, *inner)):
            return op
        if count := sum(operand.id in reached for operand in op.operands):
            if op.is_aten and ((op.results and op.results[0].id in collided) or _may_combine(op, count)):
                return op
            reached.update(value.id for value in op.results or op.operands[1:])
    return None


def _may_combine(op: Op, collided_operands: int) -> bool:
    if op.stem in op_classes.MOVES | op_classes.CASTS or not any(result.dtype for result in op.results):
        return False
    return collided_operands > 1 or torch.Tag.pointwise not in operators.resolve(op.name).tags


# The sign of a zero


def zeros_of_either_sign(program: Program, values: Mapping[int, Any]) -> set[int]:
    """Returns the ids of the values that depend on any op but data movement, casts and ops on the sign bit."""
    found: set[int] = set()
    for op in program.ops:
        computes = bool(blocks_of(op)) or (op.is_aten and not _defines_sign(op, values))
        if computes and any(operand.is_mutable for operand in op.operands):  # it may write through any view
            return set(values)
        floats = any(x.is_float_or_complex or ("list<" in x.type and "tensor" in x.type) for x in op.results)
        operands = {"abs": (), "copysign": op.operands[1:]}.get(op.stem, op.operands)
        if (computes and floats) or any(operand.id in found for operand in operands):
            found.update(value.id for value in op.results)
            found.update(value.id for value in op.operands if value.is_mutable)
    return found


def _defines_sign(op: Op, values: Mapping[int, Any]) -> bool:
    if op.stem in ("index_put", "put"):
        return not values[op.operands[3].id]  # the operand `accumulate`
    if op.stem == "scatter":
        return "reduce" not in op.name
    return op.stem in _DEFINING_SIGN or op.stem.removesuffix("_copy") in _DEFINING_SIGN
