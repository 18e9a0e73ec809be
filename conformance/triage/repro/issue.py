"""Drafts `ISSUE.md` under the headings of IREE's bug form."""

import re
from importlib import metadata
from typing import NamedTuple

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
from conformance.model.arrays import Array, type_of
from conformance.model.failure import OUT_OF_MEMORY, Culprit, Failure
from conformance.model.mismatch import Kind
from conformance.model.result import Setup, Stage, Status, Versions
from conformance.model.target import Config
from conformance.triage.blame.rules import Blame, Place
from conformance.triage.failing_case import FailingCase
from conformance.triage.locate.fault import Located
from conformance.triage.repro import location_text
from conformance.triage.repro.dispatch_files import DISPATCH, PREFIX, Extras, on_hardware
from conformance.triage.repro.files import INLINE_ELEMENTS, Repro
from conformance.triage.repro.markdown import code, escaped, fenced, link
from conformance.triage.repro.regression import TEST
from conformance.triage.repro.script import CHECKER, MODULE, Method, as_needed, repro_paths, run_command

AS_GIVEN = "the module as it was written, since the same ops in one plain function do not fail"

_LOG_LINES = 20
_LINE_LENGTH = 300
_LONGEST_INLINE = 20_000  # GitHub takes 65,536 characters
_EMULATED = (
    "**This was seen on an emulated {arch}, and not on hardware.** IREE's own runtime and driver ran, and "
    "iree-conformance interpreted each kernel's `.optimized.ll`. Instruction selection, register allocation and timing "
    "played no part."
)


class Context(NamedTuple):
    case_id: str
    config: Config
    setup: Setup
    versions: Versions
    blame: Blame
    nearest: str | None
    passing: tuple[str, ...]
    first_wrong: str | None  # the op and its place, in the graph before reduction
    unfinished: bool = False  # the search was cut short
    cause: Cause | None = None  # the known one that the failure matches
    located: Located | None = None
    extras: Extras = Extras()


def title(failing: FailingCase, config: Config, blame: Blame) -> str:
    failure, candidate = failing.failure, failing.candidate
    whole = [op.name for op in candidate.compute_ops] if failing.is_program else failing.outcome.result.ops
    names = list(dict.fromkeys(".".join(name.split(".")[:2]) for name in whole))
    ops = " + ".join(names[:3]) + " and more" * (len(names) > 3) or "a function with no op"
    types = ", ".join([*failing.outcome.result.dtypes[:3], *["dynamic shapes"] * candidate.is_dynamic])
    tag = "torch" if blame.place in (Place.LOWERING, Place.INPUT) else config.target.name
    where = f" (emulated {config.isa})" * as_needed(config, failure).emulated
    return " ".join(f"[{tag}] {ops} ({types}) {_symptom(failure)}{where}".split())


