"""Checks the inputs that a user gave for a function, and generates the others.

The types do not say which sizes must agree or which integers are indices. So `complete` searches: it tries the sizes
and ranges that the function mentions, and keeps whichever choice lets eager PyTorch get furthest.
"""

import bisect
import itertools
import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.corpus.golden_format import replay
from conformance.ir.indices import AffineExpr, parse_map
from conformance.ir.program import BINDING, BUFFER_VIEW, SYMBOL, Op, Program, ProgramError, Undefined, Value
from conformance.iree.run_inputs import RunInput
from conformance.model.case import Recipe
from conformance.model.tensor import MOST_ELEMENTS, Array, DType, TensorType, numpy_dtype, type_of
from conformance.reference.exact import (
    CONTRACTIONS,
    exact_call,
    largest_factor,
    may_be_exact,
    sums_in,
    whole_numbers_up_to,
)
from conformance.reference.interpreter import Arithmetic, run
from conformance.reference.limits import check_declared
from conformance.reference.tensors import torch_dtype
from conformance.reference.undefined import NoGolden, evaluate_well_defined
from conformance.sources.seeding import seed_of

_MAX_TRIES = 300
_LARGEST_GUESS = 2**20
_LONG_PRODUCT = 64  # the number of factors from which a product underflows
_SIZES = (4, 8, 3, 2, 6, 12, 16, 32, 64, 1)
_FLOATS = ((-1.0, 1.0), (0.125, 0.875), (1.125, 2.0))  # the usual range, one for log and asin, one for acosh
_LARGE_KERNEL = 2**20  # elements, in all arguments and results together

_Choice = dict[str, Any]  # a size for each symbol or free axis, and a range of values for each argument


class Inputs(NamedTuple):
    arrays: tuple[Array, ...]
    recipes: dict[int, Recipe]


def inputs_for(program: Program, supplied: Sequence[RunInput], seed: str, examples: Sequence[Array] = ()) -> Inputs:
    """Missing inputs come from `examples` if the given inputs have the examples' sizes, and are otherwise generated."""
    _check_types(program)
    given = _given_arrays(program, supplied)
    if all(ours.shape == theirs.shape for ours, theirs in zip(given, examples, strict=False)):
        given += examples[len(given) :]
    if len(given) == len(program.arguments):
        return Inputs(tuple(given), {})
    if not given and (whole := _whole_numbers(program, seed)):
        return whole
    try:
        return complete(program, given, seed)
    except (ProgramError, NoGolden) as error:
        raise ProgramError(f"{error} (with generated inputs; if they are the cause, use --input)") from error


def _check_types(program: Program) -> None:
    for kind, values in (("argument", program.arguments), ("result", program.results)):
        for position, value in enumerate(values):
            if (value.dtype is None or value.shape is None) and (kind, value.type) != ("argument", BUFFER_VIEW):
                raise ProgramError(f"{kind} {position} is {value.type}, not a number or a ranked tensor of numbers")
    check_declared(program)


def _given_arrays(program: Program, given: Sequence[RunInput]) -> list[Array]:
    if len(given) > len(program.arguments):
        raise ProgramError(f"{len(given)} inputs are given, but the function takes {len(program.arguments)}")
    arrays = [one.as_dtype(argument.dtype) for one, argument in zip(given, program.arguments, strict=False)]
    for position, (array, argument) in enumerate(zip(arrays, program.arguments, strict=False)):
        sizes = argument.shape or ()
        fits = len(sizes) == array.ndim and all(size in (None, array.shape[axis]) for axis, size in enumerate(sizes))
        if argument.type != BUFFER_VIEW and not (fits and type_of(array).dtype is argument.dtype):
            raise ProgramError(f"argument {position} is {argument.type}, but its input is {type_of(array)}")
    return arrays


def complete(program: Program, given: Sequence[Array], seed: str) -> Inputs:
    """Appends to `given` a valid input for each further argument, or raises `ProgramError` or `NoGolden`."""
    space = _SearchSpace(program, given, seed)
    best = space.first
    score, failure = _score(program, space, best)
    tried = {str(best)}
    while score < (math.inf, 0):
        for choice in space.neighbours(best):
            if str(choice) not in tried and len(tried) < _MAX_TRIES:
                tried.add(str(choice))
                if (attempt := _score(program, space, choice))[0] > score:
                    best, (score, failure) = choice, attempt
                    break
        else:
            break
    if failure is not None:
        raise failure
    for signed in space.with_negatives(best):
        if _score(program, space, best | signed)[0] >= score:
            best |= signed
    return space.inputs(best)


def _score(program: Program, space: "_SearchSpace", choice: _Choice) -> tuple[tuple[float, float], Exception | None]:
    """A choice is better if more ops run, and then if fewer results are NaN or Inf, which would hide wrong values."""
    try:
        outcome = evaluate_well_defined(program, space.inputs(choice).arrays)
    except ProgramError as error:
        return (error.reached, 0), error
    except NoGolden as error:
        return (error.__cause__.reached, 0) if isinstance(error.__cause__, Undefined) else (math.inf, -math.inf), error
    written = [array for array, value in zip(outcome.arguments, program.arguments, strict=True) if value.is_mutable]
    return (math.inf, -sum(float(np.mean(~np.isfinite(x))) for x in (*outcome.outputs, *written) if x.size)), None


