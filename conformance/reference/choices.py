"""Ops that have several right answers: the order of ties, and the signs of eigenvectors and the like."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.ir.program import Op, Program, Value
from conformance.model.golden import Signs
from conformance.reference import operators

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
