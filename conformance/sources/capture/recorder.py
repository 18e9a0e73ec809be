"""Writes the ops of one test on a tape, and offers its watched calls and asserted tensors to the collector.

The recorder is a dispatch mode, because under a function mode `nn.Transformer` and its parts leave their fast paths,
and the tests that check for those paths fail. A dispatch mode also sees the backward pass, so a gradient is a graph
like any other. It can't see composite ops before they decompose, assertions or modules: `install_hooks` adds those.
"""

import contextlib
import functools
import threading
import unittest
import warnings
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import torch
import torch._dynamo  # it inspects what is patched here, and any dispatch mode imports it anyway
from torch import Tensor, nn
from torch._compile import _disable_dynamo
from torch._ops import OpOverload
from torch.testing import _comparison
from torch.utils import _python_dispatch as dispatch
from torch.utils._mode_utils import no_dispatch
from torch.utils._pytree import tree_map_only

from conformance.reference import op_classes
from conformance.reference.operators import by_name
from conformance.sources.capture.collector import Collector
from conformance.sources.capture.spool import CaptureKind, CaptureOptions, CaptureStatus, LeftOut
from conformance.sources.capture.tape import FLASH_BACKWARD, Scope, Snapshot, Tape, tensors_in, values_in

aten = torch.ops.aten

_ATTENTION = aten.scaled_dot_product_attention.default
_FACTORIES = ("lift_fresh", "ones_like", "zeros_like", "full_like", "new_ones", "new_zeros", "new_full")
_VIEWS_IN_PLACE = ("squeeze_", "unsqueeze_", "t_", "transpose_", "as_strided_", "detach_")
_STATISTICS = ("running_mean", "running_var")
# The torch dialect has these composite ops. Without a hook they would reach the compiler in pieces.
_KEPT_WHOLE = """
    batch_norm conv1d conv2d conv3d conv_transpose1d conv_transpose2d.input conv_transpose3d.input cross_entropy_loss
    einsum group_norm instance_norm layer_norm linear log_softmax.int matmul max_pool2d rms_norm softmax.int""".split()
_ACCUMULATE_GRAD = 2**64 - 1  # the sequence number of every autograd node that accumulates into a leaf
_LIBRARY = torch.library.Library("aten", "IMPL")


class _WatchedCall(NamedTuple):
    """A call of attention, of an op that `--op` names, or of a module."""

    kind: CaptureKind
    scope: Scope
    first_node: int  # the call's autograd nodes have this sequence number or a later one
    label: str


