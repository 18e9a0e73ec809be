"""The ops of `iree_linalg_ext` that order elements by a comparator region: sort, topk and arg_compare.

PyTorch sorts by keys, not by comparators. So a comparator is evaluated for each way in which its keys can compare,
and that truth table shows which order it means.
"""

import itertools
import operator
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from conformance.ir.builder import Builder, dtype_of
from conformance.ir.decompositions.arith import predicate_of, sort_key, truncate, widen_fp8
from conformance.ir.decompositions.linalg import Combine, Combiner, extreme
from conformance.ir.decompositions.loop_nest import Body, BodyValues, IterationSpace
from conformance.ir.indices import Shape, Size, keepdim, minimum
from conformance.ir.program import FIXED_ORDER, ProgramError, Value
from conformance.ir.reader import Reader, decomposition
from conformance.ir.syntax import attribute, attribute_value, block_of, segments, type_of

_MAX_KEYS = 4
_MAX_OPS = 64
_LOGIC: dict[str, Callable[..., Any]] = {
    **{f"arith.{name}i": getattr(operator, f"__{name}__") for name in ("and", "or", "xor")},
    "arith.select": lambda condition, chosen, other: chosen if condition else other,
}

_Keys = Sequence[tuple[Value, bool]]  # tensors to sort by, each with whether its order is descending


@decomposition("iree_linalg_ext.sort")
def _sort(b: Reader, op: Any, *operands: Value) -> list[Value]:
    inputs, outs = segments(op, operands)
    tensors, axis = inputs or outs, attribute(op, "dimension").value  # older releases sort the outs in place
    keys, shape = _keys(b, op, tensors), b.shape(tensors[0])
    if 0 in shape:
        return tensors
    positions = _stable_argsort(b, keys, shape, axis)
    results = [b.take_along(tensor, axis, positions) for tensor in tensors]
    if not attribute_value(op, "is_stable"):
        _require_no_ties(b, keys, positions, results, axis)
    return results


@decomposition("iree_linalg_ext.topk")
def _topk(b: Reader, op: Any, values: Value, *operands: Value) -> list[Value]:
    """The initial contents of the outs compete too. Of equal values, the one with the lower index wins."""
    (*given, best, best_indices), axis = operands, attribute(op, "dimension").value
    indices = _indices(b, op, given, b.shape(values), axis)
    tensors = [b.concatenate(pair, axis) for pair in ((best, values), (best_indices, indices))]
    positions = _stable_argsort(b, [*_keys(b, op, tensors), (tensors[1], False)], b.shape(tensors[0]), axis)
    return [b.take_along(tensor, axis, b.narrow(positions, axis, 0, b.shape(best)[axis])) for tensor in tensors]


@decomposition("iree_linalg_ext.topk_v2")
def _topk_v2(b: Reader, op: Any, *operands: Value) -> list[Value]:
    (values,), given, (best,), wants_indices = segments(op, operands)
    axis, shape = attribute(op, "dimension").value, b.shape(values)
    count, keys = b.shape(best)[axis], _keys(b, op, [values])
    if "is_sorted" not in op.attributes:
        b.require(count <= 1, "without is_sorted, the order of the result is left open", FIXED_ORDER)
    tensors = [values, _indices(b, op, given, shape, axis)] if wants_indices else [values]
    # The first element that is left out must not tie with the last that is taken.
    positions = b.narrow(_stable_argsort(b, keys, shape, axis), axis, 0, minimum(count + 1, shape[axis]))
    results = [b.take_along(tensor, axis, positions) for tensor in tensors]
    _require_no_ties(b, keys, positions, results, axis)
    return [b.narrow(result, axis, 0, count) for result in results]


