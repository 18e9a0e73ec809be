"""Writes a test for IREE's `tests/e2e/regression`, in either of the two forms that are found there.

A wrong dispatch becomes a function that checks its own results, for `iree-check-module`. Any other failure becomes a
lit test, whose `RUN` lines are the stock commands.
"""

import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from conformance.ir.constants import format_builtin_type
from conformance.iree import transients
from conformance.iree.commands import (
    POISONED,
    Paths,
    call_flags,
    compile_lines,
    expectation_flags,
    inline_tensor,
    tool_line,
)
from conformance.iree.thresholds import Thresholds, thresholds
from conformance.model.arrays import Array, type_of
from conformance.model.case import ENTRY_POINT
from conformance.model.flags import value_of
from conformance.model.golden import Call
from conformance.model.target import Config

TEST = "regression_test.mlir"

_MOST_ELEMENTS = 1 << 18  # in the constants of a check test
_LONGEST_COMMAND = 100_000  # Linux takes 128 KiB in one word
_SPELLED_OUT = 64  # elements. A larger constant is written in hexadecimal
_FUNCTION = re.compile(rf"func\.func @{ENTRY_POINT}\((.*?)\) -> [^\n]*\n(.*)^  return (.*?) : (.*)\n\}}\n", re.S | re.M)
_LINE_END = re.compile(r"[\r\n]")
_TENSOR = re.compile(r"tensor<(?:[^<>]|<[^<>]*>)*>")


class CheckTest(NamedTuple):
    text: str
    # The same function with no checks. It returns what they would compare, so any runner can tell how the test ends.
    unchecked: str
    tolerances: tuple[float, ...]

    def accepts(self, call: Call, outputs: tuple[Array, ...]) -> bool:
        """As `check.expect_almost_eq` and `check.expect_eq` do."""
        return all(
            np.array_equal(actual, expected.values)
            if not type_of(actual).dtype.is_float
            else actual.shape == expected.values.shape
            and np.allclose(actual.astype(np.float64), expected.values.astype(np.float64), 0, tolerance, True)
            for actual, expected, tolerance in zip(outputs, call.outputs, self.tolerances, strict=True)
        )


def check_test(name: str, mlir: str, call: Call, config: Config) -> CheckTest | None:
    """`mlir` is a dispatch as a plain function. None if the check dialect can't express its results."""
    limits, parts = thresholds(call, relative=False), _FUNCTION.fullmatch(mlir)
    arrays = [*call.inputs, *(expected.values for expected in call.outputs)]
    if parts is None or limits.ignored or sum(array.size for array in arrays) > _MOST_ELEMENTS:
        return None
    if any(map(_LINE_END.search, (*config.flags, config.device))):  # it would end the comment that holds them
        return None
    arguments, body, results, types = parts.groups()
    inputs = zip(re.findall(r"%\w+", arguments), call.inputs, _TENSOR.findall(arguments), strict=True)
    start = "".join(f"  {value} = {_opaque(array, type)}\n" for value, array, type in inputs) + body
    tolerances = tuple(_tolerance(expected.values, limits) for expected in call.outputs)

    def checks() -> Iterator[str]:
        outputs = zip(results.split(", "), call.outputs, _TENSOR.findall(types), tolerances, strict=True)
        for number, (value, expected, type, tolerance) in enumerate(outputs):
            is_float = type_of(expected.values).dtype.is_float
            op, atol = ("expect_almost_eq", f", atol {tolerance:.2e}") if is_float else ("expect_eq", "")
            yield f"  %expected{number} = {_opaque(expected.values, type)}\n"
            yield f"  check.{op}({value}, %expected{number}{atol}) : {type}\n"

    commands = (
        f"// iree-compile {TEST} {shlex.join(config.flags)} -o test.vmfb\n"
        f"// iree-check-module --device={config.device} --module=test.vmfb\n"
    )
    test = re.sub(r"\W", "_", re.sub(r".*?dispatch_\d+_?", "", name, count=1)) or "dispatch"
    return CheckTest(
        f"{commands}\nfunc.func @{test}() {{\n{start}{''.join(checks())}  return\n}}\n",
        f"func.func @{ENTRY_POINT}() -> ({types}) {{\n{start}  return {results} : {types}\n}}\n",
        tolerances,
    )


def lit_test(mlir: str, config: Config, call: Call | None, limits: Thresholds, poisoned: bool = False) -> str | None:
    """Without a `call` the module only has to compile. None if one line can't hold the call."""
    paths = Paths("\0s", "\0t.mlir", "\0t.vmfb")  # lit's own names, until every other % has been escaped
    commands = compile_lines(config, paths)
    if call is not None:
        if transients.are_external(config.flags) or sum(array.size for array in call.inputs) > _MOST_ELEMENTS:
            return None
        flags = [*call_flags(call, _inlined), *expectation_flags(call, limits, _inlined)]
        commands.append(f"env {POISONED} " * poisoned + tool_line(config, paths, flags))
    if any(len(command) > _LONGEST_COMMAND or _LINE_END.search(command) for command in commands):
        return None
    lines = "".join(f"// RUN: {command}\n" for command in commands).replace("%", "%%").replace("\0", "%")
    return f"{lines}// END.\n\n{mlir}"  # after which lit takes nothing in the module for a command


def _inlined(array: Array, _: str) -> str:
    return inline_tensor(array)


def _tolerance(array: Array, limits: Thresholds) -> float:
    return float(value_of(limits.flags, f"--expected_{type_of(array).dtype}_threshold") or 0)


def _opaque(array: Array, type: str) -> str:
    """An op that gives the array as a `type`, and that the compiler can't fold."""
    constant = f"dense<{_elements(array)}> : {format_builtin_type(type_of(array), signless=True)}"
    return (
        f"flow.tensor.dynamic_constant {constant} -> {type}" if "?" in type else f"util.unfoldable_constant {constant}"
    )


def _elements(array: Array) -> str:
    dtype, first = type_of(array).dtype, array.reshape(-1)[:1]
    if array.size == 0:
        return ""
    is_uniform = array.tobytes() == first.tobytes() * array.size
    if dtype.is_complex or (array.size > _SPELLED_OUT and not is_uniform and array.dtype != np.bool_):
        return f'"0x{array.tobytes().hex().upper()}"'

    def spelled(part: Array) -> str:
        if part.ndim:
            return f"[{', '.join(spelled(np.asarray(each)) for each in part)}]"
        if not dtype.is_float:
            return str(part.item()).lower()
        wide = part if dtype.itemsize > 2 else part.astype(np.float32)
        if not np.isfinite(wide):
            return f"0x{part.view(f'u{dtype.itemsize}').item():0{2 * dtype.itemsize}X}"
        return re.sub(r"^(-?\d+)e", r"\1.0e", str(wide))  # MLIR's floats need a point

    return spelled(first.reshape(()) if is_uniform else array)
