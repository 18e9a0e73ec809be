"""Shows the recorder what a dispatch mode can't see: composite ops before they decompose, assertions and modules."""

import functools
import unittest
import warnings
from collections.abc import Callable
from typing import Any

import torch
import torch._dynamo  # it inspects what is patched here, and any dispatch mode imports it anyway
from torch import nn
from torch._C import DispatchKey
from torch._compile import _disable_dynamo
from torch._ops import OpOverload
from torch.testing import _comparison
from torch.utils._python_dispatch import (
    _get_current_dispatch_mode,
    _get_current_dispatch_mode_stack,
    _pop_mode_temporarily,
)

from conformance.sources.capture.op_names import overload_named
from conformance.sources.capture.recording.recorder import ATTENTION, OpenCall, Recorder
from conformance.sources.capture.recording.tape import tensors_in
from conformance.sources.capture.spool import CaptureOptions, Occasion

# Composite ops that the torch dialect has, and that would otherwise reach the compiler in pieces.
_KEPT_WHOLE = (
    "batch_norm conv1d conv2d conv3d conv_transpose1d conv_transpose2d.input conv_transpose3d.input cross_entropy_loss "
    "einsum group_norm instance_norm layer_norm linear log_softmax.int matmul max_pool2d rms_norm softmax.int"
)
_LIBRARY = torch.library.Library("aten", "IMPL")


def install(settings: CaptureOptions) -> None:
    """For the rest of the process. Each hook does nothing unless a recorder is active."""
    for op in {ATTENTION, *(overload_named(name) for name in (*settings.ops, *_KEPT_WHOLE.split()))}:
        has_kernel = functools.partial(torch._C._dispatch_has_kernel_for_dispatch_key, op.name())
        if has_kernel("CompositeImplicitAutograd") and not any(map(has_kernel, ("CPU", "AutogradCPU"))):
            _intercept(op, "AutogradCPU")
    _intercept(ATTENTION, "AutogradNestedTensor")
    _watch_assertions()
    _spare_subclass_constructors()
    if settings.modules:
        _watch_modules()


def _recorder() -> Recorder | None:
    modes = _get_current_dispatch_mode_stack()
    return next((mode for mode in modes if isinstance(mode, Recorder) and mode.is_listening), None)


def _intercept(op: OpOverload, key: str) -> None:
    """In the dispatcher, since callers hold the Python functions by now, compare them by identity, or are C++."""

    def kernel(*args: Any, **kwargs: Any) -> Any:
        def run() -> Any:
            with torch._C.DisableTorchFunction():
                return op._op_dk(DispatchKey.CompositeImplicitAutograd, *args, **kwargs)

        recorder = _recorder()
        return run() if recorder is None else recorder.observe(op, args, kwargs, run, whole=True)

    with warnings.catch_warnings(action="ignore"):
        _LIBRARY.impl(op, _disable_dynamo(kernel), key)


def _watch_assertions() -> None:
    """`assert_close` and the `assertEqual` of PyTorch's `TestCase` pair their tensors up in one function."""

    def noting(original: Callable[..., Any], first: int) -> Callable[..., Any]:
        @functools.wraps(original)
        def noted(*args: Any, **kwargs: Any) -> Any:
            __tracebackhide__ = True
            if recorder := _recorder():
                recorder.asserted(args[first : first + 2])
            return original(*args, **kwargs)

        return noted

    def compare(pair: Any, original: Callable[[Any], None] = _comparison.TensorLikePair.compare) -> None:
        if (recorder := _recorder()) is None:
            return original(pair)
        with recorder.paused():
            return original(pair)

    _comparison.originate_pairs = noting(_comparison.originate_pairs, 0)
    _comparison.TensorLikePair.compare = compare  # type: ignore[method-assign,assignment]
    unittest.TestCase.assertEqual = noting(unittest.TestCase.assertEqual, 1)  # type: ignore[method-assign]


def _spare_subclass_constructors() -> None:
    """Under any dispatch mode, `Subclass(...)` raises: its tensor has passed through Python as a plain one."""
    original = torch.Tensor.__new__

    def new(cls: type[torch.Tensor], *args: Any, **kwargs: Any) -> torch.Tensor:
        if (
            cls is torch.Tensor
            or torch.compiler.is_compiling()
            or not isinstance(_get_current_dispatch_mode(), Recorder)
        ):
            return original(cls, *args, **kwargs)
        with _pop_mode_temporarily():
            return original(cls, *args, **kwargs)

    torch.Tensor.__new__ = staticmethod(new)  # type: ignore[method-assign,assignment]


def _watch_modules() -> None:
    """With global hooks: a hook on a module itself would turn its fast path off."""
    calls: list[OpenCall | None] = []

    def before(module: nn.Module, args: Any) -> None:
        if not torch.compiler.is_compiling() and (recorder := _recorder()):
            calls.append(None if calls else recorder.open(Occasion.MODULE))

    def after(module: nn.Module, args: Any, result: Any) -> None:
        if not torch.compiler.is_compiling() and (recorder := _recorder()) and calls and (call := calls.pop()):
            recorder.close(call, tensors_in(result))

    nn.modules.module.register_module_forward_pre_hook(before)
    nn.modules.module.register_module_forward_hook(after, always_call=True)
