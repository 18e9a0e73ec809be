"""Reads the IR that iree-compile prints between its passes. The text is only split into dumps, and is not parsed."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_WHOLE = 1 << 31
_UNABRIDGED = (f"--mlir-elide-elementsattrs-if-larger={_WHOLE}", f"--mlir-elide-resource-strings-if-larger={_WHOLE}")
FLOW_FLAGS = ("--compile-to=flow", *_UNABRIDGED)  # prints the IR after the phase `flow`, in place of a module
# The first dump is of the compiler's input. Each later one is of a function or a module that a pass has changed.
CHANGE_FLAGS = (
    "--mlir-print-ir-before=iree-auto-input-conversion",
    "--mlir-print-ir-after-all",
    "--mlir-print-ir-after-change",
    *_UNABRIDGED,
    "--compile-to=executable-targets",
)
# Prints one line of IR at the start and at the end of every pass.
PASS_TRACE_FLAGS = ("--mlir-print-ir-before-all", "--mlir-print-ir-after-all", "--mlir-print-skip-regions")
ADAPTOR = "iree-op-pipeline-adaptor"  # a pass that only runs other passes

_HEADER = re.compile(r"^// -----// IR Dump (Before|After) .+?( Failed)?(?:: | \()([a-z][\w-]*)(\{.*\})?.*\n", re.M)
_DIAGNOSTIC = re.compile(r"^(?:\S+: (?:error|warning|note|remark): |Please report|LLVM ERROR)", re.M)
_FUNCTION = re.compile(r"(?:util|func)\.func (?:\w+ )?@([\w$.]+)")
_SYMBOL = re.compile(r"@([\w$.]*(?:dispatch|encoding)_\d+\w*)")
_VARIANT = re.compile(r"hal\.executable\.variant .*? target\((<.*\}>)\)")
_AFTER_FLOW = re.compile(r"\bstream\.(?:tensor|async|cmd|executable)\b")


class Dump(NamedTuple):
    pass_name: str  # as on the command line
    ir: str
    is_before: bool = False
    failed: bool = False
    options: str = ""  # the pass's options, with their braces


class ModuleDump(NamedTuple):
    """The whole module after a pass. A function pass prints only its function, so `ir` splices the module together."""

    pass_name: str  # empty for the compiler's input
    module: str  # as it was last printed
    functions: dict[str, str]  # the functions that have changed since then, by name

    @property
    def ir(self) -> str:
        ir = self.module
        for name, text in self.functions.items():
            if old := _definition(name, ir):
                ir = ir[: old.start()] + textwrap.indent(text, old[1]) + ir[old.end() :]
        return ir


def read_dumps(log: str) -> list[Dump]:
    pieces = iter(_HEADER.split(log)[1:])
    return [
        Dump(name, _DIAGNOSTIC.split(ir, 1)[0].strip(), when == "Before", bool(failed), options or "")
        for when, failed, name, options, ir in zip(*[pieces] * 5, strict=True)
    ]


def modules(dumps: Sequence[Dump], entry: str) -> Iterator[ModuleDump]:
    """The module after each change, up to the end of the phase `flow`.

    Dumps of a module that lacks `entry` are skipped: the compiler builds such a module to evaluate constants.
    """
    last, is_const_eval = None, False
    for dump in dumps:
        if function := _FUNCTION.match(dump.ir):
            if last is None or is_const_eval or not _definition(function[1], last.module):
                continue
            last = ModuleDump(dump.pass_name, last.module, {**last.functions, function[1]: dump.ir})
        elif not re.search(r"^module ", dump.ir, re.M) or (is_const_eval := not _definition(entry, dump.ir)):
            continue
        else:
            last = ModuleDump("" if dump.is_before else dump.pass_name, dump.ir, {})
        if _AFTER_FLOW.search(dump.ir):
            return
        yield last


def evaluates_constants(dumps: Sequence[Dump]) -> bool:
    """Whether the compiler built and executed dispatches of its own, to evaluate constants."""
    return any("@jit_eval" in dump.ir and "flow.dispatch " in dump.ir for dump in dumps)


def kernels(dumps: Sequence[Dump], dispatch: str) -> Iterator[Dump]:
    """The function of one dispatch, after each pass of code generation that changed it."""
    previous = ""
    for dump in dumps:
        # Skip a dump of the whole module, whose aliases and other executables are of no use here.
        if dispatch in dump.ir and "hal.interface.binding.subspan" in dump.ir and "util.func " not in dump.ir:
            found = _definition(dispatch, dump.ir)
            if found and (text := textwrap.dedent(found[0])) != previous:
                yield dump._replace(ir=(previous := text))


def target_of(dumps: Sequence[Dump], dispatch: str) -> str:
    """The `#hal.executable.target` attribute of a dispatch, or an empty string."""
    variants = (_VARIANT.match(dump.ir) for dump in dumps if f"@{dispatch}(" in dump.ir)
    return next((f"#hal.executable.target{variant[1]}" for variant in variants if variant), "")


def running_passes(trace: Sequence[Dump]) -> list[Dump]:
    """The passes that were running when one of them failed or the compiler died, the outermost first."""
    running: list[Dump] = []
    for dump in trace:
        if dump.failed:
            break
        running = [*running, dump] if dump.is_before else running[:-1]
    return running


def dispatch_named_in(line: str) -> str:
    """The first name of a dispatch's function or executable in the line, or an empty string."""
    return found[1] if (found := _SYMBOL.search(line)) else ""


def _definition(function: str, ir: str) -> re.Match[str] | None:
    return re.search(rf"^( *)(?:util|func)\.func (?:\w+ )?@{re.escape(function)}\(.*?^\1\}}", ir, re.M | re.S)
