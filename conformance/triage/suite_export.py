"""Writes cases as tests of iree-test-suites' `onnx_ops`, and the target config that says which of them fail."""

import collections
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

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
from conformance.model.case import Case
from conformance.model.failure import OUT_OF_MEMORY, Culprit, Signature
from conformance.model.golden import Golden
from conformance.model.mismatch import Kind
from conformance.model.result import Stage, Status
from conformance.process.streams import encodable
from conformance.triage.repro.folder import write_folder

_MODULE = "model.mlir"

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
    """The suite's expected failures are strict, so a known wrong result is listed only if the stock tools see it."""
    config, goldens, record = runner.config, Goldens(corpus), KnownFailures(corpus)
    name = re.sub(r"\W+", "_", config.name)
    run_flags = device_flags(config.device, config.target.run_flags)
    export = SuiteExport(SuiteConfig(name, list(config.flags), run_flags), folder / f"{name}.json")
    goldens.require(cases)
    prefix = _path_in_suite(folder)
    with StockTools(runner.toolchain, config, runner.settings.limits) as tools:
        for case in cases:
            if case.export_error:
                export.gaps["left out: there is no module, since the export failed"].append(case.id)
                continue
            if (golden := _with_all_values(case, goldens(case))) is None:
                export.gaps["left out: the golden is a digest, and its values need the extra `export`"].append(case.id)
                continue
            tests = written = _tests(case, golden, tools.has_rtol, export)
            refusal = tool_refuses(config.device, (x.size for call in golden.calls for x in call.inputs))
            if transients.are_external(config.flags):
                sizes = _scratch_sizes(case, golden, tests, runner, tools)
                written = {test: _with_scratch(files, sizes[test]) for test, files in tests.items()}
                export.gaps["the scratch buffer has the size that this compiler asks for"].append(case.id)
                if None in sizes.values():
                    refusal = "the size of its scratch buffer depends on the inputs, and only the device computes it"
            for test, files in written.items():
                export.warnings += write_folder(folder / test, files)
            export.tests += len(tests)
            named = {prefix + test: files for test, files in tests.items()}
            known = next(iter(record.failures_of(case.id, config.key)), None)
            if refusal and not (known and known.stage is Stage.COMPILE):
                export.config.skip_run_tests.extend(named)
                export.gaps[f"not run: {refusal}"].append(case.id)
            elif known:
                _list_failure(export, case, golden, known, named, runner, tools)
    listing = msgspec.json.format(msgspec.json.encode(encodable(export.config))) + b"\n"
    export.warnings += write_outputs(folder, {export.file.name: listing})
    return export


def _with_all_values(case: Case, golden: Golden) -> Golden | None:
    """The stock tools need every expected value, so a digest's are computed again. Returns None without torch."""
    if not any(call.has_digests for call in golden.calls):
        return golden
    try:
        from conformance.reference.goldens import with_values
    except ModuleNotFoundError:
        return None
    return with_values(case, golden)


def _tests(case: Case, golden: Golden, relative: bool, export: SuiteExport) -> dict[str, Files]:
    """The files of one test for each call, by the test's name."""
    tests: dict[str, Files] = {}
    gaps: set[str] = set()
    weights = {PARAMETER_FILE: golden.parameters.read_bytes()} if golden.parameters else {}
    if case.has_state and golden.calls[1:]:
        gaps.add("calls that need the state that an earlier one left are left out")
    for number, call in enumerate(golden.calls[:1] if case.has_state else golden.calls):
        limits = thresholds(call, relative)
        gaps |= limits.gaps
        name = f"{case.id}@{number + 1}" if number else case.id
        tests[name] = {_MODULE: case.mlir.encode(), **call_files(call, limits, case.scopes), **weights}
    for gap in gaps:
        export.gaps[gap].append(case.id)
    return tests


def _scratch_sizes(
    case: Case, golden: Golden, tests: dict[str, Files], runner: Runner, tools: StockTools
) -> dict[str, int | None]:
    program = runner.builder.build_alone(case)
    if not isinstance(program, Executable):
        return dict.fromkeys(tests, transients.LEAST_SIZE)
    calls = zip(tests.items(), golden.calls, strict=False)  # a case with state has a test for its first call only
    return {test: tools.scratch_size(program.module, call.function, files) for (test, files), call in calls}


def _with_scratch(files: Files, size: int | None) -> Files:
    flag = transients.scratch_flag(size or transients.LEAST_SIZE)
    return {**files, FLAG_FILE: files[FLAG_FILE] + f"{flag}\n".encode()}


def _list_failure(
    export: SuiteExport,
    case: Case,
    golden: Golden,
    known: KnownFailure,
    tests: dict[str, Files],
    runner: Runner,
    tools: StockTools,
) -> None:
    """Lists a known failure as expected if it shows every time, and as skipped otherwise."""
    config = export.config
    if known.stage is Stage.COMPILE:
        unsure = known.is_flaky or known.status is Status.TIMEOUT or _EXHAUSTED.covers(known.signature)
        (config.skip_compile_tests if unsure else config.expected_compile_failures).extend(tests)
        return
    # The effect of a stray access or a race differs from run to run.
    steady = known.status in (Status.MISMATCH, Status.RUN_ERROR) and not _UNSTABLE.covers(known.signature)
    can_try = steady and not known.is_flaky and runner.workers.executes
    program = runner.check(case, golden).executable if can_try else None
    if program is None:
        config.skip_run_tests.extend(tests)
        export.gaps["not run: a known failure that may not show every time, or could not be tried"].append(case.id)
        return
    failing = [test for test, files in tests.items() if tools.run_module(program.module, program.kernel_ir, files).code]
    config.expected_run_failures.extend(failing)
    if not failing:
        export.gaps["a known failure that passes there, since the stock tools don't see it"].append(case.id)


def _path_in_suite(folder: Path) -> str:
    """A config names each test by its path from the suite's conftest.py, or from `folder` outside a suite."""
    place = folder.resolve()
    for root in place.parents:
        if (root / "conftest.py").is_file() and FLAG_FILE.encode() in read_bytes(root / "conftest.py"):
            return f"{place.relative_to(root).as_posix()}/"
    return ""