class Recorder(dispatch.TorchDispatchMode):
    supports_higher_order_operators = True

    def __init__(self, collector: Collector) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.collector, self.tape = collector, Tape(collector.settings.max_elements)
        self._thread = threading.get_ident()
        self._paused = False
        self._random_draws = 0
        self._awaiting_autograd: list[tuple[_WatchedCall, list[Tensor], list[Snapshot]]] = []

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
        """Records the op and returns `run()`. A `whole` op is seen above autograd, and its parts are recorded too."""
        is_asked_for = str(op) in self.collector.settings.ops
        kind = CaptureKind.ATTENTION if op is _ATTENTION else CaptureKind.OP if is_asked_for else None
        call = values = state = None
        with self.unobserved(kind):
            self._watch_gradients_of_last_call()
            given = by_name(op, args, kwargs)
            form, arguments = _recorded_form(op, given)
            if kind:
                call = self.open(kind, f"{op} {tree_map_only(Tensor, _describe, arguments)}")
            if torch.Tag.nondeterministic_seeded in op.tags and not whole:
                state = torch.get_rng_state()
            values = tree_map_only(Tensor, self.tape.read, arguments)
        draws = self._random_draws
        try:
            result = run()
        finally:
            self._end_scope(call)
        with self.unobserved(kind):
            if values is None:
                return result
            if state is not None and (arguments.get("generator") or not torch.equal(state, torch.get_rng_state())):
                self._random_draws += 1
            operands, results = tensors_in(arguments), tensors_in(result)
            if op is _ATTENTION and arguments.get("dropout_p"):
                self.tape.block(result, CaptureStatus.DROPOUT)
            elif self._random_draws != draws:  # random values become inputs of the ops that follow
                self.tape.forget([] if whole else results)
                if kind:
                    status = CaptureStatus.DROPOUT if "dropout" in op._opname else CaptureStatus.NO_GOLDEN
                    self.collector.leave_out(kind, LeftOut(status))
                return result
            elif not (whole and any(torch._C._is_alias_of(x, y) for x in operands for y in results)):  # type: ignore[attr-defined]
                self._record(form, values, arguments, result, is_watched=kind is not None)
            if "norm" in op._opname and _is_training_norm(given):  # it writes, though its schema does not say so
                self.tape.forget([given[name] for name in _STATISTICS])
            if call:
                self.close(call, results, above_autograd=whole)
        return result

    def asserted(self, operands: Sequence[Any]) -> None:
        with self.unobserved(CaptureKind.ASSERTED):
            for operand in operands:
                if isinstance(operand, Tensor):
                    self.collector.offer(CaptureKind.ASSERTED, [self.tape.snapshot(operand)], {})

    def open(self, kind: CaptureKind, label: str = "") -> _WatchedCall:
        self.tape.scopes.append(scope := Scope(self.tape.now()))
        return _WatchedCall(kind, scope, torch._C._autograd._get_sequence_nr(), label)

    def close(self, call: _WatchedCall, results: list[Tensor], above_autograd: bool = True) -> None:
        with self.unobserved(call.kind):
            self._end_scope(call)
            outputs = [self.tape.snapshot(result) for result in results]
            outputs = [output for output in outputs if output.value.time > call.scope.start or output.value.root.writes]
            self.collector.offer(call.kind, outputs, call.scope.cut, call.label)
            if above_autograd:
                _GradientWatch(self, call, outputs).attach(results)
            else:  # autograd gives the results their nodes only after this mode has returned
                self._awaiting_autograd.append((call, results, outputs))

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        before, self._paused = self._paused, True
        try:
            yield
        finally:
            self._paused = before

    @contextlib.contextmanager
    def unobserved(self, kind: CaptureKind | None) -> Iterator[None]:
        """Hides the bookkeeping in the block from the test's own modes, and keeps its errors from failing the test."""
        with self.paused(), no_dispatch(), torch._C.DisableTorchFunction(), torch._C._DisableFuncTorch():
            try:
                yield
            except Exception as error:
                self.collector.recording_failed(kind or CaptureKind.ASSERTED, error)

    def _end_scope(self, call: _WatchedCall | None) -> None:
        if call and call.scope in self.tape.scopes:
            self.tape.scopes.remove(call.scope)

    def _record(
        self, op: OpOverload, values: dict[str, Any], arguments: dict[str, Any], result: Any, is_watched: bool
    ) -> None:
        tape, stem, operands = self.tape, op._opname, tensors_in(arguments)
        # The replay of this op builds the whole matrix of scores, which the op itself never does.
        scores = arguments["query"].shape[:-1].numel() * arguments["key"].size(-2) if op is FLASH_BACKWARD else 0
        if stem in op_classes.UNINITIALIZED:
            tape.assume_zeros(result)
        elif scores > tape.max_elements:
            for tensor in tensors_in(result):
                tape.block(tensor, CaptureStatus.TOO_LARGE, scores)
        elif torch.Tag.inplace_view in op.tags:  # after set_ or resize_, the tensor is read afresh as an input
            return
        elif not is_watched and (not operands or stem in _FACTORIES or _initializes_input(stem, values)):
            tape.forget(result)  # if these were constants, the compiler would fold what is computed from them
        else:
            step = tape.record(op, values, operands, result)
            for name in _written_operands(op):
                targets = values_in({name: values.get(name)})
                for tensor, target in zip(tensors_in(arguments.get(name)), targets, strict=True):
                    tape.record_write(step, tensor, target)

    def _watch_gradients_of_last_call(self) -> None:
        while self._awaiting_autograd:
            call, results, outputs = self._awaiting_autograd.pop()
            if nodes := [result.grad_fn._sequence_nr() for result in results if result.grad_fn]:
                _GradientWatch(self, call._replace(first_node=max(nodes)), outputs).attach(results)


