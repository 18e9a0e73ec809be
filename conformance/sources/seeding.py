"""Makes random inputs that are the same on every machine.

`torch.randn` and `uniform_` give different bits with and without AVX2. While a case is built, their values are
replaced by those of a `Recipe`, and a golden can then store the recipe instead of the tensor.
"""

import contextlib
import hashlib
import random
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode, _get_current_dispatch_mode

from conformance.corpus.golden_format import replay
from conformance.model.case import Recipe
from conformance.model.tensor import Array, DType, TensorType, dtype_named, identical, type_of
from conformance.reference import op_classes
from conformance.reference.operators import by_name
from conformance.reference.tensors import is_inexact, to_torch

_SMALLEST_RECIPE = 32  # elements; a smaller tensor takes less room than its recipe
_NORMAL = ("randn", "randn_like", "normal_")
_UNIFORM = ("rand", "rand_like", "uniform_")
_PORTABLE = op_classes.EXACT | op_classes.CASTS | op_classes.CORRECTLY_ROUNDED | {"div", "arange", "index_put"}


class Draws(TorchDispatchMode):
    """Replaces and records each draw. `portable` turns false if a float is computed that CPUs may round differently."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.portable = True
        self.integers: list[tuple[Recipe, Array]] = []  # what the function `integers` drew
        self._drawn: list[tuple[Recipe, int]] = []  # each other draw, with its number of elements

    def __torch_dispatch__(self, func: OpOverload, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        stem, kwargs = func._opname, kwargs or {}
        if stem not in _NORMAL + _UNIFORM:
            result = func(*args, **kwargs)
            first = result[0] if isinstance(result, tuple | list) and result else result
            if isinstance(first, torch.Tensor) and is_inexact(first.dtype) and not func.is_view:
                self.portable &= stem.removesuffix("_") in _PORTABLE
            return result
        arguments = by_name(func, args, kwargs)
        seed = int(torch.randint(2**48, (), generator=arguments.get("generator")))
        # The real op makes the tensor and checks the arguments, but CPUs differ in how many numbers it draws.
        generator = arguments.get("generator") or torch.default_generator
        state = generator.get_state()
        result = func(*args, **kwargs)
        generator.set_state(state)
        if stem in _NORMAL:
            scale = arguments.get("std", 1.0) * (0.5**0.5 if result.is_complex() else 1)
            recipe = Recipe("normal", seed, scale, arguments.get("mean", 0.0))
        else:
            low = arguments.get("from", 0.0)
            recipe = Recipe("uniform", seed, arguments.get("to", 1.0) - low, low)
        real = torch.view_as_real(result) if result.is_complex() else result
        values = to_torch(replay(recipe, TensorType(tuple(real.shape), dtype_named(str(real.dtype)))))
        if stem in _UNIFORM and recipe.scale > 0:  # rounding to a narrow type must not reach the open end
            values = torch.where(values >= recipe.shift + recipe.scale, recipe.shift, values)
        real.copy_(values)
        self._drawn.append((recipe, real.numel()))
        return result

    def recipes(self, inputs: Sequence[Array]) -> dict[int, Recipe]:
        """Finds the recipe of each input that is a draw, changed in nothing but its shape and its float type."""
        whole = {
            n: recipe for n, array in enumerate(inputs) for recipe, drawn in self.integers if identical(drawn, array)
        }
        return whole | {
            position: recipe
            for position, array in enumerate(inputs)
            if array.size >= _SMALLEST_RECIPE and type_of(array).dtype.is_float
            for recipe, size in self._drawn
            if size == array.size and identical(replay(recipe, type_of(array)), array)
        }


def integers(shape: Sequence[int], dtype: DType, largest: int) -> torch.Tensor:
    """Random whole numbers from `-largest` to `largest`, and never zero. Their products and sums get exact goldens."""
    recipe = Recipe("integers", int(torch.randint(2**48, ())), largest)
    array = replay(recipe, TensorType(tuple(shape), dtype))
    if isinstance(draws := _get_current_dispatch_mode(), Draws):
        draws.integers.append((recipe, array))
    return to_torch(array)


def seed_of(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4], "little")


def seed_everything(name: str) -> None:
    seed = seed_of(name)
    random.seed(seed)
    np.random.seed(seed)
    torch.default_generator.manual_seed(seed)


@contextlib.contextmanager
def seeded(name: str) -> Iterator[Draws]:
    seed_everything(name)
    with Draws() as draws:
        yield draws
