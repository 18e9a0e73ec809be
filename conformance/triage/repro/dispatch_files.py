"""The files of a repro that show the dispatch alone, and the regression test."""

import dataclasses
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from conformance.iree.commands import FLAG_FILE, StockTools, call_files
from conformance.iree.thresholds import thresholds
from conformance.model.mismatch import Kind
from conformance.model.result import Stage
from conformance.model.target import Config
from conformance.triage.locate.dispatches import Dispatch
from conformance.triage.locate.trials import Trials
from conformance.triage.reduce.problem import OutOfTime
from conformance.triage.repro.files import Repro
from conformance.triage.repro.regression import TEST, check_test, lit_test
from conformance.triage.repro.script import MODULE, Method
from conformance.triage.same_failure import stock_tools_show

DISPATCH, PREFIX = "dispatch.mlir", "dispatch_"


class Extras(NamedTuple):
    files: Mapping[str, bytes] = {}
    is_shown: bool = False  # the stock tools show the failure of `dispatch.mlir`
    is_relative: bool = False  # only with `--expected_rtol`, whose default hides a small error


def extras(repro: Repro, config: Config, dispatch: Dispatch | None, trials: Trials) -> Extras:
    """There is a test only if it is known to fail."""
    files, test, is_shown, is_relative = {}, None, False, False
    if dispatch is not None:
        files[DISPATCH] = dispatch.function.mlir.encode()
        limits = thresholds(dispatch.call, relative=False)
        if dispatch.failure.stage is Stage.COMPILE:
            test, is_shown = lit_test(dispatch.function.mlir, on_hardware(dispatch.config), None, limits), True
        else:
            of_call = call_files(dispatch.call, limits)
            files |= {f"{PREFIX}{name}": data for name, data in of_call.items() if name != FLAG_FILE}
            settings = trials.runner.settings
            with StockTools(trials.runner.toolchain, dispatch.config, settings.limits, settings.lock_device) as tools:
                is_shown = stock_tools_show(dispatch.outcome, of_call, tools)
                if not is_shown and dispatch.failure.mismatch and tools.has_rtol:
                    finer = call_files(dispatch.call, thresholds(dispatch.call, relative=True))
                    is_shown = is_relative = stock_tools_show(dispatch.outcome, finer, tools)
            test = _failing_check_test(dispatch, trials)
    test = test or _lit_test(repro, on_hardware(config))
    return Extras(files | ({TEST: test.encode(errors="surrogateescape")} if test else {}), is_shown, is_relative)


def on_hardware(config: Config) -> Config:
    return replace(config, emulated=False)


def _failing_check_test(dispatch: Dispatch, trials: Trials) -> str | None:
    """With constants for its arguments, a dispatch may get other code. One threshold may also hide a small error."""
    test = check_test(dispatch.name, dispatch.function.mlir, dispatch.call, on_hardware(dispatch.config))
    try:
        outcome = test and trials.run(dispatch.config, test.unchecked, dataclasses.replace(dispatch.call, inputs=()))
    except OutOfTime:
        return None
    if not (test and outcome and outcome.failure and outcome.failure.mode == dispatch.failure.mode):
        return None
    return None if outcome.observed and test.accepts(dispatch.call, outcome.observed[0].outputs) else test.text


def _lit_test(repro: Repro, config: Config) -> str | None:
    failing = repro.failing
    if not repro.confirmed or repro.method is Method.PYTHON or failing.parameters:
        return None
    if failing.failure.kind is Kind.UNSTABLE:  # it takes a loop to show
        return None
    call = None if failing.failure.stage is Stage.COMPILE else failing.call
    return lit_test(repro.files[MODULE].decode(), config, call, repro.limits, repro.method is Method.POISONED)
