"""Remembers how each live tensor was computed.

A tensor is identified by its storage, offset and strides, never by the Python object. Autograd and `Parameter` make new
objects for the same data, and keeping an object alive would change what a test can observe.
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
from conformance.model.case import Place
from conformance.model.tensor import Array, DType, dtype_named, numpy_dtype
from conformance.reference.tensors import to_numpy
from conformance.sources.capture.spool import CaptureStatus

FLASH_BACKWARD = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward.default

_DTYPES = {getattr(torch, dtype.long_name) for dtype in DType}
_SWEEP_EVERY = 256  # look-ups between two removals of freed storages


@dataclass(eq=False)
class TapeValue:
    """An input (`array`), a result of a step, or something that no case can hold (`obstacle`)."""

    time: int
    elements: int = 0  # the size to report if the value is too large
    obstacle: CaptureStatus | None = None
    array: Array | None = None
    step: "TapeStep | None" = None
    position: int = 0  # among the results of the step
    base: "TapeValue | None" = None  # the tensor that this one is a view of
    writes: list["TapeStep"] = field(default_factory=list)  # only a base has these, even if a view was written to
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


Cut = dict[TapeValue, Snapshot]  # the values whose history is ignored, so that they become inputs of an excerpt


@dataclass(eq=False)
class Scope:
    """A call in progress. Each value that the call reads from before `start` is added to its `cut`."""

    start: int
    cut: Cut = field(default_factory=dict)


class Tape:
    def __init__(self, max_elements: int) -> None:
        self.scopes: list[Scope] = []
        self.max_elements = max_elements
        self._clock = itertools.count()
        self._storages: dict[StorageWeakRef, dict[Any, TapeValue]] = {}
        self._until_sweep = _SWEEP_EVERY

    def now(self) -> int:
        return next(self._clock)

    def read(self, tensor: Tensor) -> TapeValue:
        """A tensor of unknown origin is an input."""
        if obstacle := _unaddressable(tensor):
            return TapeValue(self.now(), obstacle=obstacle)
        views, key = self._views(tensor), _view_key(tensor)
        if (value := views.get(key)) is None:
            value = views[key] = TapeValue(self.now(), tensor.numel(), self._obstacle(tensor), self._copy(tensor))
        value.is_weight |= isinstance(tensor, nn.Parameter)
        for scope in self.scopes:
            if value.time < scope.start and value not in scope.cut:
                scope.cut[value] = Snapshot(value, self.now(), self._copy(tensor))
        return value

    def snapshot(self, tensor: Tensor) -> Snapshot:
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
            parent, views = shared.get(StorageWeakRef(tensor.untyped_storage())), self._views(tensor)
            known = views.get(_view_key(tensor))
            if parent and (known is parent or known is parent.root):
                continue  # a detach, or an op that works in place
            base, obstacle = parent and parent.root, self._obstacle(tensor)
            views[_view_key(tensor)] = TapeValue(self.now(), tensor.numel(), obstacle, None, step, position, base)
        return step

    def record_write(self, step: TapeStep, tensor: Tensor, target: TapeValue) -> None:
        target.root.writes.append(step)
        if not _unaddressable(tensor):  # aliases that the tape can't derive from this base are now out of date
            views = self._views(tensor)
            for key in [key for key, value in views.items() if value.root is not target.root]:
                del views[key]

    def forget(self, tensors: Any) -> None:
        """Drops the history of these tensors' storages, so that each is an input when it is next read."""
        for tensor in tensors_in(tensors):
            if not _unaddressable(tensor):
                self._views(tensor).clear()

    def block(self, tensor: Tensor, obstacle: CaptureStatus, elements: int = 0) -> None:
        if not _unaddressable(tensor):
            self._views(tensor)[_view_key(tensor)] = TapeValue(self.now(), elements, obstacle)

    def assume_zeros(self, tensor: Tensor) -> None:
        """Uninitialized memory counts as zeros, since NaNs that happen to lie there would look like new cases."""
        if not self._obstacle(tensor):
            zero = np.zeros((), numpy_dtype(dtype_named(str(tensor.dtype))))
            self._views(tensor)[_view_key(tensor)] = TapeValue(self.now(), array=np.broadcast_to(zero, tensor.shape))

    def _obstacle(self, tensor: Tensor) -> CaptureStatus | None:
        return _unaddressable(tensor) or (CaptureStatus.TOO_LARGE if tensor.numel() > self.max_elements else None)

    def _copy(self, tensor: Tensor) -> Array | None:
        return None if self._obstacle(tensor) else to_numpy(tensor)

    def _views(self, tensor: Tensor) -> dict[Any, TapeValue]:
        self._until_sweep -= 1
        if self._until_sweep < 0:
            self._storages = {key: views for key, views in self._storages.items() if not key.expired()}
            self._until_sweep = _SWEEP_EVERY + len(self._storages)
        return self._storages.setdefault(StorageWeakRef(tensor.untyped_storage()), {})


def tensors_in(tree: Any) -> list[Tensor]:
    return [leaf for leaf in pytree.tree_leaves(tree) if isinstance(leaf, Tensor)]


def values_in(arguments: dict[str, Any]) -> Iterator[TapeValue]:
    for argument in arguments.values():
        items = argument if isinstance(argument, list | tuple) else [argument]
        yield from (item for item in items if isinstance(item, TapeValue))


def _view_key(tensor: Tensor) -> Any:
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