def _recorded_form(op: OpOverload, arguments: dict[str, Any]) -> tuple[OpOverload, dict[str, Any]]:
    """A few ops are recorded differently from how the dispatcher shows them."""
    if op._opname in _VIEWS_IN_PLACE:
        return getattr(getattr(aten, op._opname[:-1]), op._overloadname), arguments
    if op is FLASH_BACKWARD:  # it is replayed in its math form, which needs nothing that the forward kernel saved
        return op, arguments | {"out": None, "logsumexp": None}
    if _is_training_norm(arguments):  # the result does not depend on the running statistics
        return op, arguments | dict.fromkeys(_STATISTICS)
    return op, arguments


def _is_training_norm(arguments: dict[str, Any]) -> bool:
    return "running_mean" in arguments and any(arguments.get(name) for name in ("training", "train", "use_input_stats"))


def _initializes_input(stem: str, values: dict[str, Any]) -> bool:
    return stem in ("fill_", "zero_") and all(v.root.array is not None and not v.root.writes for v in values_in(values))


@functools.cache
def _written_operands(op: OpOverload) -> list[str]:
    return [p.name for p in op._schema.arguments if p.alias_info is not None and p.alias_info.is_write]


def _describe(tensor: Tensor) -> Any:
    return tensor.dtype, "nested" if tensor.is_nested else tensor.shape


class _GradientWatch:
    """Offers a call's outputs together with its operands' gradients, if the test ever computes those gradients.

    Its autograd hooks keep no tensor alive and replace no gradient.
    """

    def __init__(self, recorder: Recorder, call: _WatchedCall, outputs: list[Snapshot]) -> None:
        self._recorder, self._call, self._outputs = recorder, call, outputs
        self._gradients: list[tuple[tuple[int, int], Snapshot]] = []  # each with its node and edge
        self._started = self._finished = False

    def attach(self, results: Sequence[Tensor]) -> None:
        def is_inside(node: Any) -> bool:
            return node is not None and self._call.first_node <= node._sequence_nr() < _ACCUMULATE_GRAD

        outputs: list[Any] = [result for result in results if is_inside(result.grad_fn)]
        pending = list(dict.fromkeys(output.grad_fn for output in outputs))
        visited, fed_from_inside = set(pending), set()
        while pending:
            node, leaving = pending.pop(), []
            for edge, (following, number) in enumerate(node.next_functions):
                if is_inside(following):
                    fed_from_inside.add((following, number))
                    pending += [following] * (following not in visited)
                    visited.add(following)
                elif following is not None:
                    leaving.append(edge)
            if leaving:
                node.register_hook(functools.partial(self._leave, node._sequence_nr(), leaving))
        for output in outputs:
            if (output.grad_fn, output.output_nr) not in fed_from_inside:
                output.grad_fn.register_prehook(functools.partial(self._enter, output.output_nr))

    def _enter(self, number: int, gradients: Sequence[Tensor | None]) -> None:
        if not self._finished and (cotangent := gradients[number]) is not None:
            with self._recorder.unobserved(self._call.kind.gradient):
                snapshot = self._recorder.tape.snapshot(cotangent)
                self._call.scope.cut[snapshot.value] = snapshot

    def _leave(self, node: int, edges: list[int], gradients: Sequence[Tensor | None], _: Any) -> None:
        if self._finished:
            return
        with self._recorder.unobserved(self._call.kind.gradient):
            for edge in edges:
                if (gradient := gradients[edge]) is not None:
                    self._gradients.append(((node, edge), self._recorder.tape.snapshot(gradient)))
            if not self._started:
                self._started = True
                torch.autograd.Variable._execution_engine.queue_callback(self._finish)

    def _finish(self) -> None:
        call, gradients = self._call, [snapshot for _, snapshot in sorted(self._gradients, key=lambda pair: pair[0])]
        self._finished, self._gradients = True, []
        if gradients:
            with self._recorder.unobserved(kind := call.kind.gradient):
                self._recorder.collector.offer(kind, [*self._outputs, *gradients], call.scope.cut, call.label)


