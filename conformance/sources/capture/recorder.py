"""Writes the ops of one test on a tape, and offers its calls and asserted tensors to the collector.

This is a dispatch mode, not a function mode: under a function mode `nn.Transformer` and its parts leave their fast
paths, and tests that check for those fail. It also sees the backward pass, so a gradient is a graph like any other.
"""

from __future__ import annotations

import contextlib
import functools
import threading
import unittest
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, NamedTuple

import torch
import torch._dynamo  # it inspects what is patched here, and any dispatch mode imports it anyway
from torch import Tensor, nn
from torch._C import DispatchKey
from torch._compile import _disable_dynamo
from torch._ops import OpOverload
from torch.testing import _comparison
from torch.utils._mode_utils import no_dispatch
from torch.utils._python_dispatch import (
    TorchDispatchMode,
    _get_current_dispatch_mode,
    _get_current_dispatch_mode_stack,
    _pop_mode_temporarily,
)

from conformance.reference import op_classes
from conformance.sources.capture.collector import Collector
from conformance.sources.capture.ops import (
    hidden_elements,
    overload_named,
    recorded_form,
    updated_statistics,
    written_operands,
)
from conformance.sources.capture.spool import CaptureKind, CaptureOptions, CaptureStatus
from conformance.sources.capture.tape import Scope, Snapshot, Tape, tensors_in, values_in

aten = torch.ops.aten

ATTENTION = aten.scaled_dot_product_attention.default
_FACTORIES = ("lift_fresh", "ones_like", "zeros_like", "full_like", "new_ones", "new_zeros", "new_full")
_INITIALIZERS = ("fill_", "zero_")


class OpenCall(NamedTuple):
    kind: CaptureKind
    scope: Scope
    first_node: int
    label: str


