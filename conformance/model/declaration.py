"""How a suite declares its cases. Nothing here imports torch."""

import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, overload

from conformance.model.errors import InputError

SEGMENT = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.+-]{0,199}")


class Graph:
    """A function or an `nn.Module`, and what to call it with.

    `dynamic_shapes` has one entry per argument, as in `torch.export`. `more_inputs` holds further argument tuples
    for the same compiled module. `backward=True` adds the gradients of the float arguments and of the parameters to
    the outputs.
    """

    def __init__(
        self,
        fn: Callable[..., Any],
        *args: Any,
        dynamic_shapes: Sequence[Any] | None = None,
        more_inputs: Iterable[Sequence[Any]] = (),
        backward: bool = False,
    ) -> None:
        if not callable(fn):
            raise TypeError(f"Graph takes a function or a module first, not a {type(fn).__name__}")
        if dynamic_shapes is not None and (isinstance(dynamic_shapes, Mapping) or len(dynamic_shapes) != len(args)):
            raise ValueError(f"dynamic_shapes must be a tuple with an entry for each of the {len(args)} arguments")
        further = tuple(more_inputs)
        if not all(isinstance(inputs, tuple | list) and len(inputs) == len(args) for inputs in further):
            raise ValueError(f"each entry of more_inputs must be a tuple of {len(args)} arguments")
        self.fn = fn
        self.args = args
        self.dynamic_shapes = dynamic_shapes
        self.more_inputs = tuple(map(tuple, further))
        self.backward = backward


class Declaration(NamedTuple):
    """A decorated function. `variants` maps the last segment of each id ("" if there is none) to its arguments.

    Suites generated from a database are `optional`: a variant that is refused is left out, and is no error.
    """

    name: str
    build: Callable[..., Graph]
    variants: Mapping[str, Mapping[str, Any]]
    optional: bool = False

    def __call__(self, *args: Any, **kwargs: Any) -> Graph:
        return self.build(*args, **kwargs)


@overload
def case(build: Callable[..., Graph], /) -> Declaration: ...
@overload
def case(**axes: Iterable[Any]) -> Callable[[Callable[..., Graph]], Declaration]: ...
def case(build: Callable[..., Graph] | None = None, /, **axes: Iterable[Any]) -> Any:
    """Declares a case, or one for each combination of the keyword arguments' values."""

    def declare(build: Callable[..., Graph]) -> Declaration:
        return Declaration(build.__name__, build, _variants(build.__name__, axes))

    return declare if build is None else declare(build)


def _variants(function: str, axes: Mapping[str, Iterable[Any]]) -> dict[str, dict[str, Any]]:
    lists = {}
    for axis, values in axes.items():
        lists[axis] = list(values) if isinstance(values, Iterable) and not isinstance(values, str) else []
        if not lists[axis]:
            raise InputError(f"{function}: '{axis}' must be a list of one value or more")
    variants: dict[str, dict[str, Any]] = {}
    taken = set()
    for values in itertools.product(*lists.values()):
        arguments = dict(zip(lists, values, strict=True))
        name = "-".join(_label(axis, value) for axis, value in arguments.items())
        if arguments and not SEGMENT.fullmatch(name):
            raise InputError(f"{function}: '{name}' can't be part of an id; vary a short name and look the value up")
        if name.lower() in taken:
            raise InputError(f"{function}: two variants are both named '{name}'")
        taken.add(name.lower())
        variants[name] = arguments
    return variants


def _label(axis: str, value: Any) -> str:
    if isinstance(value, bool):
        return axis if value else f"no_{axis}"
    if value is None:
        return "none"
    if isinstance(value, int | float):
        return re.sub("^-", "neg", str(value))
    if isinstance(value, str):
        return re.sub(r"[^A-Za-z0-9_.+-]+", "_", value)
    if isinstance(value, tuple | list):
        return "x".join(_label(axis, item) for item in value) or "scalar"
    if type(value).__name__ == "dtype":
        from conformance.model.tensor import dtype_named  # `import conformance` does not load numpy

        return str(dtype_named(str(value)))
    if type(value).__module__ == "torch":  # a memory format or a layout
        return str(value).removeprefix("torch.")
    return str(getattr(value, "__name__", None) or getattr(value, "name", None) or f"<{type(value).__name__}>")
