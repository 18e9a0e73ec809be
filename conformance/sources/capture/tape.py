"""Remembers how each live tensor was computed.

A tensor is known by its storage and its place in it, never by the Python object: autograd and `Parameter` make new
objects for the same data, and holding on to one would change what a test can observe.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch._ops import OpOverload
from torch.multiprocessing.reductions import StorageWeakRef
from torch.utils import _pytree as pytree

from conformance.export.locations import of_caller
from conformance.model.arrays import Array, numpy_dtype
from conformance.model.dtype import DType, dtype_named
from conformance.model.golden import Place
from conformance.reference.tensors import to_numpy
from conformance.sources.capture.spool import CaptureStatus, LeftOut

_DTYPES = {getattr(torch, dtype.long_name) for dtype in DType}
_SWEEP_EVERY = 256


@dataclass(eq=False)
class TapeValue:
    """An input (`array`), a result of a step, or something that no case can hold (`obstacle`)."""

    time: int
    array: Array | None = None
    step: "TapeStep | None" = None
    position: int = 0
    obstacle: CaptureStatus | None = None
    base: "TapeValue | None" = None  # of a view
    writes: list["TapeStep"] = field(default_factory=list)  # to a base, or through its views
    elements: int = 0  # that its tensor, or a hidden one behind it, has
    is_weight: bool = False  # it was read as an nn.Parameter

    @property
    def root(self) -> "TapeValue":
        return self.base or self


@dataclass(eq=False)
class TapeStep:
    time: int
    op: OpOverload
    arguments: dict[str, Any]  # with a TapeValue for each tensor
    results: int
    place: Place


class Snapshot(NamedTuple):
    """What a tensor held at one time. `array` is None if the value has an obstacle."""

    value: TapeValue
    time: int
    array: Array | None


@dataclass(eq=False)
class Scope:
    """A call. What it reads from before its `start` is `cut` from its history, and becomes an input."""

    start: int
    cut: dict[TapeValue, Snapshot] = field(default_factory=dict)


class Tape:
    def __init__(self, max_elements: int) -> None:
        self.scopes: list[Scope] = []
        self.max_elements = max_elements
        self._clock = itertools.count()
        self._storages: dict[StorageWeakRef, dict[Any, TapeValue]] = {}
        self._until_sweep = _SWEEP_EVERY

    def now(self) -> int:
        return next(self._clock)

    def obstacle(self, tensor: Tensor) -> CaptureStatus | None:
        return _unaddressable(tensor) or (CaptureStatus.TOO_LARGE if tensor.numel() > self.max_elements else None)

    def read(self, tensor: Tensor) -> TapeValue:
        """A tensor of unknown origin is an input."""
        if obstacle := _unaddressable(tensor):
            return TapeValue(self.now(), obstacle=obstacle)
        places = self._places(tensor)
        value = places.get(_place(tensor))
        if value is None:
            value = places[_place(tensor)] = TapeValue(
                self.now(), self._copy(tensor), obstacle=self.obstacle(tensor), elements=tensor.numel()
            )
        value.is_weight |= isinstance(tensor, nn.Parameter)
        for scope in self.scopes:
            if value.time < scope.start and value not in scope.cut:
                scope.cut[value] = Snapshot(value, self.now(), self._copy(tensor))
        return value

    def sight(self, tensor: Tensor) -> Snapshot:
        return Snapshot(self.read(tensor), self.now(), self._copy(tensor))

    def record(self, op: OpOverload, arguments: dict[str, Any], operands: list[Tensor], result: Any) -> TapeStep:
        """`operands` are the tensors that the values in `arguments` stand for, in the same order."""
        results = tensors_in(result)
        step = TapeStep(self.now(), op, arguments, len(results), of_caller())
        shared = {
            StorageWeakRef(tensor.untyped_storage()): value
            for tensor, value in zip(operands, values_in(arguments), strict=True)
            if not _unaddressable(tensor)
        }
        for position, tensor in enumerate(results):
            if _unaddressable(tensor):
                continue
            parent, places = shared.get(StorageWeakRef(tensor.untyped_storage())), self._places(tensor)
            known = places.get(_place(tensor))
            if parent and (known is parent or known is parent.root):
                continue  # a detach, or an op that works in place
            base = parent and parent.root
            places[_place(tensor)] = TapeValue(
                self.now(), None, step, position, self.obstacle(tensor), base, elements=tensor.numel()
            )
        return step

    def record_write(self, step: TapeStep, tensor: Tensor, target: TapeValue) -> None:
        target.root.writes.append(step)
        if not _unaddressable(tensor):  # aliases that the tape can't derive from this base are now out of date
            places = self._places(tensor)
            for place in [place for place, value in places.items() if value.root is not target.root]:
                del places[place]

    def forget(self, tensor: Tensor) -> None:
        """Whatever the storage holds when it is next read is an input."""
        if not _unaddressable(tensor):
            self._places(tensor).clear()

    def block(self, tensor: Tensor, obstacle: CaptureStatus, elements: int = 0) -> None:
        if not _unaddressable(tensor):
            self._places(tensor)[_place(tensor)] = TapeValue(self.now(), obstacle=obstacle, elements=elements)

    def blank(self, tensor: Tensor) -> None:
        """Uninitialized memory counts as zeros, since NaNs that happen to lie there would look like new cases."""
        if not self.obstacle(tensor):
            zero = np.zeros((), numpy_dtype(dtype_named(str(tensor.dtype))))
            self._places(tensor)[_place(tensor)] = TapeValue(self.now(), np.broadcast_to(zero, tuple(tensor.shape)))

    def _copy(self, tensor: Tensor) -> Array | None:
        return None if self.obstacle(tensor) else to_numpy(tensor)

    def _places(self, tensor: Tensor) -> dict[Any, TapeValue]:
        self._until_sweep -= 1
        if self._until_sweep < 0:
            self._storages = {key: places for key, places in self._storages.items() if not key.expired()}
            self._until_sweep = _SWEEP_EVERY + len(self._storages)
        return self._storages.setdefault(StorageWeakRef(tensor.untyped_storage()), {})


def tensors_in(tree: Any) -> list[Tensor]:
    return [leaf for leaf in pytree.tree_leaves(tree) if isinstance(leaf, Tensor)]


def values_in(arguments: dict[str, Any]) -> Iterator[TapeValue]:
    for argument in arguments.values():
        items = argument if isinstance(argument, list | tuple) else [argument]
        yield from (item for item in items if isinstance(item, TapeValue))


def array_of(sighting: Snapshot) -> Array:
    if sighting.array is None:
        raise LeftOut(sighting.value.obstacle or CaptureStatus.NOT_DENSE)
    return sighting.array


def _place(tensor: Tensor) -> Any:
    return tensor.storage_offset(), tensor.shape, tensor.stride(), tensor.dtype, tensor.is_conj(), tensor.is_neg()


def _unaddressable(tensor: Tensor) -> CaptureStatus | None:
    if tensor.is_nested:
        return CaptureStatus.NESTED
    dense = (
        (type(tensor) in (Tensor, nn.Parameter) or not torch._C._dispatch_keys(tensor).has(torch._C.DispatchKey.Python))
        and tensor.is_cpu
        and tensor.layout is torch.strided
        and tensor.dtype in _DTYPES
        and not torch._C._functorch.is_functorch_wrapped_tensor(tensor)
        and not torch._is_functional_tensor(tensor)
        and not tensor._is_zerotensor()
        and torch._C._has_storage(tensor)
    )
    return None if dense else CaptureStatus.NOT_DENSE
