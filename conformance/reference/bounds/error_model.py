"""The errors that a correct implementation of one op may make.

An implementation may sum in any order in f32 or wider, round a result (not an accumulator) to the tensor's type, use
math functions that are good to a few ULP, and build a composite op from such steps. Each method here computes in
float64 and adds errors of the size that those freedoms allow.
"""

import functools
import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np
import torch
from torch._decomp import decomposition_table
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from conformance.model.tensor import Array
from conformance.process.shortages import raise_if_shortage
from conformance.reference import op_classes
from conformance.reference.bounds import sums
from conformance.reference.bounds.rounding import (
    AMPLITUDE,
    UNBIASED,
    RandomErrors,
    accumulator,
    rounding_error,
    roundoff,
    spacing_error,
)
from conformance.reference.operators import Arguments, by_name, call, split
from conformance.reference.revisions import Part
from conformance.reference.tensors import Formula, elementwise, is_finite, is_inexact

_LARGE = 1 << 17  # from this many elements, the errors of a GELU's or a layer norm's steps are drawn as one
_MIN_ROW = 64  # in a shorter row, the roundings would not average out in a layer norm's variance
_MAX_DEPTH = 12  # of decompositions inside decompositions
_NEGLIGIBLE = 2.0**-10  # as a share of an error; bounds are stored in steps of 19%
_PRODUCTS_WITH_ADDENDS = (torch.ops.aten.addmm.default, torch.ops.aten.baddbmm.default)
_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd


