"""A finished reduction, and its two write-ups: a summary for the terminal, and `ISSUE.md` in IREE's bug form."""

import re
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import numpy as np

from conformance.failures.causes import Cause
from conformance.iree.commands import (
    Files,
    Paths,
    call_flags,
    compile_lines,
    expectation_flags,
    inline_tensor,
    parameter_flags,
    run_line,
    scratch_lines,
    tensor_in_file,
)
from conformance.iree.thresholds import thresholds
from conformance.model.result import OUT_OF_MEMORY, Culprit, Failure, Kind, Result, Setup, Stage, Status, Versions
from conformance.model.target import Config
from conformance.model.tensor import Array, type_of
from conformance.process.shortages import Shortage
from conformance.process.streams import encodable
from conformance.triage.blame import Blame, Component, nearest_passing
from conformance.triage.failing_case import FailingCase
from conformance.triage.locate.locator import Located, describe_location
from conformance.triage.repro.folder import CHECKER, DISPATCH, DISPATCH_PREFIX, DRAFT, MODULE, SCRIPT, TEST
from conformance.triage.repro.markdown import code, escaped, fenced, link
from conformance.triage.repro.pytorch_source import INLINE_ELEMENTS
from conformance.triage.repro.regression import ExtraFiles, on_hardware
from conformance.triage.repro.script import Repro, RunMethod, as_needed, repro_paths, run_command

_AS_GIVEN = "the module as it was written, since the same ops in one plain function do not fail"
_LOG_LINES = 20
_LINE_LENGTH = 300
_LONGEST_INLINE = 20_000  # GitHub allows 65,536 characters in an issue
_EMULATED = (
    "**This was seen on an emulated {arch}, and not on hardware.** IREE's own runtime and driver ran, and "
    "iree-conformance interpreted each kernel's `.optimized.ll`. Instruction selection, register allocation and timing "
    "played no part."
)


@dataclass(frozen=True, kw_only=True)
class Reduction:
    case_id: str
    original: Result
    start: FailingCase
    size: str  # describes the whole case
    first_wrong: str | None  # the op that goes wrong first in the whole case, with its place in the source
    repro: Repro
    extra: ExtraFiles
    located: Located | None
    blame: Blame
    cause: Cause | None  # the known cause that the failure matches
    passing: tuple[str, ...]  # describes each of the reducer's edits that made the repro pass
    setup: Setup
    versions: Versions
    tried: int
    out_of_time: bool
    interruption: KeyboardInterrupt | Shortage | None

    @property
    def nearest(self) -> str | None:
        return nearest_passing(self.blame.experiments, self.passing)

    @property
    def title(self) -> str:
        failing, config = self.repro.failing, self.repro.config
        whole = [op.name for op in failing.candidate.compute_ops] if failing.is_program else failing.outcome.result.ops
        names = list(dict.fromkeys(".".join(name.split(".")[:2]) for name in whole))
        ops = " + ".join(names[:3]) + " and more" * (len(names) > 3) or "a function with no op"
        types = ", ".join([*failing.outcome.result.dtypes[:3], *["dynamic shapes"] * failing.candidate.is_dynamic])
        tag = "torch" if self.blame.component in (Component.LOWERING, Component.INPUT) else config.target.name
        where = f" (emulated {config.isa})" * as_needed(config, failing.failure).emulated
        return " ".join(f"[{tag}] {ops} ({types}) {_symptom(failing.failure)}{where}".split())

    @property
    def files(self) -> dict[str, bytes]:
        return {**self.repro.files, **self.extra.files, DRAFT: encodable(_draft(self)).encode()}

    def summary(self, folder: Path) -> str:
        cause, shown = self.cause, "showed" if self.repro.confirmed else "DID NOT show"
        cut_short = "; interrupted" if self.interruption else "; the budget ran out" if self.out_of_time else ""
        reduced = f"{self.repro.failing.runnable.size} ({self.tried} candidates{cut_short})"
        lines = {
            "from:": f"{self.size} ({self.case_id})",
            "first:": self.first_wrong,
            "to:": _AS_GIVEN if self.start.as_given else reduced,
            **{f"{label}:": text for label, text in (describe_location(self.located) if self.located else ())},
            "blame:": str(self.blame),
            "file at:": self.blame.repository,
            "known:": cause and f"it matches the cause {cause.name}",
            "filed?": cause and cause.upstream and f"a known failure like it links to {cause.upstream}",
            "nearest:": self.nearest and f"does not fail {self.nearest}",
            "script:": f"{folder / SCRIPT} {shown} the bug from a clean folder",
            "test:": TEST in self.extra.files and folder / TEST,
            "draft:": folder / DRAFT,
        }
        return "\n".join([self.title, *(f"  {label:<10}{text}" for label, text in lines.items() if text)])


