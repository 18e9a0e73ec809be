"""Writes cases as tests of iree-test-suites' `onnx_ops`, and the target config that says which of them fail."""

import collections
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.corpus.files import read_bytes, write_outputs
from conformance.corpus.layout import Corpus
from conformance.corpus.store import Goldens
from conformance.devices.executor import Executable
from conformance.engine.runner import Runner
from conformance.failures.known import KnownFailures
from conformance.failures.record import KnownFailure
from conformance.iree import transients
from conformance.iree.commands import FLAG_FILE, PARAMETER_FILE, Files, StockTools, call_files, device_flags
from conformance.iree.gpu_runtime import tool_refuses
from conformance.iree.thresholds import thresholds
from conformance.model.case import Case, Golden
from conformance.model.result import OUT_OF_MEMORY, Culprit, Kind, Signature, Stage, Status
from conformance.process.streams import encodable
from conformance.triage.repro.folder import write_folder

_EXHAUSTED = Signature(Status.CRASH, Culprit.COMPILER, OUT_OF_MEMORY)
_UNSTABLE = Signature(Status.MISMATCH, symptom=Kind.UNSTABLE.value)


class SuiteConfig(msgspec.Struct):
    config_name: str
    iree_compile_flags: list[str]
    iree_run_module_flags: list[str]
    skip_compile_tests: list[str] = []
    skip_run_tests: list[str] = []
    expected_compile_failures: list[str] = []
    expected_run_failures: list[str] = []


@dataclass
class SuiteExport:
    config: SuiteConfig
    file: Path
    tests: int = 0
    warnings: list[str] = field(default_factory=list)
    # For each check that this layout can't express, the ids of the cases that lose it.
    gaps: dict[str, list[str]] = field(default_factory=lambda: collections.defaultdict(list))


def export_cases(corpus: Corpus, cases: Sequence[Case], folder: Path, runner: Runner) -> SuiteExport:
    config, goldens, known = runner.config, Goldens(corpus), KnownFailures(corpus)
    name = re.sub(r"\W+", "_", config.name)
    run_flags = device_flags(config.device, config.target.run_flags)
    export = SuiteExport(SuiteConfig(name, list(config.flags), run_flags), folder / f"{name}.json")
    goldens.require(cases)
    with StockTools(runner.toolchain, config, runner.settings.limits) as tools:
        writer = _CaseWriter(export, folder, _path_in_suite(folder), runner, tools)
        for case in cases:
            if case.export_error:
                export.gaps["left out: there is no module, since the export failed"].append(case.id)
            elif (golden := _with_all_values(case, goldens(case))) is None:
                export.gaps["left out: the golden is a digest, and its values need the extra `export`"].append(case.id)
            else:
                writer.write(case, golden, next(iter(known.failures_of(case.id, config.key)), None))
    listing = msgspec.json.format(msgspec.json.encode(encodable(export.config))) + b"\n"
    export.warnings += write_outputs(folder, {export.file.name: listing})
    return export


class _CaseWriter(NamedTuple):
    export: SuiteExport
    folder: Path
    prefix: str  # comes before a test's name in the config
    runner: Runner
    tools: StockTools

    def write(self, case: Case, golden: Golden, known: KnownFailure | None) -> None:
        export, config, tests = self.export, self.runner.config, self._tests(case, golden)
        scratch: dict[str, int | None] = {}
        refusal = tool_refuses(config.device, (x.size for call in golden.calls for x in call.inputs))
        if transients.are_external(config.flags):
            scratch = self._scratch_sizes(case, golden, tests)
            export.gaps["the scratch buffer has the size that this compiler asks for"].append(case.id)
            if None in scratch.values():
                refusal = "the size of its scratch buffer depends on the inputs, and only the device computes it"
        for test, files in tests.items():
            flag = f"{transients.scratch_flag(scratch[test] or transients.LEAST_SIZE)}\n" if scratch else ""
            export.warnings += write_folder(self.folder / test, {**files, FLAG_FILE: files[FLAG_FILE] + flag.encode()})
        export.tests += len(tests)
        named = {self.prefix + test: files for test, files in tests.items()}
        if known and known.stage is Stage.COMPILE:
            unsure = known.is_flaky or known.status is Status.TIMEOUT or _EXHAUSTED.covers(known.signature)
            (export.config.skip_compile_tests if unsure else export.config.expected_compile_failures).extend(named)
        elif refusal:
            export.config.skip_run_tests.extend(named)
            export.gaps[f"not run: {refusal}"].append(case.id)
        elif known:
            self._list_run_failure(case, golden, known, named)

    def _tests(self, case: Case, golden: Golden) -> dict[str, Files]:
        """The files of one test for each call, by the test's name."""
        tests: dict[str, Files] = {}
        gaps: set[str] = set()
        weights = {PARAMETER_FILE: golden.parameters.read_bytes()} if golden.parameters else {}
        if case.has_state and golden.calls[1:]:
            gaps.add("calls that need the state that an earlier one left are left out")
        for number, call in enumerate(golden.calls[:1] if case.has_state else golden.calls):
            limits = thresholds(call, self.tools.has_rtol)
            gaps |= limits.gaps
            name = f"{case.id}@{number + 1}" if number else case.id
            tests[name] = {"model.mlir": case.mlir.encode(), **call_files(call, limits, case.scopes), **weights}
        for gap in gaps:
            self.export.gaps[gap].append(case.id)
        return tests

    def _scratch_sizes(self, case: Case, golden: Golden, tests: dict[str, Files]) -> dict[str, int | None]:
        program = self.runner.builder.build_alone(case)
        if not isinstance(program, Executable):
            return dict.fromkeys(tests, transients.LEAST_SIZE)
        calls = zip(tests.items(), golden.calls, strict=False)  # a case with state has a test for its first call only
        return {test: self.tools.scratch_size(program.module, call.function, files) for (test, files), call in calls}

    def _list_run_failure(self, case: Case, golden: Golden, known: KnownFailure, tests: dict[str, Files]) -> None:
        """The suite's expected failures are strict, so a test is listed as one only if the stock tools see it fail."""
        config, gaps, run = self.export.config, self.export.gaps, self.tools.run_module
        # The effect of a stray access or a race differs from run to run.
        steady = known.status in (Status.MISMATCH, Status.RUN_ERROR) and not _UNSTABLE.covers(known.signature)
        can_try = steady and not known.is_flaky and self.runner.workers.executes
        if (program := self.runner.check(case, golden).executable if can_try else None) is None:
            config.skip_run_tests.extend(tests)
            gaps["not run: a known failure that may not show every time, or could not be tried"].append(case.id)
        elif failing := [test for test, files in tests.items() if run(program.module, program.kernel_ir, files).code]:
            config.expected_run_failures.extend(failing)
        else:
            gaps["a known failure that passes there, since the stock tools don't see it"].append(case.id)


def _with_all_values(case: Case, golden: Golden) -> Golden | None:
    """The stock tools need every expected value, so a digest's are computed again. Returns None without torch."""
    if not any(call.has_digests for call in golden.calls):
        return golden
    try:
        from conformance.reference.goldens import with_values
    except ModuleNotFoundError:
        return None
    return with_values(case, golden)


def _path_in_suite(folder: Path) -> str:
    """A config names each test by its path from the suite's conftest.py, or from `folder` outside a suite."""
    place = folder.resolve()
    for root in place.parents:
        if (root / "conftest.py").is_file() and FLAG_FILE.encode() in read_bytes(root / "conftest.py"):
            return f"{place.relative_to(root).as_posix()}/"
    return ""