@decomposition("iree_linalg_ext.arg_compare")
def _arg_compare(b: Reader, op: Any, *operands: Value) -> list[Value]:
    """An element replaces the best one so far if the comparator holds for the two."""
    (values,), given, (best,), (best_index,), base = segments(op, operands)
    axis, shape, block = attribute(op, "dimension").value, b.shape(values), block_of(op)
    tensors = values, _indices(b, op, given, shape, axis, b.size(base[0]) if base else 0)

    def better(new: Sequence[Value], running: Sequence[Value]) -> list[Value]:
        (wins,) = b.map_block(block, [new[0], running[0]])
        return [b.where(wins, *pair) for pair in zip(new, running, strict=True)]

    running = [b.reshape(each, keepdim(shape, [axis])) for each in (best, best_index)]
    if shape[axis] != 0 and (positions := _best_positions(b, Body(block), values, axis)):
        running = better([b.take_along(each, axis, positions) for each in tensors], running)
    else:
        running = b.loop(shape[axis], running, lambda n, old: better([b.narrow(x, axis, n, 1) for x in tensors], old))
    return [b.reshape(each, b.shape(best)) for each in running]


def _best_positions(b: Reader, body: Body, values: Value, axis: int) -> Value | None:
    """Finds the best element of each row at once, if the comparator is one comparison that NaN never passes."""
    order, test, shape = _order_of(body), body.producer(body.yielded[0]), b.shape(values)
    if order is None or len(order.keys) != 1 or not (predicate := predicate_of(test)):
        return None
    if (is_float := test.name == "arith.cmpf") and predicate[0] == "u":
        return None
    (key,) = order.keys
    keys = b.expand(widen_fp8(b, BodyValues(b, body, IterationSpace(b, shape), lambda _: values)[key.value]), shape)
    combiner = Combiner(Combine.MAX if key.is_descending else Combine.MIN, (), key.is_unsigned, is_float)
    is_best = b.test("eq.Tensor", keys, extreme(b, combiner, keys, [axis]))
    name, otherwise = ("amax", 0) if order.holds_for_ties else ("amin", shape[axis] - 1)
    return b.reduce(name, b.where(is_best, b.tensor(b.iota(shape, axis)), b.tensor(otherwise)), [axis])


def _indices(b: Builder, op: Any, given: Sequence[Value], shape: Shape, axis: int, base: Size = 0) -> Value:
    """Returns the op's optional operand of indices, or else counts along `axis`."""
    if given:
        return given[0]
    return b.expand(truncate(b, b.tensor(base + b.iota(shape, axis)), type_of(op.results[1])), shape)


