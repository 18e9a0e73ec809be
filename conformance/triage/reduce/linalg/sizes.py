"""The edit that shrinks loops, and with them every tensor that they run over.

Axes that must be equal form a group. A relation ties one group to others, as the input of a convolution is tied to its
result and its window. When a group shrinks, the relations say what the others become. An op with no rule here is
guessed to tie its axes of equal size, and MLIR's verifier and eager PyTorch reject a wrong guess.
"""

import bisect
import contextlib
import itertools
import math
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
from iree.compiler import ir

from conformance.ir.indices import AffineExpr, parse_map
from conformance.ir.program import ProgramError
from conformance.ir.syntax import FUNCTIONS, ops_in, optional, walk
from conformance.triage.reduce.main_function import MainFunction, is_splat, shape_of
from conformance.triage.reduce.problem import WrongElement
from conformance.triage.reduce.shapes import may_be_indices

Axis = Hashable  # a value and one of its axes, or an op and one of its loops
Sizes = dict[Axis, int]  # the size of each group, unless it is known only at run time

_SLICES = ("tensor.extract_slice", "tensor.insert_slice")
_DYNAMIC = ir.ShapedType.get_dynamic_size()


class _Relation(NamedTuple):
    whole: Axis
    parts: Sequence[Axis]
    size: Callable[[Sequence[int]], int]  # gives the whole's size up to a constant, and grows with each part


class KeptPart(NamedTuple):
    """Which part of each input remains. By default it is the first."""

    last: bool = False
    wrong: WrongElement = WrongElement()  # an element of a result that must remain


def shrink(function: MainFunction, targets: Mapping[int, int], part_kept: KeptPart, wraps: bool) -> None:
    """`targets` maps positions in `AxisGroups.sizes` to new sizes. `wraps` brings possible indices into range."""
    groups = AxisGroups(function)
    sizes, order = groups.sizes, [*groups.sizes]
    for position, target in targets.items():
        if sizes[order[position]] > target:
            with contextlib.suppress(ProgramError):
                sizes = groups.solved(sizes, order[position], target)
    if sizes == groups.sizes or min(sizes.values()) < min(1, *groups.sizes.values()):
        raise ProgramError("nothing can shrink")
    _cut_inputs(function, groups, sizes, part_kept)
    if wraps:
        limit = min(size for group, size in sizes.items() if size != groups.sizes[group])
        function.inputs = [np.asarray(x % limit) if may_be_indices(x) else x for x in function.inputs]
    _retype(function, groups, sizes)