def _draft(reduction: Reduction) -> str:
    repro, printed = reduction.repro, reduction.repro.failing.outcome.result.diagnostics
    config = as_needed(repro.config, repro.failing.failure)
    sections = {
        "What happened?": [
            *_findings(reduction),
            *_what_happened(repro),
            *(["`iree-compile` exits with 0, but prints:", _log("\n".join(printed))] if printed else []),
            *[_EMULATED.format(arch=escaped(config.isa))] * config.emulated,
        ],
        "Steps to reproduce your issue": [
            *_dispatch_steps(reduction),
            *_steps(repro, config),
            *_test(reduction, config),
        ],
        "What component(s) does this issue relate to?": [reduction.blame.form_component],
        "Version information": [_versions(reduction)],
        "Additional context": _additional(reduction),
    }
    parts = [f"# {escaped(reduction.title)}"]
    for heading, paragraphs in sections.items():
        parts += [f"### {heading}", *paragraphs]
    note = (
        f"iree-conformance drafted these facts from its case {code(reduction.case_id)}. "
        "IREE wants a person to write a report's description: check them, and add your own before you file it."
    )
    return "\n\n".join([*parts, f"_{note}_"]) + "\n"


def _symptom(failure: Failure) -> str:
    signature, who = failure.signature, "compiler" if failure.stage is Stage.COMPILE else "runtime"
    if (mismatch := failure.mismatch) is None:
        if signature.culprit is Culprit.KERNEL and signature.symptom:
            article = "" if signature.symptom.endswith("es") else "an " if signature.symptom[0] in "aeio" else "a "
            return f"has a kernel with {article}{signature.symptom}"
        if signature.symptom == OUT_OF_MEMORY:
            return f"runs the {who} out of memory"
        if failure.status is Status.CRASH:
            return f"crashes the {who}" + (f" in {signature.place}" if signature.place else "")
        if failure.status in (Status.TIMEOUT, Status.UNSUPPORTED):
            return f"hangs the {who}" if failure.status is Status.TIMEOUT else "has no lowering"
        verb, text = ("compile", failure.error_line) if who == "compiler" else ("run", signature.error or "")
        return f"fails to {verb}: {text[:90].rstrip('.')}{'...' * (len(text) > 90)}"
    if mismatch.kind in (Kind.NAN, Kind.VALUE) and mismatch.elements:
        return f"gives {mismatch.elements[0].actual} where PyTorch gives {mismatch.elements[0].expected}"
    return {
        Kind.PRECISION: "is far less accurate than PyTorch",
        Kind.CLOBBERED_INPUT: "overwrites its input",
        Kind.UNSTABLE: "gives results that vary from run to run",
    }.get(mismatch.kind, f"gives a result of the wrong {mismatch.kind.value}")


