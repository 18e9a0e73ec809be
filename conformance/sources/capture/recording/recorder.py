"""Writes the ops of one test on a tape, and offers its calls and asserted tensors to the collector.

This is a dispatch mode, not a function mode: under a function mode `nn.Transformer` and its parts leave their fast
paths, and tests that check for those fail. It also sees the backward pass, so a gradient is a graph like any other.
"""

import contextlib
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch.utils._mode_utils import no_dispatch
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.reference import op_classes
from conformance.sources.capture.recording.collector import Collector
from conformance.sources.capture.recording.gradients import GradientWatch
from conformance.sources.capture.recording.tape import Scope, Snapshot, Tape, tensors_in, values_in
from conformance.sources.capture.rewrites import hidden_elements, recorded_form, updated_statistics, written_operands
from conformance.sources.capture.spool import Fate, Occasion

aten = torch.ops.aten

ATTENTION = aten.scaled_dot_product_attention.default
_FACTORIES = ("lift_fresh", "ones_like", "zeros_like", "full_like", "new_ones", "new_zeros", "new_full")
_INITIALIZERS = ("fill_", "zero_")


class OpenCall(NamedTuple):
    kind: Occasion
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
            Occasion.ATTENTION if op is ATTENTION else Occasion.OP if str(op) in self._collector.settings.ops else None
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
                self._tape.block(result, Fate.DROPOUT)
            elif self._draws != draws:  # what was drawn is an input
                for tensor in () if whole else results:
                    self._tape.forget(tensor)
                if kind:
                    self._collector.leave_out(kind, Fate.DROPOUT if "dropout" in op._opname else Fate.NO_GOLDEN)
                return result
            elif not (whole and any(torch._C._is_alias_of(x, y) for x in operands for y in results)):  # type: ignore[attr-defined]
                self._record(form, values, arguments, result, asked_for=kind is not None)
            for tensor in updated_statistics(op, args, kwargs):
                self._tape.forget(tensor)
            if call:
                self.close(call, results, above_autograd=whole)
        return result

    def asserted(self, operands: Sequence[Any]) -> None:
        with self._unobserved(Occasion.ASSERTED):
            for operand in operands:
                if isinstance(operand, Tensor):
                    self._collector.offer(Occasion.ASSERTED, [self._tape.sight(operand)], {})

    def open(self, kind: Occasion, label: str = "") -> OpenCall:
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
    def _unobserved(self, kind: Occasion | None) -> Iterator[None]:
        """Neither the test's own modes nor its outcome may notice the bookkeeping, even when that fails."""
        with self.paused(), no_dispatch(), torch._C.DisableTorchFunction(), torch._C._DisableFuncTorch():
            try:
                yield
            except Exception as error:
                self._collector.fail(kind or Occasion.ASSERTED, error)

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
                tape.block(tensor, Fate.TOO_LARGE, hidden)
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
