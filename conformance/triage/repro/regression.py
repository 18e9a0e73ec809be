"""Writes what an IREE developer takes from a repro: the failing dispatch alone, and a test for `tests/e2e/regression`.

That folder has tests of two forms. A wrong dispatch becomes a function that checks its own results, for
`iree-check-module`. Any other failure becomes a lit test, whose `RUN` lines are the stock commands.
"""

import dataclasses
import re
import shlex
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from conformance.ir.constants import format_builtin_type
from conformance.iree import transients
from conformance.iree.commands import (
    FLAG_FILE,
    POISONED,
    Paths,
    StockTools,
    call_files,
    call_flags,
    compile_lines,
    expectation_flags,
    inline_tensor,
    tool_line,
)
from conformance.iree.thresholds import Thresholds, thresholds
from conformance.model.case import ENTRY_POINT, Call
from conformance.model.result import Kind, Stage
from conformance.model.target import Config, value_of
from conformance.model.tensor import Array, type_of
from conformance.triage.failing_case import Prober, fails_like
from conformance.triage.locate.evaluation import FailingDispatch
from conformance.triage.predicate import stock_tools_show
from conformance.triage.reduce.problem import OutOfTime
from conformance.triage.repro.folder import DISPATCH, DISPATCH_PREFIX, MODULE, TEST
from conformance.triage.repro.pytorch_source import is_uniform
from conformance.triage.repro.script import Repro, RunMethod

_MOST_ELEMENTS = 1 << 18  # the most that a test may hold in constants
_LONGEST_COMMAND = 100_000  # Linux allows 128 KiB in one argument
_MOST_IN_DECIMAL = 64  # a constant with more elements is written in hexadecimal
_FUNCTION = re.compile(rf"func\.func @{ENTRY_POINT}\((.*?)\) -> [^\n]*\n(.*)^  return (.*?) : (.*)\n\}}\n", re.S | re.M)
_LINE_END = re.compile(r"[\r\n]")
_TENSOR = re.compile(r"tensor<(?:[^<>]|<[^<>]*>)*>")


class ExtraFiles(NamedTuple):
    files: Mapping[str, bytes] = {}
    is_shown: bool = False  # the stock tools show the failure of `dispatch.mlir`
    is_relative: bool = False  # they show it only with `--expected_rtol`, whose default hides a small error


def extra_files(repro: Repro, dispatch: FailingDispatch | None, prober: Prober) -> ExtraFiles:
    """The files of the failing dispatch, if there is one, and a regression test, if one is known to fail."""
    files, test, is_shown, is_relative = {}, None, False, False
    if dispatch is not None:
        files[DISPATCH] = dispatch.function.mlir.encode()
        limits = thresholds(dispatch.call, relative=False)
        if dispatch.failure.stage is Stage.COMPILE:
            test, is_shown = lit_test(dispatch.function.mlir, on_hardware(dispatch.config), None, limits), True
        else:
            of_call = call_files(dispatch.call, limits)
            files |= {f"{DISPATCH_PREFIX}{name}": data for name, data in of_call.items() if name != FLAG_FILE}
            settings = prober.runner.settings
            with StockTools(prober.runner.toolchain, dispatch.config, settings.limits, settings.lock_device) as tools:
                is_shown = stock_tools_show(dispatch.outcome, of_call, tools)
                if not is_shown and dispatch.failure.mismatch and tools.has_rtol:
                    finer = call_files(dispatch.call, thresholds(dispatch.call, relative=True))
                    is_shown = is_relative = stock_tools_show(dispatch.outcome, finer, tools)
            test = _failing_check_test(dispatch, prober)
    test = test or _failing_lit_test(repro)
    return ExtraFiles(files | ({TEST: test.encode(errors="surrogateescape")} if test else {}), is_shown, is_relative)


def on_hardware(config: Config) -> Config:
    return replace(config, emulated=False)


def _failing_check_test(dispatch: FailingDispatch, prober: Prober) -> str | None:
    """Runs the test first, since constant arguments can change the code and one tolerance can hide an error."""
    test = check_test(dispatch.name, dispatch.function.mlir, dispatch.call, on_hardware(dispatch.config))
    try:
        outcome = test and prober.run(dispatch.config, test.unchecked, dataclasses.replace(dispatch.call, inputs=()))
    except OutOfTime:
        return None
    if not (test and outcome and fails_like(outcome, dispatch.failure)):
        return None
    return None if outcome.observed and test.accepts(dispatch.call, outcome.observed[0].outputs) else test.text


def _failing_lit_test(repro: Repro) -> str | None:
    failing, config = repro.failing, on_hardware(repro.config)
    needs_loop = failing.failure.kind is Kind.UNSTABLE
    if not repro.confirmed or repro.method is RunMethod.PYTHON or failing.parameters or needs_loop:
        return None
    call = None if failing.failure.stage is Stage.COMPILE else failing.call
    return lit_test(repro.files[MODULE].decode(), config, call, repro.limits, repro.method is RunMethod.POISONED)


