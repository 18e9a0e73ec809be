"""The passes that simplify the operands of ops.

An attribute is a constant operand, such as `dim` or `stride`, and moves toward its default. A tensor's values move
toward 1, 0 and small integers. Those edits are cheap for an input, since the module is not compiled again.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from conformance.ir.program import Op, ProgramError
from conformance.model.tensor import Array, as_real
from conformance.reference import operators
from conformance.triage.reduce.candidate import Candidate, CandidateBuilder
from conformance.triage.reduce.problem import Edit, Problem, chunks, edit

_NO_DEFAULT = "no default"
_LIST = "prim.ListConstruct"
_SMALL = 9  # the largest integer that counts as small
_ONE_BY_ONE = 16  # a tensor of up to this many elements is changed element by element
_PIECES = 6  # a larger tensor is only changed in halves and quarters


class Attribute(NamedTuple):
    """One operand of one op. `value` is a constant, a computed `Value`, or a list of those."""

    op: Op
    position: int
    name: str
    type: str
    value: Any
    default: Any

    @property
    def place(self) -> tuple[int, int]:
        return self.op.results[0].id, self.position

    @property
    def is_axis(self) -> bool:
        return self.name.startswith(("dim", "start_dim", "end_dim")) or self.name in ("axis", "source", "destination")

    @property
    def is_enum(self) -> bool:
        return any(word in self.type for word in (*operators.ENUMS, "Device")) or self.name in ("reduction", "mode")

    @property
    def is_default(self) -> bool:
        items = self.value if isinstance(self.value, list) else [self.value]
        defaults = self.default if isinstance(self.default, list) else [self.default]
        return bool(self.value == self.default or (items and all([item] == defaults[:1] for item in items)))


def attributes(candidate: Candidate) -> list[Attribute]:
    plain: dict[int, Any] = {}
    found = []
    for op in candidate.program.ops:
        operands = [plain.get(value.id, value) for value in op.operands]
        if op.name.startswith("constant."):
            plain[op.results[0].id] = op.constant
        elif op.name == _LIST:
            plain[op.results[0].id] = operands
        elif op.is_aten and any("tensor" in value.type for value in op.results):
            for position, (parameter, value) in enumerate(zip(_parameters(op), operands, strict=False)):
                default = parameter.default_value if parameter.has_default_value() else _NO_DEFAULT
                found.append(Attribute(op, position, parameter.name, str(parameter.real_type), value, default))
    return found


def _parameters(op: Op) -> list[Any]:
    """The parameters in the op's schema. An op on numbers has no schema."""
    try:
        return list(operators.resolve(op.name)._schema.arguments)
    except ProgramError:
        return []


def with_attributes(candidate: Candidate, changes: Iterable[tuple[Attribute, Any]]) -> Candidate:
    new_values = {attribute.place: value for attribute, value in changes}
    b = CandidateBuilder(candidate)
    for op in candidate.program.ops:
        operands = list(op.operands)
        for position, old in enumerate(operands):
            if op.results and (place := (op.results[0].id, position)) in new_values:
                new = new_values[place]
                operands[position] = b.emit(_LIST, old.type, *new) if isinstance(new, list) else b.operand(new)
        b.ops.append(op._replace(operands=tuple(operands)))
    return candidate.with_ops(b.ops).without_dead_code()


def attribute_cost(candidate: Candidate) -> tuple[int, int]:
    unusual = [attribute for attribute in attributes(candidate) if not attribute.is_default]
    return len(unusual), sum(_weight(attribute.value) for attribute in unusual)


def _weight(value: Any) -> int:
    if isinstance(value, list):
        return 1 + sum(map(_weight, value))
    if isinstance(value, float):
        return 1 if value == 1 else 2 if value == 2 else 3
    return 1 + abs(value) if isinstance(value, int) else int(value is not None)


def simplify_attributes(problem: Problem) -> Iterator[Edit]:
    """Tries all the defaults at once, and then simpler values for one attribute at a time."""
    candidate = problem.candidate
    options = [(attribute, _simpler(attribute)) for attribute in attributes(candidate) if not attribute.is_default]
    defaults = [(attribute, values[0]) for attribute, values in options if values and attribute.default != _NO_DEFAULT]
    if len(defaults) > 1:
        yield edit("defaults", with_attributes, candidate, defaults)
    for attribute, values in options:
        for value in values:
            description = f"with `{attribute.name}={value}` in `{attribute.op.name}`"
            key = ("attribute", attribute.place, repr(value))
            yield edit(key, with_attributes, candidate, [(attribute, value)], description=description)


