"""Wraps a `Graph` as a function from a tuple of tensors to a tuple of tensors, which is all that MLIR can express.

The arguments are the graph's own tensors, then the buffers that it writes to, then one cotangent for each
differentiable output. The results are its tensors, then the gradients of float arguments and of parameters.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

import torch
import torch.fx.experimental._config as shape_config
from torch import Tensor, nn
from torch.fx.experimental.proxy_tensor import make_fx
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils import _pytree as pytree

from conformance.model.case import Observed
from conformance.model.declaration import Graph
from conformance.model.tensor import identical
from conformance.reference import operators
from conformance.reference.limits import TooLarge, check_sizes, eagerly_within_limits
from conformance.reference.tensors import is_inexact, to_numpy
from conformance.reference.undefined import NoGolden, same_evaluation

Tensors = tuple[Tensor, ...]
_T = TypeVar("_T")
_NUMBERS = {torch.bool: bool | torch.SymBool, torch.int64: int | torch.SymInt, torch.float64: float | torch.SymFloat}


class FlatFunction(nn.Module):
    """The constructor draws the cotangents, so call it while random numbers are seeded."""

    def __init__(self, graph: Graph) -> None:
        super().__init__()
        self.fn = graph.fn
        self._backward = graph.backward
        self._products = operators.SummingInF32(operators.LARGE_OPERAND)
        self._leaves, self._structure = pytree.tree_flatten(graph.args)
        self._count = sum(isinstance(leaf, Tensor) for leaf in self._leaves)
        arguments = [self._tensors(args) for args in (graph.args, *graph.more_inputs)]
        for given in arguments:
            self._within_limits(functools.partial(check_sizes, "argument", given))
        self._state = self._within_limits(lambda: self._written_buffers(arguments[0]))
        self._gradient_graph: nn.Module | None = None

        self.calls: list[Tensors] = []
        state = tuple(self.get_buffer(f"fn.{name}") for name in self._state)
        for given in arguments:
            tensors = (*given, *state)
            cotangents: Tensors = ()
            if self._backward or state:  # each call starts with the buffers that the previous call left
                forward = functools.partial(self._forward, tensors)
                with self._products.if_needed():
                    outputs, scratch = forward() if state else self._within_limits(forward)
                state = scratch[self._count :]
                if self._backward:
                    cotangents = tuple(torch.randn(y.shape, dtype=y.dtype) for y in outputs if is_inexact(y.dtype))
            self.calls.append(copies((*tensors, *cotangents)))
        self._differentiated = self._differentiable(self.calls[0]) if self._backward else []
        self.dynamic_shapes = self._dynamic_shapes(graph)

    def outcome(self, tensors: Tensors) -> Observed:
        """Runs the function in eager PyTorch. Raises `NoGolden` if its results vary from run to run."""
        state = torch.get_rng_state()
        first = self._within_limits(lambda: self._eager(tensors))
        second = self._without_limits(tensors)
        if not torch.equal(state, torch.get_rng_state()):
            raise NoGolden("the result is random")
        # The first run was under the dispatch mode that enforces the limits, which may change how a kernel rounds.
        if not (same_evaluation(first, second) or same_evaluation(second, self._without_limits(tensors))):
            raise NoGolden("the result is random or uninitialized, or depends on state outside arguments and buffers")
        return second

    def trace_gradients(self) -> None:
        """Traces the gradients for `forward` to call, since `torch.export` can't trace autograd.

        The other results are computed apart from that trace, so that their ops are not decomposed.
        """
        if not self._backward:
            return
        mode: Literal["fake", "symbolic"] = "fake" if self.dynamic_shapes is None else "symbolic"
        with shape_config.patch(use_duck_shape=False):  # type: ignore[attr-defined]
            tracer = make_fx(lambda *both: self._gradients(*both), tracing_mode=mode, _allow_non_fake_inputs=True)
            traced = tracer(copies(self.calls[0]), copies(tuple(self._trainable().values())))
        traced.graph.eliminate_dead_code()
        traced.recompile()
        self._gradient_graph = traced

    def forward(self, tensors: Tensors) -> Tensors:
        traced = self._gradient_graph
        gradients = () if traced is None else traced(tensors, tuple(self._trainable().values()))
        return (*self._call(tensors, {}), *gradients)

    def _within_limits(self, function: Callable[[], _T]) -> _T:
        try:
            return eagerly_within_limits(function, self._products)
        except TooLarge as error:
            raise NoGolden(str(error).partition("\n")[0]) from None

    def _without_limits(self, tensors: Tensors) -> Observed:
        with self._products.if_needed():
            return self._eager(tensors)

    def _eager(self, tensors: Tensors) -> Observed:
        gradients = self._gradients(tensors, tuple(self._trainable().values())) if self._backward else ()
        outputs, scratch = self._forward(tensors)
        return Observed(tuple(map(to_numpy, (*outputs, *gradients))), tuple(map(to_numpy, scratch)))

    def _forward(self, tensors: Tensors) -> tuple[Tensors, Tensors]:
        """Returns the outputs, and copies of `tensors` with whatever the call wrote to them."""
        scratch = copies(tensors)
        with torch.no_grad():
            outputs = self._call(scratch, {})
        check_sizes("result", outputs)
        return outputs, scratch

    def _call(self, tensors: Tensors, parameters: dict[str, Tensor]) -> Tensors:
        state = dict(zip(self._state, tensors[self._count :], strict=False))
        replaced = parameters | state
        result = self._invoke(tensors, replaced)
        for name, tensor in state.items():
            if replaced[name] is not tensor:  # the module assigned a new tensor to its buffer
                tensor.copy_(replaced[name])
        return tuple(_as_tensor(leaf) for leaf in pytree.tree_leaves(result) if leaf is not None)

    def _invoke(self, tensors: Tensors, replaced: dict[str, Tensor]) -> Any:
        given = iter(tensors)
        leaves = [next(given) if isinstance(leaf, Tensor) else leaf for leaf in self._leaves]
        args = pytree.tree_unflatten(leaves, self._structure)
        if replaced and isinstance(self.fn, nn.Module):
            return torch.func.functional_call(self.fn, replaced, args)
        return self.fn(*args)

    def _gradients(self, tensors: Tensors, parameters: Tensors) -> Tensors:
        given = self._count + len(self._state)
        # Attention is differentiated in its math form: the CPU's flash ops neither compile nor decompose.
        with torch.enable_grad(), sdpa_kernel(SDPBackend.MATH):
            arguments = [
                x.detach().requires_grad_(n in self._differentiated) for n, x in enumerate(tensors[: self._count])
            ]
            learned = [parameter.detach().requires_grad_() for parameter in parameters]
            writable = tuple(x.clone() for x in (*arguments, *tensors[self._count : given]))
            outputs = self._call(writable, dict(zip(self._trainable(), learned, strict=True)))
            floats = [y for y in outputs if is_inexact(y.dtype)]
            pairs = [(y, cotangent) for y, cotangent in zip(floats, tensors[given:], strict=True) if y.requires_grad]
            if not pairs:
                raise NoGolden("backward=True, but no output has a gradient")
            leaves = [x for x in (*arguments, *learned) if x.requires_grad]
            ys, cotangents = zip(*pairs, strict=True)
            return tuple(x.detach() for x in torch.autograd.grad(ys, leaves, cotangents, materialize_grads=True))

    def _differentiable(self, tensors: Tensors) -> list[int]:
        """The positions of the float arguments, except any that an op won't differentiate, such as class weights."""

        def accepted(positions: list[int]) -> bool:
            leaves = [x.requires_grad_(n in positions) for n, x in enumerate(copies(tensors))]
            try:
                with torch.enable_grad():
                    self._call(tuple(x.clone() for x in leaves), {})
            except RuntimeError as error:
                if "not differentiable with respect to" not in str(error):
                    raise
                return False
            return True

        floats = [n for n, x in enumerate(tensors[: self._count]) if is_inexact(x.dtype)]
        return floats if accepted(floats) else [n for n in floats if accepted([n])]

    def _trainable(self) -> dict[str, Tensor]:
        named = self.fn.named_parameters() if isinstance(self.fn, nn.Module) else ()
        return {name: parameter for name, parameter in named if parameter.requires_grad}

    def _tensors(self, args: Sequence[Any]) -> Tensors:
        leaves, structure = pytree.tree_flatten(args)
        same = structure == self._structure and all(
            isinstance(new, Tensor) if isinstance(old, Tensor) else new is old or new == old
            for new, old in zip(leaves, self._leaves, strict=True)
        )
        if not same:
            raise NoGolden("more_inputs may differ from the first arguments in their tensors only")
        return tuple(leaf for leaf in leaves if isinstance(leaf, Tensor))

    def _written_buffers(self, tensors: Tensors) -> list[str]:
        """torch-mlir can't import a write to a buffer, so those buffers become arguments."""
        buffers = dict(self.fn.named_buffers()) if isinstance(self.fn, nn.Module) else {}
        if not buffers:
            return []
        given = dict(zip(buffers, copies(tuple(buffers.values())), strict=True))
        after = dict(given)
        with torch.no_grad():
            result = self._invoke(copies(tensors), after)
        check_sizes("result", (leaf for leaf in pytree.tree_leaves(result) if isinstance(leaf, Tensor)))
        return [
            name
            for name, tensor in given.items()
            if after[name] is not tensor or tensor._version or not identical(to_numpy(tensor), to_numpy(buffers[name]))
        ]

    def _dynamic_shapes(self, graph: Graph) -> tuple[Any, ...] | None:
        if graph.dynamic_shapes is None:
            return None
        shapes: list[Any] = []
        for argument, entry in zip(graph.args, graph.dynamic_shapes, strict=True):
            leaves, structure = pytree.tree_flatten(argument)
            entries = [None] * len(leaves) if entry is None else structure.flatten_up_to(entry)
            shapes += [shape for shape, leaf in zip(entries, leaves, strict=True) if isinstance(leaf, Tensor)]
        automatic = [[torch.export.Dim.AUTO] * x.ndim for x in self.calls[0][self._count + len(self._state) :]]
        return (*shapes, *[None] * len(self._state), *automatic)


class _PartialModule(nn.Module):
    def __init__(self, partial: functools.partial[Any]) -> None:
        super().__init__()
        self.model, self._args, self._keywords = partial.func, partial.args, partial.keywords

    def forward(self, *args: Any) -> Any:
        return self.model(*self._args, *args, **self._keywords)


def as_module(fn: Callable[..., Any]) -> nn.Module | None:
    """Returns None for a function. A `functools.partial` of a module becomes a module, so tracing sees its layers."""
    if isinstance(fn, functools.partial) and isinstance(fn.func, nn.Module):
        return _PartialModule(fn)
    return fn if isinstance(fn, nn.Module) else None


def copies(tensors: Tensors) -> Tensors:
    """Gives each tensor storage of its own, since the arguments of a compiled module never alias."""
    return tuple(tensor.detach().resolve_conj().resolve_neg().clone() for tensor in tensors)


def _as_tensor(leaf: Any) -> Tensor:
    if isinstance(leaf, Tensor):
        return leaf
    for dtype, types in _NUMBERS.items():
        if isinstance(leaf, types):
            return torch.scalar_tensor(leaf, dtype=dtype)
    raise NoGolden(f"an output is a {type(leaf).__name__}; outputs are tensors and numbers, nested as you like")