def _findings(reduction: Reduction) -> list[str]:
    """The list of facts that a maintainer wants to know first."""
    found = describe_location(reduction.located, code) if reduction.located else []
    if cause := reduction.cause:
        upstream = f" It may be filed already: {link(cause.upstream)}" if cause.upstream else ""
        reason = f": {_prose(cause.reason)}" if cause.reason else "."
        found.append(("known cause", f"it matches {code(cause.name)}{reason}{upstream}"))
    if reduction.blame.component is Component.PRECISION_FLAG:
        found.insert(0, ("not a bug", f"{reduction.blame.reason}. There is nothing to file."))
    return ["\n".join(f"- **{label.capitalize()}:** {text}" for label, text in found)] * bool(found)


def _prose(text: str) -> str:
    """Escapes a cause's reason, except for the code that it marks with backticks."""
    pieces = re.split(r"`([^`]+)`", " ".join(text.split()))
    return "".join(
        code(piece) if n % 2 else " " * piece.startswith(" ") + escaped(piece) + " " * piece[1:].endswith(" ")
        for n, piece in enumerate(pieces)
    )


def _what_happened(repro: Repro) -> list[str]:
    failing, failure = repro.failing, repro.failing.failure
    if failure.mismatch is None:
        text = failure.message if failure.status in (Status.CRASH, Status.TIMEOUT) else repro.log or failure.message
        return [f"This module is valid in eager PyTorch, but it {escaped(_symptom(failure)).rstrip('.')}.", _log(text)]
    parts = ["The result differs from eager PyTorch's.", _log(failure.message)]
    if (tensor := failure.mismatch.tensor_ref) and failing.outcome.observed and failure.kind is not Kind.UNSTABLE:
        expected, actual = tensor.expected_in(failing.call).values, failing.outcome.observed[0].tensors[tensor]
        if max(expected.size, actual.size) <= INLINE_ELEMENTS:
            parts.append(fenced(f"expected: {_shown(expected)}\nactual:   {_shown(actual)}"))
    return parts


def _shown(array: Array) -> str:
    readable = array.astype(np.float32) if type_of(array).dtype.is_float and array.itemsize < 4 else array
    return f"{type_of(array)}={' '.join(map(str, readable.reshape(-1)))}"


def _steps(repro: Repro, config: Config) -> list[str]:
    call, paths, parts = repro.failing.call, repro_paths(), [_file(repro.files, MODULE, "mlir")]
    executes = repro.failing.failure.stage is Stage.EXECUTE
    flags = [*call_flags(call, _value), *parameter_flags(repro.failing.outcome.case.scopes)]
    if executes and repro.method is RunMethod.PYTHON:
        parts += ["`iree-run-module` can't show this bug, so a script calls the module on these inputs."]
        parts += [fenced("\n".join(flags[1:])), _file(repro.files, CHECKER, "python")]

    def commands(config: Config) -> str:
        lines = compile_lines(config, paths)
        if executes:
            lines += scratch_lines(config, paths, flags) if repro.method is not RunMethod.PYTHON else []
            lines += [run_command(config, paths, repro.method, flags + expectation_flags(call, repro.limits, _value))]
        return _shell(lines)

    parts.append(commands(on_hardware(config)))
    if config.emulated:
        parts += ["Without a GPU, this is how it was seen:", commands(config)]
    checked = "exits 1 while the bug is there, 0 once it is fixed and 125 when it can't tell, for `git bisect run`."
    if not repro.confirmed:
        checked = "**did not show the bug** when it was tried; only iree-conformance's own runner did."
    return [*parts, f"The attached `repro.sh` {checked}"]


def _dispatch_steps(reduction: Reduction) -> list[str]:
    if not (reduction.located and (dispatch := reduction.located.dispatch) and DISPATCH in reduction.extra.files):
        return []
    config, call, paths = on_hardware(dispatch.config), dispatch.call, Paths(DISPATCH, module="dispatch.vmfb")

    def value(array: Array, file: str) -> str:
        return _value(array, f"{DISPATCH_PREFIX}{file}")

    lines = compile_lines(config, paths)
    if dispatch.failure.stage is Stage.EXECUTE:
        expectations = expectation_flags(call, thresholds(call, reduction.extra.is_relative), value)
        lines.append(run_line(config, paths, [*call_flags(call, value), *expectations]))
    caveat = ["Only iree-conformance's own runner showed this one; the stock tools did not."]
    return [
        f"The dispatch by itself, {_file(reduction.extra.files, DISPATCH, 'mlir')}",
        _shell(lines),
        *caveat * (not reduction.extra.is_shown),
        "The dispatch comes from this module.",
    ]