def _keys(b: Reader, op: Any, operands: Sequence[Value]) -> _Keys:
    body, shape = Body(block_of(op)), b.shape(operands[0])
    if (order := _order_of(body)) is None:
        raise ProgramError("only a comparator that orders by one key after another can be evaluated")
    values, keys = BodyValues(b, body, IterationSpace(b, shape), lambda n: operands[n // 2]), []
    for key in order.keys:
        tensor = b.expand(widen_fp8(b, values[key.value]), shape)
        if dtype_of(tensor).is_float:
            b.require(b.index(b.test("eq.Tensor", tensor, tensor)), "the comparator gives NaN no place in the order")
        keys.append((tensor if dtype_of(tensor).is_float else sort_key(b, tensor, key.is_unsigned), key.is_descending))
    return keys


def _stable_argsort(b: Builder, keys: _Keys, shape: Shape, axis: int) -> Value:
    positions = b.expand(b.tensor(b.iota(shape, axis)), shape)
    for key, is_descending in reversed(keys):
        _, moves = b.with_positions("sort.stable", b.take_along(key, axis, positions), True, axis, is_descending)
        positions = b.take_along(positions, axis, moves)
    return positions


def _require_no_ties(b: Builder, keys: _Keys, positions: Value, results: Sequence[Value], axis: int) -> None:
    """Elements whose keys tie may come in any order, so the result is defined only if those elements are equal."""
    length = b.shape(results[0])[axis]

    def equals_next(tensors: Sequence[Value]) -> Size:
        found: Size = True
        for tensor in tensors:
            neighbours = (b.narrow(widen_fp8(b, tensor), axis, start, length - 1) for start in (0, 1))
            found = found & b.index(b.test("eq.Tensor", *neighbours))
        return found

    differs = b.negated(equals_next([b.take_along(key, axis, positions) for key, _ in keys]))
    b.require(differs | equals_next(results), "different elements tie, and their order is left open", FIXED_ORDER)


class _Key(NamedTuple):
    value: Any  # the MLIR value that is computed from the left element
    is_unsigned: bool
    is_descending: bool


class _Order(NamedTuple):
    keys: list[_Key]  # the most significant comes first
    holds_for_ties: bool


class _NotByKeys(Exception):
    """The comparator does something else than to compare keys and to combine the answers."""


def _order_of(body: Body) -> _Order | None:
    """Returns None unless the comparator orders by one key after another."""
    if len(body.ops) > _MAX_OPS or body.assertions:
        return None
    comparator = _Comparator(body)
    try:
        ties = comparator.result({})
    except _NotByKeys:
        return None
    keys, signs = comparator.keys, comparator.is_unsigned
    if len(keys) > _MAX_KEYS or any(len(each) > 1 for each in signs.values()):
        return None
    cases = [dict(zip(keys, each, strict=True)) for each in itertools.product((-1, 0, 1), repeat=len(keys))]
    results = [*map(comparator.result, cases)]
    first = {key: 1 if comparator.result({key: 1}) else -1 for key in keys}
    for ranking in itertools.permutations(keys):
        if results == [next((case[key] == first[key] for key in ranking if case[key]), ties) for case in cases]:
            return _Order([_Key(keys[key], True in signs.get(key, ()), first[key] > 0) for key in ranking], ties)
    return None


class _Comparator:
    """Evaluates a comparator, whose arguments are the left and the right element of each operand in turn.

    A key is a computation that is done on both elements and then compared. Evaluating finds the keys and numbers them.
    """

    def __init__(self, body: Body) -> None:
        self._body = body
        self._numbers: dict[Any, int] = {}  # by MLIR value
        self._computations: dict[Hashable, int] = {}
        self.keys: dict[int, Any] = {}
        self.is_unsigned: dict[int, set[bool]] = {}  # for each integer key, the ways in which it is compared

    def result(self, relations: Mapping[int, int]) -> bool:
        """`relations` says whether each key of the left element is less (-1), equal (0) or greater (1)."""
        found: dict[Any, bool] = {}

        def holds(value: Any) -> bool:
            if value not in found:
                found[value] = self._holds(getattr(value.owner, "operation", None), holds, relations)
            return found[value]

        return holds(self._body.yielded[0])

    def _holds(self, op: Any, holds: Callable[[Any], bool], relations: Mapping[int, int]) -> bool:
        if op is not None and op.name == "arith.constant":
            return bool(op.attributes["value"].value)
        if op is not None and op.name in _LOGIC:
            return bool(_LOGIC[op.name](*map(holds, op.operands)))
        if (predicate := predicate_of(op))[-2:] not in ("eq", "ne", "lt", "le", "gt", "ge"):
            raise _NotByKeys
        key, other = map(self._number, op.operands)
        sides = [[*{n % 2 for n in self._body.needs(each).operands}] for each in op.operands]
        if key != other or sides not in ([[0], [1]], [[1], [0]]):  # a test for NaN reads one side twice
            raise _NotByKeys
        self.keys[key] = op.operands[sides.index([0])]
        if op.name == "arith.cmpi" and len(predicate) == 3:
            self.is_unsigned.setdefault(key, set()).add(predicate[0] == "u")
        return bool(getattr(operator, predicate[-2:])(relations.get(key, 0) * (1 if sides[0] == [0] else -1), 0))

    def _number(self, value: Any) -> int:
        """The same computation gets the same number, whichever of the two elements it is done on."""
        if value not in self._numbers:
            computation: Hashable = value
            if value in self._body.arguments:
                computation = self._body.arguments.index(value) // 2
            elif (op := self._body.producer(value)) is not None and not len(op.regions):
                attributes = tuple(str(op.attributes[n]) for n in range(len(op.attributes)))
                computation = op.name, str(value.type), attributes, *map(self._number, op.operands)
            self._numbers[value] = self._computations.setdefault(computation, len(self._computations))
        return self._numbers[value]