class AxisGroups:
    def __init__(self, function: MainFunction) -> None:
        self._parents: dict[Axis, Axis] = {}
        self._relations: list[_Relation] = []
        ops = [*walk(function.op)]
        inside = (value for op in ops for region in op.regions for block in region for value in block.arguments)
        values = (*inside, *(value for op in ops for value in op.results))
        self.tensors = {value: shape for value in values if (shape := shape_of(value)) is not None}
        for op in ops:
            if op.name not in FUNCTIONS and not op.name.endswith(("return", "yield")):
                self._tie(op)
        axes = {(value, n): size for value, shape in self.tensors.items() for n, size in enumerate(shape)}
        self.dynamic = {self.group(axis) for axis, size in axes.items() if size is None}
        for value, array in zip(function.block.arguments, function.inputs, strict=True):
            axes |= {(value, n): size for n, size in enumerate(array.shape) if value in self.tensors}
        self.sizes: Sizes = {self.group(axis): size for axis, size in axes.items() if size is not None}
        relations = [_Relation(self.group(r.whole), [*map(self.group, r.parts)], r.size) for r in self._relations]
        for whole, parts, size in relations:
            if whole not in self.sizes and whole not in self.dynamic and self.sizes.keys() >= {*parts}:
                self.sizes[whole] = size([self.sizes[part] for part in parts])
        self._relations = [each for each in relations if self.sizes.keys() >= {each.whole, *each.parts}]

    def group(self, axis: Axis) -> Axis:
        while axis in self._parents:
            axis = self._parents[axis]
        return axis

    def least(self, group: Axis) -> int:
        """A dynamic size stays above 1, since an exporter promises that it does not broadcast."""
        return 2 if group in self.dynamic else 1

    def solved(self, sizes: Sizes, group: Axis, target: int) -> Sizes:
        """Sets one group to `target`, and the others to what the relations need. Raises `ProgramError` if it can't."""
        sizes, settled = sizes | {group: target}, {group}
        while broken := next((each for each in self._relations if self._whole(each, sizes) != sizes[each.whole]), None):
            if broken.whole not in settled:
                sizes[broken.whole] = self._whole(broken, sizes)
                settled.add(broken.whole)
            elif not (free := [part for part in broken.parts if part not in settled and sizes[part] > 1]):
                raise ProgramError("the sizes don't fit each other")
            else:
                settled.add(part := max(free, key=sizes.__getitem__))
                sizes[part] = self._largest_part(broken, part, sizes)
        return sizes

    def _whole(self, relation: _Relation, sizes: Mapping[Axis, int]) -> int:
        """The size that the parts imply. Padding, and elements that a window never reaches, keep their size."""
        before, now = (relation.size([each[part] for part in relation.parts]) for each in (self.sizes, sizes))
        return self.sizes[relation.whole] - before + now

    def _largest_part(self, relation: _Relation, part: Axis, sizes: Sizes) -> int:
        """The largest size of `part` that gives the whole its size, or else 1, so that another part must shrink."""

        def whole(size: int) -> int:
            return self._whole(relation, sizes | {part: size})

        size = bisect.bisect_right(range(1, sizes[part] + 1), sizes[relation.whole], key=whole)
        return size if size and whole(size) == sizes[relation.whole] else 1

    def _join(self, *axes: Axis) -> None:
        for axis in axes[1:]:
            if (group := self.group(axis)) != (first := self.group(axes[0])):
                self._parents[group] = first

    def _tie(self, op: Any) -> None:
        operands = [value for value in op.operands if value in self.tensors]
        results = [value for value in op.results if value in self.tensors]
        if maps := _indexing_maps(op):
            self._tie_loops(op, maps)
            for result, written in zip(reversed(results), reversed(operands), strict=False):
                self._tie_equal([result, written])
        elif not (operands and results):
            return
        elif op.name in ("tensor.collapse_shape", "tensor.expand_shape"):
            few, many = (results[0], operands[0]) if "collapse" in op.name else (operands[0], results[0])
            for n, axes in enumerate(op.attributes["reassociation"]):
                self._relate((few, n), [(many, axis.value) for axis in axes], math.prod)
        elif op.name == "flow.tensor.reshape":
            for value in operands[0], results[0]:
                self._relate((op, "elements"), self._axes(value), math.prod)
        elif op.name in ("tensor.pad", "tensor.concat"):
            for n, axis in enumerate(self._axes(results[0])):
                if op.name == "tensor.pad" or n == op.attributes["dim"].value:
                    self._relate(axis, [(value, n) for value in operands], sum)
                else:
                    self._join(axis, *((value, n) for value in operands))
        elif op.name in _SLICES:
            self._tie_slice(op)
        elif op.name in ("linalg.pack", "linalg.unpack"):
            self._tie_tiles(op, *(operands if op.name == "linalg.pack" else operands[::-1]))
            self._tie_equal([results[0], operands[1]])
        else:
            blocks = [block for region in op.regions for block in region]
            inside = (value for block in blocks for value in (*block.arguments, *ops_in(block)[-1].operands))
            self._tie_equal([*operands, *results, *filter(self.tensors.__contains__, inside)])

    def _axes(self, value: Any) -> list[Axis]:
        return [(value, n) for n in range(len(self.tensors[value]))]

    def _relate(self, whole: Axis, parts: Sequence[Axis], size: Callable[[Sequence[int]], int]) -> None:
        self._relations.append(_Relation(whole, parts, size))

    def _tie_equal(self, values: Sequence[Any]) -> None:
        shapes = [self.tensors[value] for value in values]
        if len({*map(len, shapes)}) == 1 and all(len({*sizes} - {None}) <= 1 for sizes in zip(*shapes, strict=True)):
            for axes in zip(*map(self._axes, values), strict=True):
                self._join(*axes)
            return
        by_size: dict[int | None, list[Axis]] = {}
        for value, shape in zip(values, shapes, strict=True):
            for n, size in enumerate(shape):
                by_size.setdefault(size, []).append((value, n))
        for alike in by_size.values():
            self._join(*alike)

    def _tie_loops(self, op: Any, maps: Sequence[Any]) -> None:
        for value, map in zip(op.operands, maps, strict=False):
            for n, index in enumerate(parse_map(str(map)).results if value in self.tensors else ()):
                if index.loop is not None:
                    self._join((value, n), (op, index.loop))
                elif loops := sorted(index.loops):
                    self._relate((value, n), [(op, loop) for loop in loops], _last_index(index, loops))

    def _tie_slice(self, op: Any) -> None:
        whole = op.operands[op.name == "tensor.insert_slice"]
        strides = op.attributes["static_strides"]
        for axis, part, stride in zip(self._axes(whole), self.slice_axes(op), strides, strict=True):
            if part and stride > 0:
                self._relate(axis, [part], lambda sizes, stride=stride: sizes[0] * stride)  # type: ignore[misc]
        if op.name == "tensor.insert_slice":
            self._tie_equal([op.result, whole])

    def slice_axes(self, op: Any) -> Iterator[Axis | None]:
        """The slice's axis for each axis of the sliced tensor, or None for an axis of size 1 that the slice drops."""
        part = op.result if op.name == "tensor.extract_slice" else op.operands[0]
        shape, n = self.tensors[part], 0
        for size in op.attributes["static_sizes"]:
            is_there = n < len(shape) and shape[n] == (None if size == _DYNAMIC else size)
            yield (part, n) if is_there else None
            n += is_there

    def _tie_tiles(self, op: Any, plain: Any, packed: Any) -> None:
        tiles = dict(zip(op.attributes["inner_dims_pos"], op.attributes["static_inner_tiles"], strict=True))
        order = [*optional(op, "outer_dims_perm", ())]
        for inner in self._axes(packed)[len(self.tensors[plain]) :]:
            self._relate(inner, [], sum)  # a relation with no parts keeps the tile's size fixed
        for outer, n in enumerate(order or range(len(self.tensors[plain]))):
            tile = max(tiles.get(n, 1), 1)
            self._relate((packed, outer), [(plain, n)], lambda sizes, tile=tile: -(-sizes[0] // tile))  # type: ignore[misc]


def _cut_inputs(function: MainFunction, groups: AxisGroups, sizes: Sizes, part_kept: KeptPart) -> None:
    starts = {group: size if part_kept.last else 0 for group, size in groups.sizes.items()}
    output, index = part_kept.wrong
    if output is not None and index is not None:
        starts |= {groups.group((function.results[output], n)): at for n, at in enumerate(index)}
    for position, argument in enumerate(function.block.arguments):
        for n, old in enumerate(function.inputs[position].shape if argument in groups.tensors else ()):
            group = groups.group((argument, n))
            start = max(0, min(starts[group], old - sizes[group]))
            kept = range(start, start + sizes[group])
            function.inputs[position] = np.take(function.inputs[position], kept, n, mode="wrap")


def _retype(function: MainFunction, groups: AxisGroups, sizes: Sizes) -> None:
    def new(axis: Axis | None, old: int) -> int:
        return old if axis is None or old == _DYNAMIC else sizes[groups.group(axis)]

    for value, shape in groups.tensors.items():
        static = [new((value, n), _DYNAMIC if size is None else size) for n, size in enumerate(shape)]
        if isinstance(value.type, ir.RankedTensorType):
            value.set_type(ir.RankedTensorType.get(static, value.type.element_type))
        else:
            listed = ",".join("?" if size == _DYNAMIC else str(size) for size in static)
            value.set_type(ir.Type.parse(re.sub(r"\[.*\]", f"[{listed}]", str(value.type))))
    for op in walk(function.op):
        if is_splat(op):
            element = op.attributes["value"].get_splat_value()
            op.attributes["value"] = ir.DenseElementsAttr.get_splat(op.result.type, element)
        elif op.name == "tensor.expand_shape":
            op.attributes["static_output_shape"] = ir.DenseI64ArrayAttr.get(op.result.type.shape)
        elif op.name in _SLICES and op.result in groups.tensors:
            extents = itertools.starmap(new, zip(groups.slice_axes(op), op.attributes["static_sizes"], strict=True))
            op.attributes["static_sizes"] = ir.DenseI64ArrayAttr.get([*extents])
            whole = op.operands[op.name == "tensor.insert_slice"].type.shape
            pairs = zip(op.attributes["static_offsets"], whole, strict=True)
            offsets = [min(offset, size - 1) if size > 0 else offset for offset, size in pairs]
            op.attributes["static_offsets"] = ir.DenseI64ArrayAttr.get(offsets)


def _indexing_maps(op: Any) -> list[Any]:
    from iree.compiler.dialects import linalg  # slow to import, and most reductions never need it

    found = op.attributes["indexing_maps"] if "indexing_maps" in op.attributes else linalg.get_indexing_maps(op)
    return [each.value for each in found or ()]


def _last_index(index: AffineExpr, loops: Sequence[int]) -> Callable[[Sequence[int]], int]:
    return lambda sizes: cast(int, index.evaluate(lambda loop: sizes[loops.index(loop)] - 1))