def install_hooks(settings: CaptureOptions) -> None:
    """The hooks stay for the rest of the process, and do nothing unless a recorder is active."""
    names = [*settings.ops, *(f"aten.{name}" if "." in name else f"aten.{name}.default" for name in _KEPT_WHOLE)]
    for op in {_ATTENTION, *(attrgetter(name)(torch.ops) for name in names)}:
        has_kernel = functools.partial(torch._C._dispatch_has_kernel_for_dispatch_key, op.name())
        if has_kernel("CompositeImplicitAutograd") and not any(map(has_kernel, ("CPU", "AutogradCPU"))):
            _intercept(op, "AutogradCPU")
    _intercept(_ATTENTION, "AutogradNestedTensor")
    _watch_assertions()
    _allow_subclass_constructors()
    if settings.modules:
        _watch_modules()


def _active_recorder() -> Recorder | None:
    modes = dispatch._get_current_dispatch_mode_stack()
    return next((mode for mode in modes if isinstance(mode, Recorder) and mode.is_listening), None)


def _intercept(op: OpOverload, key: str) -> None:
    """Registers a kernel. A patch would miss callers in C++, and those that hold or compare the Python function."""

    def kernel(*args: Any, **kwargs: Any) -> Any:
        def run() -> Any:
            with torch._C.DisableTorchFunction():
                return op._op_dk(torch._C.DispatchKey.CompositeImplicitAutograd, *args, **kwargs)

        recorder = _active_recorder()
        return run() if recorder is None else recorder.observe(op, args, kwargs, run, whole=True)

    with warnings.catch_warnings(action="ignore"):
        _LIBRARY.impl(op, _disable_dynamo(kernel), key)


def _watch_assertions() -> None:
    """Both `assert_close` and the `assertEqual` of PyTorch's `TestCase` go through `originate_pairs`."""

    def watched(original: Callable[..., Any], first: int) -> Callable[..., Any]:
        @functools.wraps(original)
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            __tracebackhide__ = True
            if recorder := _active_recorder():
                recorder.asserted(args[first : first + 2])
            return original(*args, **kwargs)

        return wrapper

    def compare(pair: Any, original: Callable[[Any], None] = _comparison.TensorLikePair.compare) -> None:
        with recorder.paused() if (recorder := _active_recorder()) else contextlib.nullcontext():
            return original(pair)

    _comparison.originate_pairs = watched(_comparison.originate_pairs, 0)
    _comparison.TensorLikePair.compare = compare  # type: ignore[method-assign,assignment]
    unittest.TestCase.assertEqual = watched(unittest.TestCase.assertEqual, 1)  # type: ignore[method-assign]


def _allow_subclass_constructors() -> None:
    """Under any dispatch mode `Subclass(...)` raises, because the new tensor has reached Python as a plain tensor."""
    original = Tensor.__new__

    def new(cls: type[Tensor], *args: Any, **kwargs: Any) -> Tensor:
        is_eager_subclass = cls is not Tensor and not torch.compiler.is_compiling()
        if not (is_eager_subclass and isinstance(dispatch._get_current_dispatch_mode(), Recorder)):
            return original(cls, *args, **kwargs)
        with dispatch._pop_mode_temporarily():
            return original(cls, *args, **kwargs)

    Tensor.__new__ = staticmethod(new)  # type: ignore[method-assign,assignment]


def _watch_modules() -> None:
    """Uses global hooks, since a hook on a module itself would turn off that module's fast path."""
    calls: list[_WatchedCall | None] = []  # None for a call inside another module's call

    def before(module: nn.Module, args: Any) -> None:
        if not torch.compiler.is_compiling() and (recorder := _active_recorder()):
            calls.append(None if calls else recorder.open(CaptureKind.MODULE))

    def after(module: nn.Module, args: Any, result: Any) -> None:
        if not torch.compiler.is_compiling() and (recorder := _active_recorder()) and calls and (call := calls.pop()):
            recorder.close(call, tensors_in(result))

    nn.modules.module.register_module_forward_pre_hook(before)
    nn.modules.module.register_module_forward_hook(after, always_call=True)