def _simpler(attribute: Attribute) -> list[Any]:
    value, default = attribute.value, attribute.default
    options: list[Any] = []
    if default == _NO_DEFAULT:
        options += [None] if attribute.type.startswith("Optional") and value is not None else []
    elif isinstance(value, list) and isinstance(default, int | list) and default != []:
        options.append([default[0] if isinstance(default, list) else default] * len(value))
    elif isinstance(default, int | float | str | None):
        options.append(default)
    if attribute.is_enum or (options and attribute.is_axis):
        return options
    items = value if isinstance(value, list) else [value]
    if items and all(type(item) is int for item in items):
        bounds = [0] if attribute.is_axis else [0, 1] if "pad" in attribute.name else [1, 2]
        clamped = [[max(min(item, bound), -bound) for item in items] for bound in bounds]
        options += clamped if isinstance(value, list) else [items[0] for items in clamped]
    elif type(value) is float and not (options and options[0] is not None):
        options += [1.0, 2.0]
    elif value is True:
        options.append(False)
    elif isinstance(value, list) and len(value) > 1 and attribute.type == "List[Tensor]":
        options += [value[:n] + value[n + 1 :] for n in reversed(range(len(value)))]
    return [option for n, option in enumerate(options) if option != value and option not in options[:n]]


def value_cost(candidate: Candidate) -> tuple[int, int]:
    total = varied = 0
    for array in candidate.sources.values():
        with np.errstate(invalid="ignore"):
            wide = as_real(array).astype(np.float64)
        whole = np.isfinite(wide) & (wide == np.round(wide))
        simplest_first = [(wide == 0) | (wide == 1), whole & (np.abs(wide) <= _SMALL), whole]
        total += int(np.select(simplest_first, [0, 1, 2], 3).sum())
        varied += len(np.unique(wide)) > 1
    return total, varied


def simplify_values(problem: Problem) -> Iterator[Edit]:
    """Ones come before zeros, because memory that a kernel forgot to write is often zero and would then look right."""
    candidate = problem.candidate
    sources = {id: array for id, array in candidate.sources.items() if array.size}
    positions = {value.id: n for n, value in enumerate(candidate.program.arguments)}

    changes: dict[str, Callable[[Array], Array]]
    changes = {"ones": np.ones_like, "zeros": np.zeros_like, "counting": _counting, "small": _small, "whole": _whole}

    def changed(name: str, parts: Mapping[int, range]) -> Candidate:
        arrays = {id: sources[id].copy() for id in parts}
        with np.errstate(all="ignore"):
            for id, part in parts.items():
                piece = arrays[id].reshape(-1)[part.start : part.stop]
                piece[:] = changes[name](piece).astype(piece.dtype)
        return candidate.with_sources(arrays)

    floats = {id: range(array.size) for id, array in sources.items() if array.dtype.kind not in "biu"}
    for name in ("ones", "counting", "small") if len(floats) > 1 else ():
        yield edit(("values", name), changed, name, floats)
    for (id, array), name in itertools.product(sources.items(), changes):
        is_notable = id in positions and name in ("ones", "zeros")
        description = f"with input {positions[id]} all {name}" if is_notable else ""
        yield edit(("values", id, name), changed, name, {id: range(array.size)}, description=description)
    for id in filter(sources.__contains__, positions):
        size = sources[id].size
        for part in itertools.islice(chunks(size), None if size <= _ONE_BY_ONE else _PIECES):
            for name in ("ones", "zeros", "small") if size <= _ONE_BY_ONE else ("ones", "zeros"):
                yield edit(("values", id, name, part), changed, name, {id: part})


def _counting(array: Array) -> Array:
    return (np.arange(array.size) % _SMALL + 1).reshape(array.shape)


def _small(array: Array) -> Array:
    wide = array.real.astype(np.float64)
    return np.asarray(np.where(np.isfinite(wide), np.sign(wide) * np.minimum(np.ceil(np.abs(wide)), _SMALL), wide))


def _whole(array: Array) -> Array:
    wide = array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)
    return np.asarray(np.where(np.isfinite(wide), np.round(wide), wide)) if array.dtype.kind not in "biu" else array
