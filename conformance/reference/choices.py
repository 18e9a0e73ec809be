"""Ops that have several right answers: the order of ties, and the signs of eigenvectors and the like."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.ir.program import Op, Program, Value, blocks_of, every_op
from conformance.model.arrays import Array
from conformance.model.golden import Signs
from conformance.reference import op_classes, operators
from conformance.reference.float64 import Float64
from conformance.reference.tensors import to_numpy, to_torch

# For each result, the axis along which its vectors lie. The first one listed leads.
_FACTORS = {
    "linalg_eigh": {1: -2},
    "linalg_eig": {1: -2},
    "linalg_svd": {0: -2, 2: -1},
    "linalg_qr": {0: -2, 1: -1},
}
_SELECTIONS = ("sort", "argsort", "topk", "kthvalue", "median", "nanmedian", "mode")


class Freedom(NamedTuple):
    """How one output may differ. `ranked` is the tensor whose positions along `axis` it holds."""

    ranked: Value | None = None
    axis: int = 0
    unordered: bool = False
    signs: Signs | None = None
    transposed: bool = False  # on its way from the op to the output


def rankable(program: Program) -> list[int]:
    """The tensors whose values `freedoms` may ask for."""
    return [op.operands[0].id for op in program.ops if op.is_aten and op.stem in _SELECTIONS]


def freedoms(program: Program, values: Mapping[int, Any]) -> list[Freedom]:
    """For each output. Only one that comes straight from such an op gets a rule; samples cover the others."""
    position = {result.id: number for number, result in enumerate(program.results)}
    found: dict[int, Freedom] = {}
    for op in program.ops:
        if axes := _FACTORS.get(op.stem.lstrip("_")):
            factors = {op.results[number].id: axis for number, axis in axes.items()}
            turned = _transposes(program, values, factors)
            returned = {value: axis for value, axis in (factors | turned).items() if value in position}
            for value, axis in returned.items():
                leader = next(iter(returned))
                if values[value].ndim >= 2:
                    signs = Signs(axis, position[leader], returned[leader])
                    found[value] = Freedom(signs=signs, transposed=value in turned)
        elif op.is_aten and op.stem in _SELECTIONS:
            operands = [values[operand.id] for operand in op.operands]
            arguments = operators.bind(operators.resolve(op.name), operands, torch.device("cpu"))
            if (along := _tie_axis(op, arguments)) is not None:
                unordered = not arguments.get("sorted", True)
                found[op.results[0].id] = Freedom(None, along, unordered)
                found[op.results[-1].id] = Freedom(op.operands[0], along, unordered)
    return [found.get(result.id, Freedom()) for result in program.results]


def _transposes(program: Program, values: Mapping[int, Any], factors: Mapping[int, int]) -> dict[int, int]:
    """The transposes of real `factors`, such as the V of `torch.svd`, each with the axis of its vectors."""
    found = {}
    for op in program.ops:
        if op.name == "aten.transpose.int" and op.operands[0].id in factors:
            matrix, *dims = (values[operand.id] for operand in op.operands)
            if (
                matrix.ndim >= 2
                and not matrix.is_complex()
                and {d % matrix.ndim - matrix.ndim for d in dims} == {-1, -2}
            ):
                found[op.results[0].id] = -3 - factors[op.operands[0].id]
    return found


def break_ties(op: Op, function: OpOverload, arguments: dict[str, Any], random: np.random.Generator) -> Any:
    """The op's result with ties broken at random, or None if it leaves no such choice."""
    axis = _tie_axis(op, arguments)
    if axis is None:
        return None
    order = torch.from_numpy(random.permutation(arguments["self"].shape[axis]))
    result = operators.call(function, arguments | {"self": arguments["self"].index_select(axis, order)})
    return order[result] if op.stem == "argsort" else (result[0], order[result[1]])


def flip_signs(op: Op, result: Any, random: np.random.Generator) -> Any:
    axes = _FACTORS.get(op.stem.lstrip("_"))
    if axes is None or any(result[number].ndim < 2 or result[number].numel() == 0 for number in axes):
        return result
    factors = list(result)
    shared = min(factors[number].shape[-3 - axis] for number, axis in axes.items())
    signs = torch.from_numpy(random.choice((-1.0, 1.0), shared))
    for number, axis in axes.items():
        padded = torch.nn.functional.pad(signs, (0, factors[number].shape[-3 - axis] - shared), value=1.0)
        factors[number] = factors[number] * padded.unsqueeze(axis)
    return factors


def _tie_axis(op: Op, arguments: dict[str, Any]) -> int | None:
    if op.stem not in _SELECTIONS or "dim" not in arguments or arguments.get("stable") or arguments["self"].ndim == 0:
        return None
    return int(arguments["dim"] % arguments["self"].ndim)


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


class Winning(Float64):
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


_DEFINING = op_classes.MOVES | op_classes.CASTS | op_classes.SIGN_BIT


def of_open_sign(program: Program, values: Mapping[int, Any]) -> set[int]:
    """The ids of the values that hang on some other op than data movement, casts and those on the sign bit."""
    found: set[int] = set()
    for op in program.ops:
        computes = bool(blocks_of(op)) or (op.is_aten and not _defines_sign(op, values))
        if computes and any(operand.is_mutable for operand in op.operands):  # it may write through any view
            return set(values)
        floats = any(value.dtype and (value.dtype.is_float or value.dtype.is_complex) for value in op.results)
        operands = {"abs": (), "copysign": op.operands[1:]}.get(op.stem, op.operands)
        if (computes and (floats or _gives_list(op))) or any(operand.id in found for operand in operands):
            found.update(value.id for value in op.results)
            found.update(value.id for value in op.operands if value.is_mutable)
    return found


def _gives_list(op: Op) -> bool:
    return any("list<" in result.type and "tensor" in result.type for result in op.results)


def _defines_sign(op: Op, values: Mapping[int, Any]) -> bool:
    if op.stem in ("index_put", "put"):
        return not values[op.operands[3].id]  # accumulate
    if op.stem == "scatter":
        return "reduce" not in op.name
    return op.stem in _DEFINING or op.stem.removesuffix("_copy") in _DEFINING