class CheckedFunction(NamedTuple):
    text: str
    # The same function without its checks. It returns what they compare, so any runner can tell how the test would end.
    unchecked: str
    tolerances: tuple[float, ...]

    def accepts(self, call: Call, outputs: tuple[Array, ...]) -> bool:
        """Compares as `check.expect_almost_eq` and `check.expect_eq` do."""

        def agrees(actual: Array, expected: Array, tolerance: float) -> bool:
            if actual.shape != expected.shape or not type_of(actual).dtype.is_float:
                return np.array_equal(actual, expected)
            return np.allclose(actual.astype(np.float64), expected.astype(np.float64), 0, tolerance, equal_nan=True)

        wanted = (expected.values for expected in call.outputs)
        return all(agrees(*each) for each in zip(outputs, wanted, self.tolerances, strict=True))


def check_test(name: str, mlir: str, call: Call, config: Config) -> CheckedFunction | None:
    """`mlir` is a dispatch as a standalone function. Returns None if the check dialect can't express its results."""
    limits, parts = thresholds(call, relative=False), _FUNCTION.fullmatch(mlir)
    arrays = [*call.inputs, *(expected.values for expected in call.outputs)]
    if parts is None or limits.ignored or sum(array.size for array in arrays) > _MOST_ELEMENTS:
        return None
    if any(map(_LINE_END.search, (*config.flags, config.device))):  # a newline would end the comment that holds them
        return None
    arguments, body, results, types = parts.groups()
    inputs = zip(re.findall(r"%\w+", arguments), call.inputs, _TENSOR.findall(arguments), strict=True)
    start = "".join(f"  {value} = {_opaque(array, type)}\n" for value, array, type in inputs) + body
    dtypes = (type_of(expected.values).dtype for expected in call.outputs)
    tolerances = tuple(float(value_of(limits.flags, f"--expected_{dtype}_threshold") or 0) for dtype in dtypes)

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
    return CheckedFunction(
        f"{commands}\nfunc.func @{test}() {{\n{start}{''.join(checks())}  return\n}}\n",
        f"func.func @{ENTRY_POINT}() -> ({types}) {{\n{start}  return {results} : {types}\n}}\n",
        tolerances,
    )


def lit_test(mlir: str, config: Config, call: Call | None, limits: Thresholds, poisoned: bool = False) -> str | None:
    """Without a `call`, the module only has to compile. Returns None if the call does not fit on one line."""
    paths = Paths("\0s", "\0t.mlir", "\0t.vmfb")  # \0 stands for lit's % until every other % has been escaped
    commands = compile_lines(config, paths)
    if call is not None:
        if transients.are_external(config.flags) or sum(array.size for array in call.inputs) > _MOST_ELEMENTS:
            return None
        flags = [*call_flags(call, _inlined), *expectation_flags(call, limits, _inlined)]
        commands.append(f"env {POISONED} " * poisoned + tool_line(config, paths, flags))
    if any(len(command) > _LONGEST_COMMAND or _LINE_END.search(command) for command in commands):
        return None
    lines = "".join(f"// RUN: {command}\n" for command in commands).replace("%", "%%").replace("\0", "%")
    return f"{lines}// END.\n\n{mlir}"  # lit reads no commands after END, whatever the module holds


def _inlined(array: Array, _: str) -> str:
    return inline_tensor(array)


def _opaque(array: Array, type: str) -> str:
    """An op that gives the array as a `type`, and that the compiler can't fold."""
    constant = f"dense<{_elements(array)}> : {format_builtin_type(type_of(array), signless=True)}"
    if "?" in type:
        return f"flow.tensor.dynamic_constant {constant} -> {type}"
    return f"util.unfoldable_constant {constant}"


def _elements(array: Array) -> str:
    dtype, first = type_of(array).dtype, array.reshape(-1)[:1]
    if array.size == 0:
        return ""
    if dtype.is_complex or (array.size > _MOST_IN_DECIMAL and not is_uniform(array) and array.dtype != np.bool_):
        return f'"0x{array.tobytes().hex().upper()}"'

    def literal(part: Array) -> str:
        if part.ndim:
            return f"[{', '.join(literal(np.asarray(each)) for each in part)}]"
        if not dtype.is_float:
            return str(part.item()).lower()
        wide = part if dtype.itemsize > 2 else part.astype(np.float32)
        if not np.isfinite(wide):
            return f"0x{part.view(f'u{dtype.itemsize}').item():0{2 * dtype.itemsize}X}"
        return re.sub(r"^(-?\d+)e", r"\1.0e", str(wide))  # MLIR's floats need a point

    return literal(first.reshape(()) if is_uniform(array) else array)