class Recorder(TorchDispatchMode):
    supports_higher_order_operators = True

    def __init__(self, collector: Collector) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._collector = collector
        self._tape = Tape(collector.settings.max_elements)
        self._thread = threading.get_ident()
        self._paused = False
        self._draws = 0
        self._awaiting_autograd: list[tuple[OpenCall, list[Tensor], list[Snapshot]]] = []

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True  # or torch.compile would fall back to eager

    @property
    def is_listening(self) -> bool:
        return not self._paused and threading.get_ident() == self._thread and not torch.compiler.is_compiling()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if not (isinstance(func, OpOverload) and self.is_listening):
            return func(*args, **kwargs)
        if func in (aten.allclose.default, aten.equal.default):
            self.asserted(args[:2])
        return self.observe(func, args, kwargs, lambda: func(*args, **kwargs), whole=False)

    def observe(self, op: OpOverload, args: Any, kwargs: Any, run: Callable[[], Any], whole: bool) -> Any:
        """Gives `run()`. A `whole` op is seen above autograd, and `run` has the ops that it is made of recorded too."""
        kind = (
            CaptureKind.ATTENTION
            if op is ATTENTION
            else CaptureKind.OP
            if str(op) in self._collector.settings.ops
            else None
        )
        call = values = state = None
        with self._unobserved(kind):
            self._watch_last_call()
            form, arguments = recorded_form(op, args, kwargs)
            if kind:
                call = self.open(kind, f"{op} {[_describe(argument) for argument in arguments.values()]}")
            if torch.Tag.nondeterministic_seeded in op.tags and not whole:
                state = torch.get_rng_state()
            values = {name: self._read(argument) for name, argument in arguments.items()}
        draws = self._draws
        try:
            result = run()
        except BaseException:
            self.abandon(call)
            raise
        with self._unobserved(kind):
            self.abandon(call)
            if values is None:
                return result
            if state is not None and (arguments.get("generator") or not torch.equal(state, torch.get_rng_state())):
                self._draws += 1
            operands, results = tensors_in(arguments), tensors_in(result)
            if op is ATTENTION and arguments.get("dropout_p"):
                self._tape.block(result, CaptureStatus.DROPOUT)
            elif self._draws != draws:  # what was drawn is an input
                for tensor in () if whole else results:
                    self._tape.forget(tensor)
                if kind:
                    self._collector.leave_out(
                        kind, CaptureStatus.DROPOUT if "dropout" in op._opname else CaptureStatus.NO_GOLDEN
                    )
                return result
            elif not (whole and any(torch._C._is_alias_of(x, y) for x in operands for y in results)):  # type: ignore[attr-defined]
                self._record(form, values, arguments, result, asked_for=kind is not None)
            for tensor in updated_statistics(op, args, kwargs):
                self._tape.forget(tensor)
            if call:
                self.close(call, results, above_autograd=whole)
        return result

    def asserted(self, operands: Sequence[Any]) -> None:
        with self._unobserved(CaptureKind.ASSERTED):
            for operand in operands:
                if isinstance(operand, Tensor):
                    self._collector.offer(CaptureKind.ASSERTED, [self._tape.sight(operand)], {})

    def open(self, kind: CaptureKind, label: str = "") -> OpenCall:
        self._tape.scopes.append(scope := Scope(self._tape.now()))
        return OpenCall(kind, scope, torch._C._autograd._get_sequence_nr(), label)

    def abandon(self, call: OpenCall | None) -> None:
        if call and call.scope in self._tape.scopes:
            self._tape.scopes.remove(call.scope)

    def close(self, call: OpenCall, results: list[Tensor], above_autograd: bool = True) -> None:
        with self._unobserved(call.kind):
            self.abandon(call)
            outputs = [self._tape.sight(result) for result in results]
            outputs = [output for output in outputs if output.value.time > call.scope.start or output.value.root.writes]
            self._collector.offer(call.kind, outputs, call.scope.cut, call.label)
            if above_autograd:
                self._watch(call, results, outputs)
            else:  # autograd gives the results their nodes once the mode has returned
                self._awaiting_autograd.append((call, results, outputs))

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        before, self._paused = self._paused, True
        try:
            yield
        finally:
            self._paused = before

    @contextlib.contextmanager
    def _unobserved(self, kind: CaptureKind | None) -> Iterator[None]:
        """Neither the test's own modes nor its outcome may notice the bookkeeping, even when that fails."""
        with self.paused(), no_dispatch(), torch._C.DisableTorchFunction(), torch._C._DisableFuncTorch():
            try:
                yield
            except Exception as error:
                self._collector.fail(kind or CaptureKind.ASSERTED, error)

    def _read(self, argument: Any) -> Any:
        if isinstance(argument, list | tuple):
            return [self._read(item) for item in argument]
        return self._tape.read(argument) if isinstance(argument, Tensor) else argument

    def _record(
        self, op: OpOverload, values: dict[str, Any], arguments: dict[str, Any], result: Any, asked_for: bool
    ) -> None:
        tape, stem, operands = self._tape, op._opname, tensors_in(arguments)
        if stem in op_classes.UNINITIALIZED:
            tape.blank(result)
        elif (hidden := hidden_elements(op, arguments)) > tape.max_elements:
            for tensor in tensors_in(result):
                tape.block(tensor, CaptureStatus.TOO_LARGE, hidden)
        elif torch.Tag.inplace_view in op.tags:  # set_ and resize_: the tensor is elsewhere now, and read afresh
            return
        elif not asked_for and (not operands or stem in _FACTORIES or _initializes(stem, values)):
            for tensor in tensors_in(result):  # as constants, the compiler would fold what is computed from them
                tape.forget(tensor)
        else:
            step = tape.record(op, values, operands, result)
            for name in written_operands(op):
                targets = values_in({name: values.get(name)})
                for tensor, target in zip(tensors_in(arguments.get(name)), targets, strict=True):
                    tape.record_write(step, tensor, target)

    def _watch_last_call(self) -> None:
        while self._awaiting_autograd:
            call, results, outputs = self._awaiting_autograd.pop()
            if nodes := [result.grad_fn._sequence_nr() for result in results if result.grad_fn]:
                self._watch(call._replace(first_node=max(nodes)), results, outputs)

    def _watch(self, call: OpenCall, results: list[Tensor], outputs: list[Snapshot]) -> None:
        def finish(gradients: list[Snapshot]) -> None:
            if gradients:
                self._collector.offer(call.kind.gradient, [*outputs, *gradients], call.scope.cut, call.label)

        watch = GradientWatch(self._tape, call.scope, lambda: self._unobserved(call.kind.gradient), finish)
        watch.attach(results, call.first_node)