def draft(repro: Repro, context: Context) -> str:
    failing, blame = repro.failing, context.blame
    config = as_needed(context.config, failing.failure)
    sections = {
        "What happened?": [
            *_findings(context),
            *_what_happened(repro),
            *_diagnostics(repro),
            *[_EMULATED.format(arch=escaped(config.isa))] * config.emulated,
        ],
        "Steps to reproduce your issue": [
            *_dispatch_steps(context),
            *_steps(repro, config),
            *_test(context, failing.failure.stage is Stage.EXECUTE),
        ],
        "What component(s) does this issue relate to?": [blame.component],
        "Version information": [_versions(context)],
        "Additional context": _additional(repro, context),
    }
    parts = [f"# {escaped(title(failing, context.config, blame))}"]
    for heading, paragraphs in sections.items():
        parts += [f"### {heading}", *paragraphs]
    note = (
        f"iree-conformance drafted these facts from its case {code(context.case_id)}. "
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
        verb, text = (
            ("compile", failure.error_line) if failure.stage is Stage.COMPILE else ("run", signature.error or "")
        )
        return f"fails to {verb}: {text[:90].rstrip('.')}{'...' * (len(text) > 90)}"
    if mismatch.kind in (Kind.NAN, Kind.VALUE) and mismatch.elements:
        return f"gives {mismatch.elements[0].actual} where PyTorch gives {mismatch.elements[0].expected}"
    return {
        Kind.PRECISION: "is far less accurate than PyTorch",
        Kind.CLOBBERED_INPUT: "overwrites its input",
        Kind.UNSTABLE: "gives results that vary from run to run",
    }.get(mismatch.kind, f"gives a result of the wrong {mismatch.kind.value}")


def _findings(context: Context) -> list[str]:
    """What a maintainer wants to know first."""
    found = location_text.facts(context.located, code) if context.located else []
    if cause := context.cause:
        upstream = f" It may be filed already: {link(cause.upstream)}" if cause.upstream else ""
        reason = f": {_prose(cause.reason)}" if cause.reason else "."
        found.append(("known cause", f"it matches {code(cause.name)}{reason}{upstream}"))
    if context.blame.place is Place.PRECISION_FLAG:
        found.insert(0, ("not a bug", f"{context.blame.reason}. There is nothing to file."))
    return ["\n".join(f"- **{label.capitalize()}:** {text}" for label, text in found)] * bool(found)


def _prose(text: str) -> str:
    """A cause's reason marks code with backticks. All else in it stays text."""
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


def _diagnostics(repro: Repro) -> list[str]:
    said = repro.failing.outcome.result.diagnostics
    return ["`iree-compile` exits with 0, but prints:", _log("\n".join(said))] if said else []


def _shown(array: Array) -> str:
    readable = array.astype(np.float32) if type_of(array).dtype.is_float and array.itemsize < 4 else array
    return f"{type_of(array)}={' '.join(map(str, readable.reshape(-1)))}"


def _steps(repro: Repro, config: Config) -> list[str]:
    call, paths, parts = repro.failing.call, repro_paths(), [_file(repro.files, MODULE, "mlir")]
    executes = repro.failing.failure.stage is Stage.EXECUTE
    flags = [*call_flags(call, _value), *parameter_flags(repro.failing.outcome.case.scopes)]
    if executes and repro.method is Method.PYTHON:
        parts += ["`iree-run-module` can't show this fault, so a script calls the module on these inputs."]
        parts += [fenced("\n".join(flags[1:])), _file(repro.files, CHECKER, "python")]

    def commands(config: Config) -> str:
        lines = compile_lines(config, paths)
        if executes:
            lines += scratch_lines(config, paths, flags) if repro.method is not Method.PYTHON else []
            lines += [run_command(config, paths, repro.method, flags + expectation_flags(call, repro.limits, _value))]
        return _shell(lines)

    parts.append(commands(on_hardware(config)))
    if config.emulated:
        parts += ["Without a GPU, this is how it was seen:", commands(config)]
    checked = "exits 1 while the bug is there, 0 once it is fixed and 125 when it can't tell, for `git bisect run`."
    if not repro.confirmed:
        checked = "**did not show the fault** when it was tried; only iree-conformance's own runner did."
    return [*parts, f"The attached `repro.sh` {checked}"]


def _dispatch_steps(context: Context) -> list[str]:
    if not (context.located and (dispatch := context.located.dispatch) and DISPATCH in context.extras.files):
        return []
    config, call, paths = on_hardware(dispatch.config), dispatch.call, Paths(DISPATCH, module="dispatch.vmfb")

    def value(array: Array, file: str) -> str:
        return _value(array, f"{PREFIX}{file}")

    lines = compile_lines(config, paths)
    if dispatch.failure.stage is Stage.EXECUTE:
        expectations = expectation_flags(call, thresholds(call, context.extras.is_relative), value)
        lines.append(run_line(config, paths, [*call_flags(call, value), *expectations]))
    caveat = ["Only iree-conformance's own runner showed this one; the stock tools did not."]
    return [
        f"The dispatch by itself, {_file(context.extras.files, DISPATCH, 'mlir')}",
        _shell(lines),
        *caveat * (not context.extras.is_shown),
        "It comes from this module.",
    ]


def _test(context: Context, executes: bool) -> list[str]:
    where = " on the emulator" * (context.config.emulated and executes)
    said = f"The attached `{TEST}` is a test for `tests/e2e/regression`, which fails{where} while the bug is there."
    return [said] * (TEST in context.extras.files)


def _value(array: Array, file: str) -> str:
    text = inline_tensor(array)
    return text if text.count(",") < INLINE_ELEMENTS else tensor_in_file(type_of(array), file)


def _shell(commands: list[str]) -> str:
    wrapped = (re.sub(r" (?='?--\w)(?!--arch |--dumps )|(?<= --) ", " \\\\\n  ", command) for command in commands)
    return fenced("\n".join(wrapped), "sh")


def _versions(context: Context) -> str:
    versions, setup = context.versions, context.setup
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


def _additional(repro: Repro, context: Context) -> list[str]:
    blame = context.blame
    where = f"File it at {blame.repository}." if blame.repository else "The repository to file at is not decided."
    parts = [f"**Where the fault lies: {blame.place.value}.** {blame.reason[:1].upper()}{blame.reason[1:]}. {where}"]
    if blame.place is Place.PRECISION_FLAG:  # the draft starts by saying so
        parts.clear()
    if context.unfinished:
        parts.append("**The reduction is unfinished**, so a smaller repro may exist.")
    if repro.failing.as_given:
        parts.append(f"This is {AS_GIVEN}.")
    if context.first_wrong:
        parts.append(f"In the graph that this was reduced from, {code(context.first_wrong)} is the first to go wrong.")
    if context.nearest:
        parts.append(f"Nearest variant that does not fail: {context.nearest}.")
    rows = [(f.description, f.verdict.value + (f" ({escaped(f.detail)})" if f.detail else "")) for f in blame.findings]
    rows += [(description, "does not fail") for description in context.passing]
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