def _test(reduction: Reduction, config: Config) -> list[str]:
    where = " on the emulator" * config.emulated
    said = f"The attached `{TEST}` is a test for `tests/e2e/regression`, which fails{where} while the bug is there."
    return [said] * (TEST in reduction.extra.files)


def _value(array: Array, file: str) -> str:
    text = inline_tensor(array)
    return text if text.count(",") < INLINE_ELEMENTS else tensor_in_file(type_of(array), file)


def _shell(commands: list[str]) -> str:
    wrapped = (re.sub(r" (?='?--\w)(?!--arch |--dumps )|(?<= --) ", " \\\\\n  ", command) for command in commands)
    return fenced("\n".join(wrapped), "sh")


def _versions(reduction: Reduction) -> str:
    versions, setup = reduction.versions, reduction.setup
    commit = f" ({versions.compiler_commit})" if versions.compiler_commit else ""
    device = f"{setup.device} ({setup.device_name})" if setup.device_name else "none; nothing was executed"
    lines = [
        f"IREE compiler {versions.compiler}{commit}, runtime {versions.runtime or 'unknown'}",
        f"PyTorch {metadata.version('torch')}, torch-mlir {metadata.version('torch-mlir')}",
        f"Target: {setup.target} {setup.arch}{' (emulated)' * setup.emulated}",
        *([f"Found under the preset {setup.preset}"] if setup.preset else []),
        f"Device: {device}",
        f"Host: {setup.host_cpu}",
    ]
    return "\n".join(f"- {escaped(line)}" for line in lines)


def _additional(reduction: Reduction) -> list[str]:
    repro, blame = reduction.repro, reduction.blame
    where = f"File it at {blame.repository}." if blame.repository else "The repository to file at is not decided."
    verdict = f"**Where the bug is: {blame.component.value}.** {blame.reason[:1].upper()}{blame.reason[1:]}. {where}"
    parts = [] if blame.component is Component.PRECISION_FLAG else [verdict]  # "not a bug" is at the top already
    if reduction.out_of_time or reduction.interruption:
        parts.append("**The reduction is unfinished**, so a smaller repro may exist.")
    if repro.failing.as_given:
        parts.append(f"This is {_AS_GIVEN}.")
    if reduction.first_wrong:
        parts.append(f"In the graph before reduction, {code(reduction.first_wrong)} is the first to go wrong.")
    if reduction.nearest:
        parts.append(f"Nearest variant that does not fail: {reduction.nearest}.")
    rows = [(e.description, e.status.value + (e.detail and f" ({escaped(e.detail)})")) for e in blame.experiments]
    rows += [(description, "does not fail") for description in reduction.passing]
    if rows:
        parts.append("\n".join(["| variant | outcome |", "| --- | --- |", *(f"| {a} | {b} |" for a, b in rows)]))
    return [*parts, _file(repro.files, "repro.py", "python")] if repro.failing.is_program else parts


def _file(files: Files, name: str, language: str) -> str:
    text = files[name].decode(errors="backslashreplace")
    return f"`{name}`:\n\n{fenced(text, language)}" if len(text) <= _LONGEST_INLINE else f"`{name}` is attached."


def _log(text: str) -> str:
    without_folders = re.sub(r"(?<![\w.])(/[\w.+@-]+)+/(?=[\w.+-])", "", text.replace("<stdin>", MODULE))
    lines = without_folders.strip().splitlines()[:_LOG_LINES]
    return fenced("\n".join(line[:_LINE_LENGTH] for line in lines))