def _initializes(stem: str, values: dict[str, Any]) -> bool:
    """Whether this only fills in part of an input."""
    untouched = (v.root.array is not None and not v.root.writes for v in values_in(values))
    return stem in _INITIALIZERS and all(untouched)


def _describe(argument: Any) -> Any:
    if isinstance(argument, list | tuple):
        return [*map(_describe, argument)]
    if isinstance(argument, Tensor):
        return argument.dtype, "nested" if argument.is_nested else argument.shape
    return argument


# JOINED gradients.py
# Watches autograd's graph for the gradients that enter and leave one call.

_NOT_SEQUENCED = 2**64 - 1  # the number of every node that accumulates into a leaf


class GradientWatch:
    """Calls `finish` with the gradients of the call's operands, if the test ever takes them.

    The call's nodes are those numbered from `first_node` on. The hooks keep no tensor and replace no gradient.
    """

    def __init__(
        self,
        tape: Tape,
        scope: Scope,
        unobserved: Callable[[], AbstractContextManager[Any]],
        finish: Callable[[list[Snapshot]], None],
    ) -> None:
        self._tape, self._scope, self._unobserved, self._finish = tape, scope, unobserved, finish
        self._gradients: list[tuple[tuple[int, int], Snapshot]] = []
        self._started = self._finished = False

    def attach(self, results: Sequence[Tensor], first_node: int) -> None:
        def is_inside(node: Any) -> bool:
            return node is not None and first_node <= node._sequence_nr() < _NOT_SEQUENCED

        outputs = [result for result in results if is_inside(result.grad_fn)]
        pending: list[Any] = list(dict.fromkeys(output.grad_fn for output in outputs))
        visited = set(pending)
        fed_from_inside = set()
        while pending:
            node = pending.pop()
            leaving = []
            for edge, (following, number) in enumerate(node.next_functions):
                if is_inside(following):
                    fed_from_inside.add((following, number))
                    pending += [following] * (following not in visited)
                    visited.add(following)
                elif following is not None:
                    leaving.append(edge)
            if leaving:
                node.register_hook(partial(self._leave, node._sequence_nr(), leaving))
        for output in outputs:
            assert output.grad_fn is not None
            if (output.grad_fn, output.output_nr) not in fed_from_inside:
                output.grad_fn.register_prehook(partial(self._enter, output.output_nr))

    def _enter(self, number: int, gradients: Sequence[Tensor | None]) -> None:
        if not self._finished and (cotangent := gradients[number]) is not None:
            with self._unobserved():
                sighting = self._tape.sight(cotangent)
                self._scope.cut[sighting.value] = sighting

    def _leave(self, node: int, edges: list[int], gradients: Sequence[Tensor | None], _: Any) -> None:
        if self._finished:
            return
        with self._unobserved():
            for edge in edges:
                if (gradient := gradients[edge]) is not None:
                    self._gradients.append(((node, edge), self._tape.sight(gradient)))
            if not self._started:
                self._started = True
                torch.autograd.Variable._execution_engine.queue_callback(self._end)

    def _end(self) -> None:
        self._finished = True
        gradients, self._gradients = sorted(self._gradients, key=lambda pair: pair[0]), []
        with self._unobserved():
            self._finish([sighting for _, sighting in gradients])


# JOINED hooks.py
# Shows the recorder what a dispatch mode can't see: composite ops before they decompose, assertions and modules.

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
            calls.append(None if calls else recorder.open(CaptureKind.MODULE))

    def after(module: nn.Module, args: Any, result: Any) -> None:
        if not torch.compiler.is_compiling() and (recorder := _recorder()) and calls and (call := calls.pop()):
            recorder.close(call, tensors_in(result))

    nn.modules.module.register_module_forward_pre_hook(before)
    nn.modules.module.register_module_forward_hook(after, always_call=True)
