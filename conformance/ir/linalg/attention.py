"""The attention of `iree_linalg_ext`, whole and online.

IREE's documentation leaves two things open. A row that is fully masked gives zeros, as it does in the PyTorch op that
is lowered to `attention`. The region gets scores in base 2 unless `use_exp2` is off, as IREE's own tests expect.
"""

import math
from typing import Any

from conformance.ir.linalg.builder import dtype_of
from conformance.ir.linalg.context import Context, Meanings
from conformance.ir.linalg.indices import map_of, product
from conformance.ir.linalg.nests import Space, loop_sizes
from conformance.ir.linalg.scalars import wrap
from conformance.ir.program import Accumulation, ProgramError, Value
from conformance.ir.syntax import attribute, block_of, optional, parse_type, type_of
from conformance.model.dtype import DType

MEANINGS = Meanings()

_KNOWN_ATTRIBUTES = ("indexing_maps", "decomposition_config", "lowering_config", "compilation_info", "root_op")


class _Attention:
    """The operands with one axis for each loop, and the loops by the part that they play."""

    def __init__(self, b: Context, op: Any, operands: list[Value]) -> None:
        self._b, self.block, config = b, block_of(op), optional(op, "decomposition_config", {})
        self.is_base_2 = "use_exp2" not in config or config["use_exp2"].value
        names = (op.attributes[n].name for n in range(len(op.attributes)))
        if unknown := [name for name in names if "." not in name and name not in _KNOWN_ATTRIBUTES]:
            raise ProgramError(f"the attribute {unknown[0]} can't be evaluated")
        maps = [*map(map_of, attribute(op, "indexing_maps"))]
        if any(result.loop is None for each in maps for result in each.results):
            raise ProgramError("only maps that permute loops can be evaluated")
        self.sizes, operands = loop_sizes(b, operands, maps)
        self._space, count = Space(b, self.sizes), len(op.results)
        self._outs = [*zip(operands[-count:], maps[-count:], strict=True)]
        read = [self._space.read(*pair) for pair in zip(operands, maps, strict=True)]
        (self.query, self.key, self.value, self.scale, *mask), self.outs = read[:-count], read[-count:]
        self.mask = mask[0] if mask else None
        if self.mask and not dtype_of(self.mask).is_float:
            self.mask = wrap(b, self.mask, parse_type("i1"))
        if any(dtype_of(each).itemsize == 1 for each in read[:3]):
            raise ProgramError("attention in fp8 has no stated accuracy, so it can't be evaluated")

        query, key, value, out = ({*self._space.varying(each.loops)} for each in (*maps[:3], maps[-count]))
        masked = {*self._space.varying(maps[4].loops)} if mask else set()
        self.columns = sorted(out & value - query - key - masked)
        self.rows = sorted(out - key - value)
        self.batch = sorted(out - {*self.rows, *self.columns})
        self.keys, self.depth = sorted(value - out), sorted((query | key) - value - out)
        if query & {*self.keys} or not masked <= {*self.batch, *self.rows, *self.keys}:
            raise ProgramError("its maps are not those of an attention")

    @property
    def changes_scores(self) -> bool:
        *ops, terminator = self.block
        return bool(ops) or terminator.operands[0] != self.block.arguments[0]

    def product(self, left: Value, right: Value, summed: list[int], columns: list[int], dtype: DType) -> Value:
        b, shape = self._b, [product([self.sizes[n] for n in loops]) for loops in (self.batch, self.rows, columns)]
        first = b.merge(b.cast(left, dtype), [self.batch, self.rows, summed], self.sizes)
        second = b.merge(b.cast(right, dtype), [self.batch, summed, columns], self.sizes)
        found = b.aten("bmm", dtype, shape, first, second, constant=Accumulation())
        return b.split(found, [self.batch, self.rows, columns], self.sizes)

    def scores(self, dtype: DType) -> Value:
        """In base 2 if `is_base_2`. The query may be scaled in its own type."""
        b, unit = self._b, math.log2(math.e) if self.is_base_2 else 1.0
        factor = b.cast(b.pointwise("mul.Scalar", self.scale, unit), dtype_of(self.query))
        scores = self.product(b.pointwise("mul.Tensor", self.query, factor), self.key, self.depth, self.keys, dtype)
        if self.changes_scores:
            absent = [*self.depth, *self.columns]
            if any(op.name == "iree_linalg_ext.index" and op.attributes["dim"].value in absent for op in self.block):
                raise ProgramError("its region reads the index of a loop that the scores do not have")
            shape = [1 if loop in absent else size for loop, size in enumerate(self.sizes)]
            declared = b.cast(scores, type_of(self.block.arguments[0]).dtype)
            scores = b.expand(b.cast(b.apply(self.block, [declared], shape)[0], dtype), shape)
        if self.mask is None:
            return scores
        if dtype_of(self.mask) is DType.BOOL:
            return b.where(self.mask, scores, b.like(scores, -math.inf))
        return b.pointwise("add.Tensor", scores, b.pointwise("mul.Scalar", b.cast(self.mask, dtype), unit))

    def weights(self, scores: Value, largest: Value) -> Value:
        return self._b.pointwise("exp2" if self.is_base_2 else "exp", self._b.pointwise("sub.Tensor", scores, largest))

    def largest(self, scores: Value) -> Value:
        return self._b.reduce("amax", scores, self.keys) if self.keys else scores

    def total(self, weights: Value) -> Value:
        return self._b.sum(weights, self.keys) if self.keys else weights

    def weighted(self, weights: Value) -> Value:
        """The weights may be rounded to the type of the values."""
        rounded = self._b.cast(weights, dtype_of(self.value))
        return self.product(rounded, self.value, self.keys, self.columns, dtype_of(weights))

    def results(self, *values: Value) -> list[Value]:
        found = []
        for value, (out, map) in zip(values, self._outs, strict=True):
            if (view := self._space.view(map)) is None:
                raise ProgramError("only maps that permute loops can be evaluated")
            found.append(self._space.write(self._b.cast(value, dtype_of(out)), out, view))
        return found


