"""The ops of `iree_linalg_ext` that order elements by a comparator: sort, topk and arg_compare.

PyTorch sorts by keys. So a comparator is tried on each way in which its keys can compare, to find the order it means.
"""

import itertools
import operator
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from conformance.ir.linalg.builder import Builder, dtype_of
from conformance.ir.linalg.context import Context, Meanings
from conformance.ir.linalg.indices import Size, least
from conformance.ir.linalg.nests import Body, Evaluation, Space
from conformance.ir.linalg.reductions import Combiner, Kind, extreme
from conformance.ir.linalg.scalars import FLOAT_PREDICATES, INTEGER_PREDICATES, in_order, widened, wrap
from conformance.ir.program import ProgramError, Value
from conformance.ir.syntax import attribute, block_of, producer_of, segments, type_of

MEANINGS = Meanings()

_MOST_KEYS = 4
_MOST_OPS = 64
_LOGIC: dict[str, Callable[..., Any]] = {
    "arith.andi": operator.and_,
    "arith.ori": operator.or_,
    "arith.xori": operator.xor,
    "arith.select": lambda condition, chosen, other: chosen if condition else other,
}


class Key(NamedTuple):
    value: Any  # MLIR's, as it is computed from the left element
    is_unsigned: bool
    is_descending: bool


class Order(NamedTuple):
    keys: list[Key]  # the one that counts most comes first
    holds_for_ties: bool


class _Unknown(Exception):
    pass


class _Comparator:
    """Its arguments are the left and the right element of each operand, in turn."""

    def __init__(self, body: Body) -> None:
        self._body = body
        self._forms: dict[Any, tuple[int, frozenset[int]]] = {}
        self._numbers: dict[Hashable, int] = {}
        self.keys: dict[int, Any] = {}
        self.signs: dict[int, set[bool]] = {}

    def form(self, value: Any) -> tuple[int, frozenset[int]]:
        """A number that is the same for like computations on either element, and which of the elements it reads."""
        if value not in self._forms:
            description: Hashable = value
            if value in self._body.arguments:
                description = self._body.arguments.index(value) // 2
            elif (op := self._body.producer(value)) is not None and not len(op.regions):
                attributes = tuple(str(op.attributes[n]) for n in range(len(op.attributes)))
                description = op.name, str(value.type), attributes, *(self.form(each)[0] for each in op.operands)
            sides = frozenset(n % 2 for n in self._body.needs(value).operands)
            self._forms[value] = self._numbers.setdefault(description, len(self._numbers)), sides
        return self._forms[value]

    def table(self, relations: Mapping[int, int]) -> bool:
        """Its result, where each key of the left element is less than the right one's (-1), equal (0) or more (1)."""
        found: dict[Any, bool] = {}

        def holds(value: Any) -> bool:
            if value not in found:
                found[value] = self._holds(producer_of(value), holds, relations)
            return found[value]

        return holds(self._body.yielded[0])

    def _holds(self, op: Any, holds: Callable[[Any], bool], relations: Mapping[int, int]) -> bool:
        if op is not None and op.name == "arith.constant":
            return bool(op.attributes["value"].value)
        if op is not None and op.name in _LOGIC:
            return bool(_LOGIC[op.name](*map(holds, op.operands)))
        if op is None or op.name not in ("arith.cmpf", "arith.cmpi"):
            raise _Unknown
        (key, first), (other, second) = map(self.form, op.operands)
        predicates = FLOAT_PREDICATES if op.name == "arith.cmpf" else INTEGER_PREDICATES
        predicate = predicates[op.attributes["predicate"].value]
        relation = predicate[-2:]
        if key != other or len(first) != 1 or len(second) != 1 or relation not in "eq ne lt le gt ge".split():
            raise _Unknown
        if first == second:
            raise _Unknown  # a test for NaN
        self.keys[key] = op.operands[min(first)]
        if op.name == "arith.cmpi" and len(predicate) == 3:
            self.signs.setdefault(key, set()).add(predicate[0] == "u")
        return bool(getattr(operator, relation)(relations.get(key, 0) * (-1 if min(first) else 1), 0))


