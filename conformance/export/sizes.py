"""Works out which shapes of arguments a program with dynamic sizes accepts, and proposes others to test it at."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import sympy
import torch
from torch.export import ExportedProgram
from torch.utils._sympy.value_ranges import ValueRanges

Shapes = Sequence[tuple[int, ...]]
_Values = dict[sympy.Symbol, int]

_UNBOUNDED = 2**62
_MOST_TRIED = 256  # the number of values that are tried for one symbol


class DynamicSizes(NamedTuple):
    """Each size of each argument is an expression in symbols, and `guards` are what tracing assumed of the symbols."""

    shapes: list[tuple[sympy.Expr, ...]]
    ranges: dict[sympy.Symbol, range]
    guards: list[sympy.Basic]

    def why_unsupported(self, shapes: Shapes) -> str | None:
        """Returns None if the program accepts `shapes`, whose ranks and static sizes must already be right."""
        if (values := self._solve(shapes)) is None:
            return None
        for position, (actual, declared) in enumerate(zip(shapes, self.shapes, strict=True)):
            for axis, (size, expression) in enumerate(zip(actual, declared, strict=True)):
                subject = f"axis {axis} of argument {position} is {size}, but the model was exported for"
                if (wanted := int(expression.xreplace(values))) != size:
                    return f"{subject} a size that follows from the others, such as {wanted}"
                for symbol in expression.free_symbols:
                    if values[symbol] not in (allowed := self.ranges[symbol]):
                        least, most = (expression.xreplace(values | {symbol: allowed[end]}) for end in (0, -1))
                        return f"{subject} {least} " + (f"to {most}" if allowed[-1] < _UNBOUNDED else "or more")
        return (
            None if self._guards_hold(values) else "the model was exported for other sizes, and would be wrong at these"
        )

    def smaller(self, shapes: Shapes) -> Iterator[Shapes]:
        """Yields the smallest shapes that are not empty, and then larger ones in case the model rejects the first."""
        values = self._solve(shapes) or {}
        for least in (2**power for power in range(max(values.values(), default=0).bit_length())):
            below = {symbol: range(max(least, self.ranges[symbol].start), value) for symbol, value in values.items()}
            yield from self._chosen(values, below)

    def larger(self, shapes: Shapes) -> Iterator[Shapes]:
        """Yields shapes a quarter larger, then barely larger. Odd sizes are preferred, as no tile divides them."""
        values = self._solve(shapes) or {}
        for share in (1 / 4, 0):
            yield from self._chosen(values, {symbol: _above(value, share) for symbol, value in values.items()})

    def _chosen(self, values: _Values, candidates: Mapping[sympy.Symbol, Sequence[int]]) -> Iterator[Shapes]:
        """Gives each symbol in turn its first allowed candidate, and yields the shapes if any symbol changed.

        A mask must be as long as a cache and the new tokens together, which tracing does not always notice. So in a
        second choice, a size that is the sum of two others, or of another and 1, stays so.
        """
        tried = [values]
        for keeps_sums in (False, True):
            chosen = values
            for symbol in sorted(values, key=values.__getitem__):
                terms = [*((values[other], chosen[other]) for other in values), (1, 1)] if keeps_sums else []
                sums = [a[1] + b[1] for a, b in itertools.combinations(terms, 2) if a[0] + b[0] == values[symbol]]
                numbers = filter(self.ranges[symbol].__contains__, [*sums, *candidates[symbol][:_MOST_TRIED]])
                chosen = next(filter(self._guards_hold, (chosen | {symbol: number} for number in numbers)), chosen)
            if chosen not in tried:
                tried.append(chosen)
                yield [tuple(int(size.xreplace(chosen)) for size in shape) for shape in self.shapes]

    def _guards_hold(self, values: _Values) -> bool:
        try:
            return all(guard.xreplace(values) for guard in self.guards)
        except ZeroDivisionError:
            return False

    def _solve(self, shapes: Shapes) -> _Values | None:
        """Finds each symbol's value from a size of the form `a * symbol + b`, or returns None if one has none."""
        values: _Values = {}
        pairs = zip(itertools.chain(*self.shapes), itertools.chain(*shapes), strict=True)
        for expression, size in sorted(pairs, key=lambda pair: not pair[0].is_Symbol):
            if len(unknown := expression.free_symbols - values.keys()) == 1:
                offset, term = sympy.sympify(expression.xreplace(values)).as_coeff_Add()
                factor, symbol = term.as_coeff_Mul()
                if symbol in unknown:
                    values[symbol] = int((size - offset) // factor)
        return values if values.keys() == self.ranges.keys() else None


def dynamic_sizes(program: ExportedProgram) -> DynamicSizes | None:
    """Returns None if every size is static. Call it after the program is last traced, as tracing adds guards."""
    shapes = [tensor.shape for tensor in user_inputs(program)]
    symbolic = [size for shape in shapes for size in shape if isinstance(size, torch.SymInt)]
    if not symbolic:
        return None
    environment, symbols = symbolic[0].node.shape_env, {s for size in symbolic for s in size.node.expr.free_symbols}
    ranges = {symbol: program.range_constraints.get(symbol) or environment.var_to_range[symbol] for symbol in symbols}
    # Guards of the form `size != 1` are dropped. PyTorch adds them to work out strides, and they change no result.
    guards = {environment.replace(guard.expr) for guard in environment.guards}
    return DynamicSizes(
        [tuple(n.node.expr if isinstance(n, torch.SymInt) else sympy.Integer(n) for n in shape) for shape in shapes],
        {symbol: as_range(ranges[symbol]) for symbol in sorted(symbols, key=str)},
        [guard for guard in guards if guard.free_symbols <= symbols and not isinstance(guard, sympy.Ne)],
    )


def keep_minimum_sizes(program: ExportedProgram, dynamic_shapes: Sequence[Any]) -> None:
    """Restores the minimum of `Dim.AUTO(min=1)`. PyTorch raises it to 2, though it keeps that of a named `Dim`."""
    least: _Values = {}
    for tensor, axes in zip(user_inputs(program), dynamic_shapes, strict=True):
        for axis, dim in axes.items() if isinstance(axes, dict) else enumerate(axes or ()):
            if isinstance(size := tensor.shape[axis], torch.SymInt):
                stated = getattr(dim, "min", None)
                least[size.node.expr] = max(least.get(size.node.expr, 0), 2 if stated is None else stated)
    for symbol, bounds in program.range_constraints.items():
        if symbol.is_Symbol and bounds.lower == 2 and least.get(symbol, 2) < 2:
            program.range_constraints[symbol] = ValueRanges(least[symbol], bounds.upper)


def user_inputs(program: ExportedProgram) -> list[Any]:
    """The arguments as they were traced: fake tensors and constants."""
    pairs = zip(program.graph.find_nodes(op="placeholder"), program.graph_signature.input_specs, strict=True)
    return [node.meta.get("val") for node, spec in pairs if spec.kind.name == "USER_INPUT"]


def as_range(bounds: ValueRanges[Any]) -> range:
    return range(int(max(bounds.lower, 0)), int(min(bounds.upper, _UNBOUNDED)) + 1)


def _above(value: int, share: float) -> list[int]:
    """Candidates, best first: odd numbers up to `share` more than `value`, any larger one, and an odd smaller one."""
    odd, most = (value + max(1, int(value * share))) | 1, _MOST_TRIED // 3
    below = [value - 1] if value % 2 == 0 and value > 2 else []
    return [*range(odd, value, -2)[:most], *range(value + 1, 2 * value + 1)[:most], 2 * value, *below]