@MEANINGS.of("iree_linalg_ext.attention")
def _attention(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    given = _Attention(b, op, operands)
    dtype, sizes = dtype_of(given.query), given.sizes
    wide = DType.F64 if dtype is DType.F64 else DType.F32
    if given.changes_scores or {dtype_of(given.key), dtype_of(given.value)} != {dtype}:
        scores = given.scores(wide)
        largest = given.largest(scores)
        is_masked = b.test("isneginf", largest)
        weights = given.weights(scores, b.where(is_masked, b.like(scores, 0), largest))
        total = b.where(is_masked, b.like(scores, 1), given.total(weights))
        return given.results(b.pointwise("div.Tensor", given.weighted(weights), total))

    def heads(value: Value, rows: list[int], columns: list[int]) -> Value:
        return b.merge(value, [[], given.batch, rows, columns], sizes)

    query, key = heads(given.query, given.rows, given.depth), heads(given.key, given.keys, given.depth)
    value, mask = heads(given.value, given.keys, given.columns), given.mask
    if mask and dtype_of(mask) not in (DType.BOOL, dtype):
        mask = b.cast(mask, wide)
    shape = [*b.shape(query)[:-1], b.shape(value)[-1]]
    options = mask and heads(mask, given.rows, given.keys), 0.0, False, b.number(given.scale), False
    found = b.aten("scaled_dot_product_attention", dtype, shape, query, key, value, *options)
    return given.results(b.split(found, [given.batch, given.rows, given.columns], sizes))


@MEANINGS.of("iree_linalg_ext.online_attention")
def _online_attention(b: Context, op: Any, operands: list[Value]) -> list[Value]:
    """Goes on from a running result, largest score and sum."""
    given = _Attention(b, op, operands)
    dtype = dtype_of(given.outs[0])
    running, old_largest, old_total = (b.cast(each, dtype) for each in given.outs)
    scores = given.scores(dtype)
    largest = b.pointwise("maximum", old_largest, given.largest(scores))
    weights, decay = given.weights(scores, largest), given.weights(old_largest, largest)

    def after(old: Value, new: Value) -> Value:
        return b.accumulate(b.pointwise("mul.Tensor", old, decay), new, product([given.sizes[n] for n in given.keys]))

    return given.results(after(running, given.weighted(weights)), largest, after(old_total, given.total(weights)))
