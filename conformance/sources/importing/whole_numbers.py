"""Makes up small whole numbers for a large matmul or convolution, whose golden is then exact, cheap and small.

Such inputs can't show a loss of precision, since even bf16 holds them. So a small kernel gets fractions instead.
"""

from typing import Any

import torch
from torch._ops import OpOverload

from conformance.corpus.recipes import replay
from conformance.ir.program import Op, Program, ProgramError, Value
from conformance.model.dtype import DType, TensorType
from conformance.model.golden import Recipe
from conformance.reference.exact import (
    CONTRACTIONS,
    exact_call,
    largest_factor,
    may_be_exact,
    sums_in,
    whole_numbers_up_to,
)
from conformance.reference.interpreter import Arithmetic, run
from conformance.reference.tensors import torch_dtype
from conformance.sources.importing.inputs import Inputs, seed_of

LARGE = 2**20  # elements, in all arguments and results together


def whole_numbers(program: Program, seed: str) -> Inputs | None:
    """None unless the program has large floats of static shapes, and whole numbers give it an exact result."""
    types, results = _static_floats(program.arguments), _static_floats(program.results)
    if not types or results is None or sum(type.size for type in (*types, *results)) <= LARGE:
        return None
    if not may_be_exact(program):
        return None
    counting = _CountingTerms()
    try:
        run(program, [torch.empty(shape, dtype=torch_dtype(dtype), device="meta") for shape, dtype in types], counting)
    except ProgramError:  # the search for other inputs reports it
        return None
    narrowest_operand = min((type.dtype for type in types), key=whole_numbers_up_to)
    largest = largest_factor(counting.terms, narrowest_operand, counting.sum_dtype)
    recipes = {n: Recipe("integers", seed_of(seed) + n, largest) for n in range(len(types))}
    arrays = tuple(map(replay, recipes.values(), types))
    return Inputs(arrays, recipes) if exact_call(program, arrays) else None


class _CountingTerms(Arithmetic):
    """Computes shapes alone, and finds the longest sum and the narrowest result of its products."""

    def __init__(self) -> None:
        super().__init__("meta")
        self.terms, self.sum_dtype = 1, DType.F32

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        if op.stem in CONTRACTIONS:
            self.terms = max([self.terms, *(terms for _, terms in sums_in(op.stem, arguments))])
            dtypes = [self.sum_dtype, *(value.dtype for value in op.results if value.dtype)]
            self.sum_dtype = min(dtypes, key=whole_numbers_up_to)
        return super().apply(op, function, arguments)


def _static_floats(values: tuple[Value, ...]) -> list[TensorType] | None:
    types = []
    for value in values:
        sizes = tuple(size for size in value.shape or () if size is not None)
        if sizes != value.shape or value.dtype is None or not value.dtype.is_float:
            return None
        types.append(TensorType(sizes, value.dtype))
    return types