class ErrorModel(TorchDispatchMode):
    """Adds errors to one op in the type `dtype`. As a dispatch mode, it also sees each step of a composite op."""

    def __init__(self, errors: RandomErrors, dtype: torch.dtype, depth: int = 0, is_narrow: bool = False) -> None:
        """`is_narrow` says that a running sum or product may be held in `dtype` itself."""
        super().__init__()  # type: ignore[no-untyped-call]
        self.errors, self.dtype, self._depth = errors, dtype, depth
        self._running = dtype if is_narrow else accumulator(dtype)

    def __torch_dispatch__(self, func: OpOverload, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return self.apply(func, by_name(func, args, kwargs or {}))

    def apply(self, function: OpOverload, arguments: Arguments, is_output: bool = False) -> Any:
        """The final rounding of an output is not simulated, since `oracle/bounds.py` allows for it."""
        stem = function._opname
        self.errors.parts.add(stem)
        if function._schema.is_mutable:
            return self._in_place(function, arguments)
        if function.is_view or stem in op_classes.CASTS or is_exact(stem, arguments):
            return call(function, arguments)
        # The op's own `has_kernel_for_dispatch_key` would also count Python kernels that a plain call never reaches.
        if torch._C._dispatch_has_kernel_for_dispatch_key(function.name(), _COMPOSITE):
            args, kwargs = split(function, arguments)
            with self._deeper():
                return function._op_dk(_COMPOSITE, *args, **kwargs)
        if stem in op_classes.CORRECTLY_ROUNDED and torch.result_type(*[*arguments.values()][:2]).is_floating_point:
            return self._arithmetic(function, arguments, is_output)
        if function is torch.ops.aten.addmm.default and sums.is_linear_layer(arguments, self.dtype):
            return self._linear_layer(arguments["self"], {"self": arguments["mat1"], "mat2": arguments["mat2"]})
        if function is torch.ops.aten.gelu.default and self._is_large_gelu(arguments):
            return self._gelu(arguments["self"])
        if function is torch.ops.aten.native_layer_norm.default and self._is_large_layer_norm(arguments):
            return self._layer_norm(arguments)
        if function in _PRODUCTS_WITH_ADDENDS and (steps := self._decomposed(function, arguments)) is not None:
            # Computing the product a second time is most of the cost, and only special values need it.
            return steps.contiguous() if is_finite(steps) else _where_finite(steps, call(function, arguments))
        exact = sums.call_quickly(function, arguments, self.dtype)
        if not any(map(_is_float, tree_leaves(exact))):
            return exact
        if stem in op_classes.ELEMENTARY | op_classes.CORRECTLY_ROUNDED | {"abs", "sign"}:
            return self._elementary(function, arguments, exact)
        if stem in op_classes.SUMS | op_classes.SCATTERED_SUMS:
            return self._sum(function, arguments, exact)
        if stem in op_classes.PRODUCTS:
            terms = max(_floats(arguments)[0].numel() // max(exact.numel(), 1), *exact.shape, 1)
            return self._result(exact, exact.abs() * terms * roundoff(self._running))
        if stem not in op_classes.SAMPLERS and (composed := self._composite(function, arguments, exact)) is not None:
            return composed
        return self._opaque(function, arguments, exact)

    def add(self, a: torch.Tensor, b: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        return self.errors.perturb(a + b, functools.partial(_addition_error, dtype=dtype), a, b)

    def running_sum(self, running: torch.Tensor, terms: int) -> torch.Tensor:
        """Adds the errors that the size of a running sum causes while `terms` more terms are added to it."""
        roundings = (math.sqrt(terms) / 4 + terms / 8) * roundoff(self._running)
        return self.errors.perturb(running, lambda values: np.abs(values) * roundings)

    def of_any_algorithm(self, results: Any, arguments: Arguments) -> Any:
        """Lets each element be off by a rounding of the largest element, for every step along the longest axis."""
        lengths = [length for operand in _floats(arguments) for length in operand.shape]

        def perturb(value: Any) -> Any:
            if not _is_float(value) or value.numel() == 0:
                return value
            steps, size = max([4, *value.shape, *lengths]), value.abs().nan_to_num(0, 0, 0)
            unit = roundoff(accumulator(self.dtype))
            return self._result(value, steps * unit * size.max() + roundoff(self.dtype) * size.mean())

        return tree_map(perturb, results)

    def _deeper(self) -> "ErrorModel":
        return ErrorModel(self.errors, self.dtype, self._depth + 1)

    def _result(self, exact: torch.Tensor, error: torch.Tensor) -> torch.Tensor:
        return self.errors.perturb(exact, lambda values, size: size + spacing_error(values, self.dtype), error)

    def _approximated(self, stem: str, exact: torch.Tensor, moved: torch.Tensor, roundings: int) -> torch.Tensor:
        """Makes a math function off by that many `roundings`. `moved` is its value for slightly moved operands."""

        def error(values: Array) -> Array:
            own = roundings * roundoff(accumulator(self.dtype)) * np.abs(values)
            if stem == "pow":  # exp(y * log(x))
                own *= 1 + np.nan_to_num(np.abs(np.log(np.abs(values))), posinf=0) / 2
            return np.asarray(own + spacing_error(values, self.dtype))

        def whole_error(_: Array, moved: Array, exact: Array) -> Array:
            return np.asarray(error(moved) + np.abs(moved - exact) / AMPLITUDE)

        result = self.errors.perturb(moved, error, biased=True)
        return self.errors.repeat(stem, result, whole_error, moved, exact) if self._adds_up(stem) else result

    def _adds_up(self, function: str) -> bool:
        """Counts a call, and tells if the function's errors now add up. In a 16-bit type, one rounding is larger."""
        return accumulator(self.dtype) is self.dtype and self.errors.is_repeated(function)

    def _is_large(self, x: torch.Tensor) -> bool:
        """A float64 op gets no shortcut: those add variances, and the square of its error may overflow or vanish."""
        return x.numel() >= _LARGE and accumulator(self.dtype) is torch.float32 and is_finite(x)

    def _is_large_gelu(self, arguments: Arguments) -> bool:
        return arguments.get("approximate", "none") == "none" and self._is_large(arguments["self"])

    def _is_large_layer_norm(self, arguments: Arguments) -> bool:
        is_plain = arguments["eps"] > 0 and math.prod(arguments["normalized_shape"]) >= _MIN_ROW
        return is_plain and self._is_large(arguments["input"])

    # Elementwise ops

    def _converted(self, tensor: torch.Tensor) -> torch.Tensor:
        return tensor if _is_float(tensor) else self.errors.round(tensor.double(), self.dtype.to_real())

    def _operands(self, arguments: Arguments, error: Formula | None = None) -> Arguments:
        """Rounds constants and integer tensors to the op's type, and moves float tensors by `error`."""

        def move(value: Any) -> Any:
            if isinstance(value, float) or (type(value) is int and abs(value) > 256):
                moved = self.errors.scalar(value, self.dtype)
                return value if moved == value else moved
            if isinstance(value, torch.Tensor) and not is_inexact(value.dtype):
                rounded = self._converted(value)
                return value if torch.equal(rounded, value.double()) else rounded
            if _is_float(value) and value.ndim == 0:  # type promotion treats such a tensor as a constant
                value = self.errors.constant(value, self.dtype)
            return self.errors.perturb(value, error) if error and _is_float(value) else value

        return {name: move(value) for name, value in arguments.items()}

    def _arithmetic(self, function: OpOverload, arguments: Arguments, is_output: bool) -> torch.Tensor:
        arguments = self._operands(arguments)
        a, b = (torch.as_tensor(value, dtype=torch.float64) for value in list(arguments.values())[:2])
        if function._opname == "mul":
            return a * b if is_output else self.errors.round(a * b, self.dtype)
        if function._opname == "rsub":
            a, b = b, a
        if arguments.get("alpha", 1) != 1:
            b = self.errors.round(b * arguments["alpha"], self.dtype)
        b = b if function._opname == "add" else -b
        return a + b if is_output else self.add(a, b, self.dtype)

    def _elementary(self, function: OpOverload, arguments: Arguments, exact: torch.Tensor) -> torch.Tensor:
        unit = roundoff(accumulator(self.dtype))
        if arguments.get("rounding_mode"):
            quotient = self.apply(torch.ops.aten.div.Tensor, {"self": arguments["self"], "other": arguments["other"]})
            whole = quotient.floor() if arguments["rounding_mode"] == "floor" else quotient.trunc()
            return self.errors.round(torch.where(quotient.isfinite(), whole, exact), self.dtype)
        # Range reduction and the like amount to a slightly moved operand. For a function that is not defined
        # everywhere, whole numbers are not moved: acos(1) and (-2) ** 3.0 depend on that.
        is_total = function._opname in op_classes.RANGE_REDUCED
        floats = tree_map_only(torch.Tensor, self._converted, arguments)

        def error(x: Array) -> Array:
            return np.asarray(np.abs(x) * unit * (is_total or x.real != x.real.round()))

        value = _where_finite(call(function, self._operands(floats, error)), exact)
        return self._approximated(function._opname, exact, value, 2)

    # Shortcuts for the large ops that models spend their time in

    def _linear_layer(self, bias: torch.Tensor, factors: Arguments) -> torch.Tensor:
        """The independent errors of the product and the addition are drawn as one, with the sum of their variances."""
        mm = torch.ops.aten.mm.default
        self.errors.parts.update(("mm", "mul", "add"))
        product = sums.call_quickly(mm, factors, self.dtype)

        def combined(product: Array, summing: Array, bias: Array) -> Array:
            steps = summing, spacing_error(product, self.dtype), rounding_error(bias, self.dtype)
            adding = _addition_error(product + bias, product, bias, self.dtype)
            return np.asarray(np.sqrt(sum(np.square(step) for step in (*steps, adding))))

        if (key := self._next_key(torch.ops.aten.addmm.default, factors)) not in self.errors.sum_errors:
            magnitudes = sums.call_quickly(mm, _map_floats(torch.abs, factors), self.dtype)
            summing = self._summation_error("mm", factors, product, magnitudes, _counts(mm, factors))
            self.errors.sum_errors[key] = elementwise(combined, product, summing, bias)
        return self.errors.perturb(product.add_(bias), self.errors.sum_errors[key])

    def _gelu(self, x: torch.Tensor) -> torch.Tensor:
        """Computes x/2 * (1 + erf(x/√2)). The steps' errors that differ from element to element are drawn as one."""
        self.errors.parts.update(("mul", "erf", "add"))
        unit, wide = roundoff(self.dtype), roundoff(accumulator(self.dtype))
        of_erf, of_operand = 2 * wide + unit, math.hypot(unit, wide)

        def from_erf(values: Array, x: Array) -> Array:
            """Returns a variance. `slope` is how much the result changes for a relative error in erf's operand."""
            squares = np.square(x)
            slope = squares * np.exp(squares * -0.5) / math.sqrt(2 * math.pi)
            return np.asarray(np.square((values - x * 0.5) * (UNBIASED * of_erf)) + np.square(slope * of_operand))

        def error(values: Array, x: Array) -> Array:
            return np.asarray(np.sqrt(from_erf(values, x) + 2 * np.square(spacing_error(values, self.dtype))))

        erf = (x * self.errors.scalar(math.sqrt(0.5), self.dtype)).erf_()
        erf.add_(erf.abs(), alpha=float(self.errors.bias()) * AMPLITUDE * of_erf)
        result = self.errors.perturb(erf.add_(1).mul_(x).mul_(0.5), error, x)
        if self._adds_up("erf"):
            return self.errors.repeat("erf", result, lambda values, x: np.sqrt(from_erf(values, x)), x)
        return result

    def _layer_norm(self, arguments: Arguments) -> tuple[torch.Tensor, ...]:
        """Each row's statistics are simulated step by step. The roundings of each element are drawn as one."""
        x, shape, weight, bias = (arguments[name] for name in ("input", "normalized_shape", "weight", "bias"))
        self.errors.parts.update(("sub", "mul"))

        def mean_of(values: torch.Tensor) -> torch.Tensor:
            with self._deeper():
                return values.sum([*range(-len(shape), 0)], keepdim=True) / math.prod(shape)

        centred = x.contiguous() - (mean := mean_of(x))
        variance = mean_of(centred.square())
        with self._deeper():
            scale = (variance + arguments["eps"]).rsqrt()
        scaled = centred.mul_(scale) if weight is None else centred.mul_(scale).mul_(weight)
        steps = 2 + (weight is not None)  # a subtraction and the products

        def error(values: Array, scaled: Array) -> Array:
            adding = 0 if bias is None else np.square(spacing_error(values, self.dtype))
            return np.asarray(np.sqrt(steps * np.square(spacing_error(scaled, self.dtype)) + adding))

        return self.errors.perturb(scaled if bias is None else scaled + bias, error, scaled), mean, scale

    # Sums

    def _next_key(self, function: OpOverload, arguments: Arguments) -> Hashable:
        """Returns a key that is the same for this sum in every sample."""
        return next(self.errors.sum_numbers), function, *(tensor.shape for tensor in _floats(arguments))

    def _sum(self, function: OpOverload, arguments: Arguments, exact: Any) -> Any:
        if (key := self._next_key(function, arguments)) not in self.errors.sum_errors:
            sizes = {name: abs(x) if _is_float(x) or name == "alpha" else x for name, x in arguments.items()}
            magnitudes, counts = sums.call_quickly(function, sizes, self.dtype), _counts(function, arguments)
            measure = functools.partial(self._summation_error, function._opname, arguments)
            errors, drift = tree_map(measure, exact, magnitudes, counts), None
            if self._running is torch.float32 and _is_float(exact):
                drift = sums.drift(function._opname, arguments, exact)
            if drift is not None:
                self.errors.parts.add(Part.LONG_SUMS)
                rest = magnitudes.nan_to_num(0) * roundoff(torch.float32) + self._spacing(exact)
                # The first elements of a running sum are short sums, and an overflow leaves nothing to measure.
                usable = drift.isfinite() & ((drift.abs() < AMPLITUDE * errors) | (function._opname != "cumsum"))
                errors, drift = torch.where(usable, rest, errors), torch.where(usable, drift, 0.0)
            self.errors.sum_errors[key] = errors, drift
        errors, drift = self.errors.sum_errors[key]
        if drift is not None:  # the drift is a measured error, so it is not amplified as an estimate is
            return self.errors.perturb(exact, errors) + drift * self.errors.random.choice((-1, 1))
        return tree_map(lambda y, error: self.errors.perturb(y, error) if _is_float(y) else y, exact, errors)

    def _summation_error(self, stem: str, arguments: Arguments, total: Any, magnitude: Any, count: Any) -> Any:
        """`magnitude` and `count` are the op's results for the operands' absolute values, and for ones."""
        if not _is_float(total):
            return None
        if "mean" in stem or "avg_pool" in stem:
            window = math.prod(arguments.get("kernel_size", [1])) * 4
            count = torch.tensor(max(_floats(arguments)[0].numel() / max(total.numel(), 1), window))
        wide = accumulator(self.dtype)

        def formula(total: Array, magnitude: Array, count: Array) -> Array:
            magnitude, count = np.abs(magnitude), np.abs(count)
            known = magnitude if magnitude.max() < math.inf else np.nan_to_num(magnitude)
            # Errors of random sign grow with the root of the count; those of equal terms with the count itself.
            roundings = known * (1 + np.sqrt(count) / 4) + np.abs(total) * count / 8
            if stem in op_classes.SCATTERED_SUMS:
                return np.asarray(roundings * roundoff(self.dtype) * (count > 1))
            error = roundings * roundoff(self._running) + spacing_error(total, self.dtype)
            if self._running is torch.float16:  # its subnormals are not flushed, but are far apart
                error += np.minimum(known, count * torch.finfo(torch.float16).smallest_normal * roundoff(torch.float16))
            # Each product and each partial sum may be flushed while it is subnormal.
            flushed = np.minimum(known, count * torch.finfo(wide).smallest_normal)
            if (flushed > error * _NEGLIGIBLE).any():
                self.errors.parts.add(Part.SUBNORMAL_TERMS)
            error += flushed
            if stem == "_trilinear":  # two contractions, and the result of the first may be rounded
                error += magnitude * roundoff(self.dtype) / np.sqrt(np.maximum(count, 1)) * 2
            return np.asarray(error)

        error = elementwise(formula, total, magnitude, count)
        if (bias := arguments.get("bias")) is not None:  # added after the product was rounded
            error += self._spacing(bias).reshape(-1, *[1] * (total.ndim - 2))
        return error

    def _spacing(self, exact: torch.Tensor) -> torch.Tensor:
        return elementwise(lambda values: spacing_error(values, self.dtype), exact)

    # Every other op

    def _composite(self, function: OpOverload, arguments: Arguments, exact: Any) -> Any:
        if (composed := self._decomposed(function, arguments)) is None:
            return None
        if isinstance(exact, torch.Tensor):
            return _where_finite(composed, exact)
        if not isinstance(composed, Sequence) or len(composed) != len(exact):
            return None
        return type(exact)(map(_where_finite, composed, exact))

    def _decomposed(self, function: OpOverload, arguments: Arguments) -> Any:
        decomposition = _FORMULAS.get(function) or decomposition_table.get(function)
        if decomposition is None or self._depth >= _MAX_DEPTH:
            return None
        args, kwargs = split(function, arguments)
        try:
            with self._deeper():
                composed = decomposition(*args, **kwargs)
        except (RuntimeError, TypeError, ValueError, AssertionError) as error:  # PyTorch's decompositions are partial
            raise_if_shortage(error)
            return None
        return None if composed is NotImplemented else composed

    def _opaque(self, function: OpOverload, arguments: Arguments, exact: Any) -> Any:
        """Handles an op of which nothing is known, except that its algorithm is backward stable."""
        pointwise = torch.Tag.pointwise in function.tags or function.namespace == "prims"
        operands, unit = _floats(arguments), roundoff(accumulator(self.dtype))
        if operands and not pointwise:
            constants = torch.tensor([0, arguments.get("initial") or 0], dtype=torch.float64)
            given = torch.cat([constants, *(operand.real.reshape(-1) for operand in operands)])
            results = [result for result in tree_leaves(exact) if _is_float(result)]
            if all(_is_among(result, given) for result in results):
                return exact  # it only moved data
        if pointwise:
            arguments = self._operands(arguments)
        inner = roundoff(self.dtype) if function._opname in op_classes.SAMPLERS else unit
        moved = call(function, _map_floats(lambda x: self.errors.perturb(x, lambda v: np.abs(v) * inner), arguments))

        def perturb(value: Any, unmoved: Any) -> Any:
            if not _is_float(value) or value.numel() == 0:
                return value
            value = _where_finite(value, unmoved)
            if pointwise:
                return self._approximated(function._opname, unmoved, value, 8)
            return self.of_any_algorithm(value, arguments)

        return tree_map(perturb, moved, exact)

    def _in_place(self, function: OpOverload, arguments: Arguments) -> Any:
        packet = getattr(torch.ops.aten, function._opname.removesuffix("_"), None)
        pure = getattr(packet, function._overloadname, None)
        metadata_only = torch.Tag.inplace_view in function.tags
        if pure is None or pure._schema.is_mutable or metadata_only or not _is_float(arguments.get("self")):
            result = call(function, arguments)
            for tensor in filter(_is_float, [] if metadata_only else tree_leaves(result)):
                tensor.copy_(self._result(tensor, tensor.abs() * 8 * roundoff(accumulator(self.dtype))))
            return result
        return arguments["self"].copy_(self.apply(pure, arguments))


def is_exact(stem: str, arguments: Arguments) -> bool:
    if stem in ("abs", "sign"):
        return not any(tensor.is_complex() for tensor in _floats(arguments))
    if stem in ("index_put", "put", "_index_put_impl"):
        return not arguments.get("accumulate")
    if stem == "scatter":
        return "reduce" not in arguments
    return stem in op_classes.EXACT and "decimals" not in arguments


def _variance(values: torch.Tensor, dims: Any, correction: float | None = 1, **_: Any) -> torch.Tensor:
    dims = list(dims or range(values.ndim))
    deviation = (values - values.mean(dims, keepdim=True)).abs()
    return (deviation * deviation).sum(dims) / max(math.prod(values.shape[dim] for dim in dims) - (correction or 0), 0)


def _lerp(start: torch.Tensor, end: torch.Tensor, weight: torch.Tensor | float) -> torch.Tensor:
    """This is the documented formula. PyTorch's decomposition starts from the nearer end, which others need not do."""
    return start + weight * (end - start)


def _vector_norm(values: torch.Tensor, order: float = 2, *args: Any, **kwargs: Any) -> torch.Tensor:
    """PyTorch's decomposition gives the norm of one element as its absolute value. Others take a power and a root."""
    norm: torch.Tensor = decomposition_table[torch.ops.aten.linalg_vector_norm.default](values, order, *args, **kwargs)
    takes_root = norm.numel() == values.numel() and abs(order) not in (0, math.inf) and order != 1
    return norm.pow(order).pow(1 / order) if takes_root else norm


_FORMULAS: dict[OpOverload, Callable[..., torch.Tensor]] = {
    torch.ops.prims.var.default: _variance,
    torch.ops.aten.linalg_vector_norm.default: _vector_norm,
    torch.ops.aten.lerp.Scalar: _lerp,
    torch.ops.aten.lerp.Tensor: _lerp,
}


def _addition_error(total: Array, a: Array, b: Array, dtype: torch.dtype) -> Array:
    error = rounding_error(total, dtype)
    if error.max() <= 1:
        return error
    # A huge term, such as a mask of -1e9, swallows the other or, in a wider type, does not. Eager and float64 give
    # those two answers. An error as large as the spacing there would also accept everything between.
    return np.where((error > 1) & (np.minimum(np.abs(a), np.abs(b)) < error), 0.0, error)


def _where_finite(perturbed: Any, exact: Any) -> Any:
    """Keeps PyTorch's own answer wherever special values are involved."""
    if not _is_float(exact) or not _is_float(perturbed) or perturbed.shape != exact.shape:
        return exact
    if not (is_finite(perturbed) and is_finite(exact)):
        perturbed = torch.where(perturbed.isfinite() & exact.isfinite(), perturbed, exact)
    return torch.empty_like(exact).copy_(perturbed)


def _is_among(result: torch.Tensor, values: torch.Tensor) -> bool:
    """Looking at a few elements first settles most cases without sorting the values."""
    if result.is_complex():
        return False
    numbers = result[~result.isnan()]
    some = numbers[:: len(numbers) // 4 + 1]
    return all((values == number).any() for number in some) and bool(torch.isin(numbers, values).all())


def _counts(function: OpOverload, arguments: Arguments) -> Any:
    """Returns how many terms each element of a sum has."""
    if function._opname in ("mm", "bmm"):
        return torch.tensor(arguments["self"].shape[-1], dtype=torch.float64)
    return sums.call_quickly(function, _map_floats(lambda x: torch.ones_like(x.real), arguments), torch.float32)


def _is_float(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and is_inexact(value.dtype)


def _floats(arguments: Arguments) -> list[torch.Tensor]:
    return [value for value in tree_leaves(list(arguments.values())) if _is_float(value)]


def _map_floats(change: Callable[[torch.Tensor], torch.Tensor], arguments: Arguments) -> Arguments:
    return {name: change(value) if _is_float(value) else value for name, value in arguments.items()}