class _SearchSpace:
    """Lists the options, likeliest first, for each symbol ("%3"), free axis ("0.1") and argument's values ("0")."""

    def __init__(self, program: Program, given: Sequence[Array], seed: str) -> None:
        self._given = tuple(given)
        self._missing = dict(list(enumerate(program.arguments))[len(given) :])
        self._seed = seed_of(seed)
        linalg_operands = {value for op in program.ops if op.origin for value in op.operands}
        self._signless = {
            position: np.iinfo(numpy_dtype(value.dtype))
            for position, value in self._missing.items()
            if value in linalg_operands and value.shape and value.dtype and value.dtype.is_integer
        }
        self._bound = _bound_sizes(program)
        values = [*program.arguments, *(result for op in program.ops for result in op.results)]
        seen = [size for array in given for size in array.shape]
        static = [size for value in values for size in value.shape or () if size]
        stated = (size for value in (*program.arguments, *program.results) for size in value.shape or () if size)
        # The sizes that a loop of a linalg op may have.
        self._loops = [*dict.fromkeys([*seen, *stated])] if linalg_operands else []
        reshaped = [n for size in seen for k in range(2, 9) for n in (size // k, size * k) if size % k == 0 or n > size]
        sizes = list(dict.fromkeys([*seen, *_SIZES, *static, *reshaped, *_special_sizes(program)]))

        self._sizes: dict[str, list[int]] = {}
        for op in (op for op in program.ops if op.name == SYMBOL):
            symbol, allowed = op.results[0].id, range(max(op.constant.min, 0), min(op.constant.max, 2**31) + 1)
            fitting = [size for size in (*sizes, allowed.start) if size in allowed] or [allowed.start]
            self._sizes[f"%{symbol}"] = self._implied(symbol, allowed) or fitting
        self._ranges: dict[str, Sequence[tuple[float, float]]] = {}
        ends = sorted({*seen, *static, *_SIZES} - {0}, reverse=True)
        for position, argument in self._missing.items():
            for axis, size in enumerate(argument.shape or ()):
                if size is None and (position, axis) not in self._bound:
                    self._sizes[f"{position}.{axis}"] = sizes
            if argument.dtype is not None and argument.dtype.is_integer:
                limit = np.iinfo(numpy_dtype(argument.dtype)).max
                ranges = [(low, end) for end in ends for low in (0, 1) if low < end <= limit]  # a divisor needs low = 1
                self._ranges[str(position)] = ranges
            else:
                self._ranges[str(position)] = (*_ranges_near_one(program), *_FLOATS)
        self._options: dict[str, Sequence[Any]] = {**self._ranges, **self._sizes}
        self.first: _Choice = {key: options[0] for key, options in self._options.items()}

    def neighbours(self, choice: _Choice) -> Iterator[_Choice]:
        free = [key for key in self._sizes if not key.startswith("%")]
        alike = ([key for key in free if choice[key] == size] for size in dict.fromkeys(map(choice.get, free)))
        for keys, size in itertools.product([*([key] for key in free), *alike], self._loops):
            yield choice | dict.fromkeys(keys, size)
        # Indices are in range by chance if there are few of them, so their ranges are tried before other sizes.
        for key in map(str, self._signless):
            yield from (choice | {key: option} for option in self._ranges[key])
        for rank in range(max(map(len, self._options.values()), default=0)):
            for together in (self._sizes, self._ranges):
                yield choice | {key: options[min(rank, len(options) - 1)] for key, options in together.items()}
            yield from (choice | {key: options[rank]} for key, options in self._options.items() if rank < len(options))

    def with_negatives(self, choice: _Choice) -> Iterator[_Choice]:
        """Yields for each signless integer tensor a range with negatives, on which signed and unsigned ops differ."""
        for position, limits in self._signless.items():
            end = limits.max + 1 if limits.bits == 8 else choice[str(position)][1]
            yield {str(position): (max(-end, limits.min), end)}

    def inputs(self, choice: _Choice) -> Inputs:
        arrays, recipes = list(self._given), {}
        for position, argument in self._missing.items():
            if argument.type == BUFFER_VIEW:  # the function never looks at it
                arrays.append(np.zeros((), np.float32))
                continue
            assert argument.shape is not None and argument.dtype is not None
            shape = tuple(self._size(position, axis, size, choice) for axis, size in enumerate(argument.shape))
            type = TensorType(shape, argument.dtype)
            if min(shape, default=0) < 0 or type.size > MOST_ELEMENTS:
                raise ProgramError(f"argument {position} would be a {type}; the limit is {MOST_ELEMENTS:,} elements")
            low, high = choice[str(position)]
            recipe = Recipe("uniform", self._seed + position, high - low, low)
            arrays.append(_values(recipe, type))
            if type.dtype.is_float:
                recipes[position] = recipe
        return Inputs(tuple(arrays), recipes)

    def _size(self, position: int, axis: int, static: int | None, choice: _Choice) -> int:
        if static is not None:
            return static
        bound = self._bound.get((position, axis))
        return _size_at(bound, choice) if bound else int(choice[f"{position}.{axis}"])

    def _implied(self, symbol: int, allowed: range) -> list[int]:
        """The symbol's value, if a given input fixes it. Bisection works because a size grows with its symbol."""
        for (position, axis), size in self._bound.items():
            if position < len(self._given) and axis < self._given[position].ndim and size.loops == {symbol}:
                real = self._given[position].shape[axis]
                index = bisect.bisect_left(allowed, real, key=lambda value: _size_at(size, {f"%{symbol}": value}))
                return list(allowed[index : index + 1])
        return []


def _ranges_near_one(program: Program) -> list[tuple[float, float]]:
    """A long product of the usual values underflows to zero, whatever the kernel does. It needs values near 1."""
    products = [op for op in program.ops if op.stem == "prod" and op.operands and op.results]
    counts = [_elements(op.operands[0]) // max(_elements(op.results[0]), 1) for op in products]
    if (count := max(counts, default=0)) < _LONG_PRODUCT:
        return []
    reach = 2.0 ** -math.floor(math.log2(count) / 2 - 1)  # about 2 / sqrt(count), which keeps the product near 1
    return [(1 - reach, 1 + reach)]


def _elements(value: Value) -> int:
    return math.prod(1 if size is None else size for size in value.shape or ())


def _special_sizes(program: Program) -> Iterator[int]:
    """Yields constants, and products of adjacent sizes: an axis that is split into 7 by 7 can only have size 49."""
    numbers = {op.results[0].id: op.constant for op in program.ops if op.name == "constant.int"}
    shapes = [[numbers.get(value.id) for value in op.operands] for op in program.ops if op.name == "prim.ListConstruct"]
    shapes += [list(value.shape or ()) for op in program.ops for value in op.results]
    for shape in [*shapes, *([number] for number in numbers.values())]:
        sizes = [size for size in shape if size and size > 1]
        products = (math.prod(sizes[start:stop]) for start, stop in itertools.combinations(range(len(sizes) + 1), 2))
        yield from (product for product in products if product <= _LARGEST_GUESS)


def _values(recipe: Recipe, type: TensorType) -> Array:
    if type.dtype.is_float:
        return replay(recipe, type)
    draws = replay(recipe, TensorType((type.size, 2), DType.F64))
    flat: Array
    if type.dtype.is_complex:
        flat = draws[:, 0] + 1j * draws[:, 1]
    elif type.dtype is DType.BOOL:
        flat = draws[:, 0] > -0.5  # mostly true, as masks are
    else:  # without repeats where the range allows, since a scatter to one element twice is undefined
        count = int(recipe.scale)
        order = np.argsort(replay(recipe, TensorType((max(type.size, count),), DType.F64)), kind="stable")
        flat = order[: type.size] % count + int(recipe.shift)
    return flat.astype(numpy_dtype(type.dtype)).reshape(type.shape)


def _bound_sizes(program: Program) -> dict[tuple[int, int], AffineExpr]:
    """The sizes that `torch.bind_symbolic_shape` gives, by argument and axis. In each, `d3` is the symbol `%3`."""
    sizes = {}
    for op in program.ops:
        if op.name == BINDING and op.operands[0] in program.arguments:
            symbols = [f"d{operand.id}" for operand in op.operands[1:]]
            expressions = re.sub(r"\b[sd](\d+)", r"{\1}", ", ".join(op.constant)).format(*symbols)
            for axis, size in enumerate(parse_map(f"() -> ({expressions})").results):
                sizes[program.arguments.index(op.operands[0]), axis] = size
    return sizes


def _size_at(size: AffineExpr, choice: _Choice) -> int:
    return cast(int, size.evaluate(lambda symbol: choice[f"%{symbol}"]))


def _whole_numbers(program: Program, seed: str) -> Inputs | None:
    """Generates small integers for a large matmul or convolution, whose golden is then exact, cheap and small.

    Such inputs can't show a loss of precision, since even bf16 holds them. So this returns None for a small kernel, as
    it does for dynamic shapes and for a result that would not be exact.
    """
    types, results = _static_floats(program.arguments), _static_floats(program.results)
    if not types or results is None:
        return None
    if sum(type.size for type in (*types, *results)) <= _LARGE_KERNEL or not may_be_exact(program):
        return None
    counting = _CountingTerms()
    try:
        run(program, [torch.empty(shape, dtype=torch_dtype(dtype), device="meta") for shape, dtype in types], counting)
    except ProgramError:  # `complete` will report this error
        return None
    narrowest_operand = min((type.dtype for type in types), key=whole_numbers_up_to)
    largest = largest_factor(counting.terms, narrowest_operand, counting.sum_dtype)
    recipes = {n: Recipe("integers", seed_of(seed) + n, largest) for n in range(len(types))}
    arrays = tuple(map(replay, recipes.values(), types))
    return Inputs(arrays, recipes) if exact_call(program, arrays) else None


class _CountingTerms(Arithmetic):
    """Computes only shapes, to find the longest sum and the narrowest result type among the contractions."""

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