def order_of(body: Body) -> Order | None:
    """None unless the comparator orders by one key after another."""
    if len(body.ops) > _MOST_OPS or body.checks:
        return None
    comparator = _Comparator(body)
    try:
        ties = comparator.table({})
    except _Unknown:
        return None
    keys = [*comparator.keys]
    if len(keys) > _MOST_KEYS or any(len(signs) > 1 for signs in comparator.signs.values()):
        return None
    cases = [dict(zip(keys, each, strict=True)) for each in itertools.product((-1, 0, 1), repeat=len(keys))]
    results = [*map(comparator.table, cases)]
    first = {key: 1 if comparator.table({key: 1}) else -1 for key in keys}
    for ranking in itertools.permutations(keys):
        if results == [next((case[key] == first[key] for key in ranking if case[key]), ties) for case in cases]:
            found = [
                Key(comparator.keys[key], True in comparator.signs.get(key, ()), first[key] > 0) for key in ranking
            ]
            return Order(found, ties)
    return None


def _keys(b: Context, op: Any, operands: Sequence[Value]) -> list[tuple[Value, bool]]:
    """Tensors to sort by, each with whether the largest comes first."""
    body, shape = Body(block_of(op)), b.shape(operands[0])
    if (order := order_of(body)) is None:
        raise ProgramError("only a comparator that orders by one key after another can be evaluated")
    values, keys = Evaluation(b, body, Space(b, shape), lambda n: operands[n // 2]), []
    for key in order.keys:
        tensor = b.expand(widened(b, values[key.value]), shape)
        if dtype_of(tensor).is_float:
            b.require(b.index(b.test("eq.Tensor", tensor, tensor)), "the comparator gives NaN no place in the order")
        keys.append((tensor if dtype_of(tensor).is_float else in_order(b, tensor, key.is_unsigned), key.is_descending))
    return keys


def _permutation(b: Builder, keys: Sequence[tuple[Value, bool]], shape: Sequence[Size], axis: int) -> Value:
    """That of a stable sort."""
    positions = b.expand(b.tensor(b.iota(shape[axis], axis, len(shape))), shape)
    for key, is_descending in reversed(keys):
        _, moves = b.with_positions("sort.stable", b.take(key, axis, positions), True, axis, is_descending)
        positions = b.take(positions, axis, moves)
    return positions


def _require_no_ties(b: Builder, keys: Sequence[Value], payloads: Sequence[Value], axis: int) -> None:
    """Of sorted tensors. Elements that tie may come in any order, so they have to be alike."""
    length = b.shape(payloads[0])[axis]

    def repeats(tensors: Sequence[Value]) -> Size:
        found: Size = True
        for tensor in tensors:
            neighbours = (b.narrow(widened(b, tensor), axis, start, length - 1) for start in (0, 1))
            found = found & b.index(b.test("eq.Tensor", *neighbours))
        return found

    differs = b.index(b.test("logical_not", b.tensor(repeats(keys))))
    b.require(differs | repeats(payloads), "different elements tie, and their order is left open")


@MEANINGS.of("iree_linalg_ext.sort")
def _sort(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    given, outs = segments(op, operands)  # older releases sort the outs in place
    tensors, axis = given or outs, attribute(op, "dimension").value
    keys, shape = _keys(b, op, tensors), b.shape(tensors[0])
    if 0 in shape:
        return tensors
    positions = _permutation(b, keys, shape, axis)
    results = [b.take(tensor, axis, positions) for tensor in tensors]
    if not ("is_stable" in op.attributes and op.attributes["is_stable"].value):
        _require_no_ties(b, [b.take(key, axis, positions) for key, _ in keys], results, axis)
    return results


def _indices(b: Builder, given: Sequence[Value], shape: Sequence[Size], axis: int, like: Any, base: Size = 0) -> Value:
    counted = wrap(b, b.tensor(base + b.iota(shape[axis], axis, len(shape))), type_of(like))
    return given[0] if given else b.expand(counted, shape)


@MEANINGS.of("iree_linalg_ext.topk")
def _topk(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    """What the outs hold competes too, and of equal values the one with the lower index wins."""
    values, *given, best, best_indices = operands
    axis = attribute(op, "dimension").value
    indices = _indices(b, given, b.shape(values), axis, op.results[1])
    tensors = [b.concatenate(pair, axis) for pair in ((best, values), (best_indices, indices))]
    positions = _permutation(b, [*_keys(b, op, tensors), (tensors[1], False)], b.shape(tensors[0]), axis)
    return [b.take(tensor, axis, b.narrow(positions, axis, 0, b.shape(best)[axis])) for tensor in tensors]


@MEANINGS.of("iree_linalg_ext.topk_v2")
def _topk_v2(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    (values,), given, (best,), wanted = segments(op, operands)
    axis, shape = attribute(op, "dimension").value, b.shape(values)
    count, keys = b.shape(best)[axis], _keys(b, op, [values])
    if "is_sorted" not in op.attributes:
        b.require(count <= 1, "without is_sorted, the order of the result is left open")
    tensors = [values, *([_indices(b, given, shape, axis, op.results[1])] if wanted else [])]
    # The first element that is left out must not tie with the last that is taken.
    positions = b.narrow(_permutation(b, keys, shape, axis), axis, 0, least(count + 1, shape[axis]))
    results = [b.take(tensor, axis, positions) for tensor in tensors]
    _require_no_ties(b, [b.take(key, axis, positions) for key, _ in keys], results, axis)
    return [b.narrow(result, axis, 0, count) for result in results]


@MEANINGS.of("iree_linalg_ext.arg_compare")
def _arg_compare(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    """An element replaces the best so far if the comparator holds for the two."""
    (values,), given, (best,), (best_index,), base = segments(op, operands)
    axis, shape, block = attribute(op, "dimension").value, b.shape(values), block_of(op)
    indices = _indices(b, given, shape, axis, op.results[1], b.size(base[0]) if base else 0)
    kept = [1 if n == axis else size for n, size in enumerate(shape)]

    def challenge(rivals: Sequence[Value], running: Sequence[Value]) -> list[Value]:
        (wins,) = b.apply(block, [rivals[0], running[0]])
        return [b.where(wins, *pair) for pair in zip(rivals, running, strict=True)]

    running = [b.reshape(each, kept) for each in (best, best_index)]
    if shape[axis] != 0 and (positions := _winners(b, Body(block), values, axis)):
        running = challenge([b.take(each, axis, positions) for each in (values, indices)], running)
    else:
        running = b.loop(
            shape[axis],
            running,
            lambda n, so_far: challenge([b.narrow(t, axis, n, 1) for t in (values, indices)], so_far),
        )
    return [b.reshape(each, b.shape(best)) for each in running]


def _winners(b: Context, body: Body, values: Value, axis: int) -> Value | None:
    """The position of the best element of each row. None unless the comparator is one test, which NaN never passes."""
    order, test, shape = order_of(body), body.producer(body.yielded[0]), b.shape(values)
    if order is None or test is None or len(order.keys) != 1 or test.name not in ("arith.cmpf", "arith.cmpi"):
        return None
    is_float = test.name == "arith.cmpf"
    if is_float and FLOAT_PREDICATES[test.attributes["predicate"].value][0] == "u":
        return None
    (key,) = order.keys
    keys = b.expand(widened(b, Evaluation(b, body, Space(b, shape), lambda _: values)[key.value]), shape)
    best = extreme(
        b, Combiner(Kind.MAX if key.is_descending else Kind.MIN, (), key.is_unsigned, is_float), keys, [axis]
    )
    name, otherwise = ("amax", 0) if order.holds_for_ties else ("amin", shape[axis] - 1)
    counted = b.tensor(b.iota(shape[axis], axis, len(shape)))
    return b.reduce(name, b.where(b.test("eq.Tensor", keys, best), counted, b.tensor(otherwise)), [axis])
