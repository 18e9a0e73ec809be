"""Runs iree-compile, and keeps what is needed to explain a failure."""

import copy
import functools
import re
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.iree import backtrace, dispatches, kernel_ir, torch_mlir_opt
from conformance.iree.dispatches import Dispatches
from conformance.iree.toolchain import build_identity, is_script
from conformance.model.case import has_weights
from conformance.model.errors import HarnessError
from conformance.process import shortages
from conformance.process.children import Finished, Limits, Overrun, Processes

# None of these flags changes the module. Threads only add contention when every core runs a compiler of its own.
_OUR_FLAGS = (
    "--mlir-disable-threading",
    "--mlir-elide-elementsattrs-if-larger=64",
    "--mlir-elide-resource-strings-if-larger=64",
)
# The compiler frees and allocates thousands of small objects at a time; glibc's default cache holds seven of a size.
_FAST_MALLOC = {
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=16384:glibc.malloc.trim_threshold=1073741824"
    ":glibc.malloc.top_pad=16777216:glibc.malloc.hugetlb=1"
}
_IR_DUMP = re.compile(
    r"^// -----// IR Dump After (\S+) Failed.*?(?=^// -----// |^\S+: (?:error|warning|note): |^Please report|\Z)",
    re.M | re.S,
)
_TORCH_OP = re.compile(r'^ *(?:%\S+(?:, %\S+)* = )?"?torch\.(?:operator "torch\.)?([\w.]+)', re.M)
_ERROR_LINE = re.compile(r"^<stdin>:([1-9]\d*):\d+: error: ", re.M)
_DIAGNOSTIC = re.compile(r"^(?:<stdin>:(\d+):\d+: )?((?:\S+: )?(?:error|warning): .*)", re.M | re.I)
_LINKER_LINE = re.compile(r"^>>> referenced by \S*<stdin>:([1-9]\d*)", re.M)
_NEXT_MODULE = re.compile(r"^.*error: custom op 'next_module'.*\n(?:next_module\n\^\n)?", re.M)
_IN_SPLIT = re.compile(r"within split at <stdin>:\d+ offset :(\d+)")  # each part starts with its separator's line
_PRINT_BEFORE, _PRINT_TO = "--mlir-print-ir-before", "--mlir-print-ir-tree-dir"
_CANNOT_PRINT = re.compile(rf"(?:for the|Unknown command line argument) '?(?:{_PRINT_BEFORE}|{_PRINT_TO})\b")
_SCREEN_SECONDS = 10  # a screen only picks suspects, so a graph that hangs need not be waited out twice
_GRAPHS_PER_TIMEOUT = 40
_GRAPHS_FOR_ALL_STAGES = 8  # for fewer graphs, two more processes cost as much as they save
_DIAGNOSTIC_LIMIT = 400
_LINE_LIMIT = 2000
_LOG_LIMIT = 200_000


class Diagnostic(NamedTuple):
    """An error or a warning from a compiler that went on to succeed."""

    line: int  # in the input, or 0 if the message names no line
    text: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text


class Binary(NamedTuple):
    module: bytes
    kernel_ir: bytes = b""  # see kernel_ir.py
    diagnostics: tuple[Diagnostic, ...] = ()
    dispatches: Dispatches = Dispatches()


class Rejection(msgspec.Struct, frozen=True):
    """A compilation that gave no module."""

    code: int  # negative for a signal
    log: str
    overrun: Overrun | None = None
    passes: tuple[str, ...] = ()  # the pass that failed, then the passes that it was nested in
    unlowered: tuple[str, ...] = ()  # the torch ops that were left when the pass failed
    stack: tuple[str, ...] = ()

    @property
    def crashed(self) -> bool:
        return self.code != 1 or bool(re.search(r"Stack dump:|SUMMARY: \w+Sanitizer", self.log))

    @property
    def is_repeatable(self) -> bool:
        """False if the failure depends on the limits, the machine's load or a signal from outside."""
        return not (self.overrun or shortages.was_killed(self.code) or shortages.shortage_in(self.log))

    @property
    def error_lines(self) -> list[int]:
        return [int(line) for line in _ERROR_LINE.findall(self.log)]

    @property
    def linker_lines(self) -> list[int]:
        """The lines of the input that use an undefined symbol."""
        return [int(line) for line in _LINKER_LINE.findall(self.log)]


class Compiler:
    """One iree-compile with its flags. `scratch` holds the temporary files that a killed linker would leave behind."""

    def __init__(
        self,
        binary: Path,
        flags: Sequence[str],
        limits: Limits,
        processes: Processes,
        scratch: Path,
        frontend: str = "",
        keeps_ir: bool = False,
    ) -> None:
        self.keeps_ir = keeps_ir
        self.binary = binary
        self.flags = tuple(flags)
        self.frontend = torch_mlir_opt.find() if frontend else None
        self._limits = limits
        self._processes = processes
        self._scratch = scratch
        self.cannot_print = threading.Event()  # set once the compiler has refused the flags that print dispatches

    @functools.cached_property
    def identity(self) -> str | None:
        """Identifies this build of the compiler. None if a wrapper script hides what really compiles."""
        return None if self.frontend and is_script(self.frontend) else build_identity(self.binary)

    def version(self) -> tuple[str, str]:
        """The release and the commit."""
        done = self._processes.run([str(self.binary), "--version"], b"", Limits(60, 1 << 40), {})
        if done.code:
            raise HarnessError(f"{self.binary}: does not start: {done.stderr.strip()[:300]}")
        found = re.search(r"IREE compiler version (\S+)(?: @ (\w+))?", done.stdout.decode(errors="replace"))
        return (found[1].strip("()"), found[2] or "") if found else ("unknown", "")

    def within(self, seconds: float) -> "Compiler":
        """The same compiler, with another time limit."""
        other = copy.copy(self)
        other._limits = self._limits._replace(seconds=seconds)
        return other

    def compile(self, mlir: str, graphs: int = 1, staged: bool = False) -> Binary | Rejection:
        """Compiles as a user would. `staged` is a faster way to the same module, for a batch of many `graphs`."""
        if self.frontend and torch_mlir_opt.is_for(mlir):
            done = self._start([str(self.frontend), *torch_mlir_opt.FLAGS], mlir)
            if done.code or done.overrun:
                return self._rejection(done, self.frontend, graphs)
            mlir = done.stdout.decode()
        return self._compile(mlir, graphs, staged)

    def _compile(self, mlir: str, graphs: int, staged: bool) -> Binary | Rejection:
        prints_dispatches = not self.cannot_print.is_set()
        printing = [kernel_ir.PRINT_FLAG] * self.keeps_ir + [dispatches.PRINT_FLAG] * prints_dispatches
        with tempfile.TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as dumps:
            dumping = [f"{flag}={dumps}" for flag in kernel_ir.DUMP_FLAGS if self.keeps_ir]
            if graphs > 1:
                # The compiler writes to stderr a word at a time, which would slow a batch by several percent.
                printed = Path(dumps, "printed")
                printing += [f"{_PRINT_TO}={printed}"] * prints_dispatches
                stage_ends = self._stage_ends(mlir, graphs) if staged else ()
                done = self._in_stages(mlir, stage_ends, printing, dumping, self._batch_limits(graphs))
                texts = (path.read_text(errors="replace") + "\n" for path in sorted(printed.rglob("*.mlir")))
                done = done._replace(stderr="".join(texts) + done.stderr)
            else:
                flags = "--mlir-print-ir-after-failure", *printing
                done = self._run(mlir, *flags, *dumping)
                # To dump AMD's assembly, IREE generates the code a second time. That must not cause a timeout.
                if done.overrun is Overrun.TIME and kernel_ir.has_ir(Path(dumps)):
                    done = self._run(mlir, *flags, f"{kernel_ir.BINARIES_FLAG}={dumps}")
            if done.code and prints_dispatches and _CANNOT_PRINT.search(done.stderr):  # this release has other passes
                self.cannot_print.set()
                return self._compile(mlir, graphs, staged)
            found, log = dispatches.split_log(done.stderr)
            sources, log = kernel_ir.split_log(log) if self.keeps_ir else ("", log)
            done = done._replace(stderr=log)
            if self.keeps_ir:  # the compiler reports no error if a full disk cuts a dump short
                shortages.check_space(self._scratch)
            if done.code == 0 and done.overrun is None:
                if not done.stdout:
                    raise HarnessError(f"{self.binary} wrote no module with the flags {' '.join(self.flags)}")
                collected = kernel_ir.collect(Path(dumps), sources) if self.keeps_ir else b""
                return Binary(done.stdout, collected, self._diagnostics(done.stderr), found)
        return self._rejection(done, self.binary, graphs)

    def _diagnostics(self, log: str) -> tuple[Diagnostic, ...]:
        """Line numbers are dropped after a frontend, since they refer to its output, which the user never sees."""
        found = (
            Diagnostic(0 if self.frontend else int(line or 0), text[:_DIAGNOSTIC_LIMIT])
            for line, text in _DIAGNOSTIC.findall(log)
        )
        return tuple(dict.fromkeys(found))

    def _stage_ends(self, mlir: str, graphs: int) -> tuple[str, ...]:
        """The phases after which a new process takes over.

        IREE collects the patterns of every loaded dialect anew for each function, and a process loads only the dialects
        of its own phases. Weights that IREE has packed do not survive a round trip through bytecode, so a module with
        weights is split only after its input conversion.
        """
        if any(flag.startswith(("--compile-to", "--compile-from")) for flag in self.flags):
            return ()
        if graphs < _GRAPHS_FOR_ALL_STAGES or has_weights(mlir):
            return ("input",)
        return "input", "executable-sources", "executable-targets"

    def _in_stages(
        self,
        mlir: str | bytes,
        stage_ends: Sequence[str],
        printing: Sequence[str],
        last_flags: Sequence[str],
        limits: Limits,
    ) -> Finished:
        resume: list[str] = []
        log = ""
        for phase in stage_ends:
            flags = *resume, *printing, f"--compile-to={phase}", "--emit-mlir-bytecode"
            done = self._run(mlir, *flags, limits=limits)
            if done.code or done.overrun:
                return done
            mlir, resume, log = done.stdout, [f"--compile-from={phase}"], log + done.stderr
        done = self._run(mlir, *resume, *printing, *last_flags, limits=limits)
        return done if done.code else done._replace(stderr=log + done.stderr)

    def _rejection(self, done: Finished, program: Path, graphs: int) -> Rejection:
        shortages.check_space(self._scratch)
        if graphs == 1 and not done.overrun:  # the graphs of a batch are retried alone anyway
            shortages.check_failure(program.name, done.code, done.stderr, self._limits.memory)
        dumps = list(_IR_DUMP.finditer(done.stderr))
        log, stack = backtrace.symbolize(_IR_DUMP.sub("", done.stderr), program)
        unlowered = dict.fromkeys(_TORCH_OP.findall(dumps[0][0])) if dumps else {}
        passes = tuple(dump[1] for dump in dumps)
        return Rejection(done.code, _shorten(log), done.overrun, passes, tuple(unlowered), stack)

    def warnings(self, mlir: str) -> str:
        return self._run(mlir).stderr

    def log_of(self, mlir: str, flags: Sequence[str]) -> Finished:
        """Compiles with extra flags, to get what those flags make the compiler print."""
        if self.frontend and torch_mlir_opt.is_for(mlir):
            mlir = self._start([str(self.frontend), *torch_mlir_opt.FLAGS], mlir).stdout.decode()
        return self._run(mlir, *flags)

    def screen(self, modules: Sequence[str], phase: str) -> dict[int, Rejection | None]:
        """Finds the modules that fail before the end of `phase`. One process compiles them all, each on its own.

        Maps the index of each such module to the error that it would give alone, or to None if it ended the process.
        """
        failed: dict[int, Rejection | None] = {}
        first = 0
        brief = self._limits._replace(seconds=min(self._limits.seconds, _SCREEN_SECONDS))
        flags = "--split-input-file", f"--compile-to={phase}", "--emit-mlir-bytecode", "--mlir-print-ir-after-failure"
        while first < len(modules):
            # A deliberate syntax error before each module marks the log, which shows the module that crashed.
            text = "\n// -----\n".join(f"next_module\n// -----\n{module}" for module in modules[first:])
            done = self._run(text, *flags, limits=brief)
            logs = _NEXT_MODULE.split(_IN_SPLIT.sub(lambda at: f"<stdin>:{int(at[1]) - 1}", done.stderr))[1:]
            ended_early = bool(logs) and (done.code not in (0, 1) or done.overrun is not None)
            for number, log in enumerate(logs[:-1] if ended_early else logs, first):
                if ": error: " in log:
                    failed[number] = self._rejection(done._replace(code=1, stderr=log, overrun=None), self.binary, 2)
            if not ended_early:
                break
            first += len(logs)
            failed[first - 1] = None
        return failed

    def _batch_limits(self, graphs: int) -> Limits:
        """A batch gets little time for each graph, since after a timeout its graphs are just compiled alone."""
        seconds = self._limits.seconds * (graphs + _GRAPHS_PER_TIMEOUT / 4) / _GRAPHS_PER_TIMEOUT
        return self._limits._replace(seconds=seconds)

    def _run(self, mlir: str | bytes, *flags: str, limits: Limits | None = None) -> Finished:
        given = {flag.partition("=")[0] for flag in self.flags} - {_PRINT_BEFORE}  # this flag may be repeated
        ours = [flag for flag in (*_OUR_FLAGS, *flags) if flag.partition("=")[0] not in given]
        return self._start([str(self.binary), "-", *self.flags, *ours, "-o", "-"], mlir, limits)

    def _start(self, command: Sequence[str], mlir: str | bytes, limits: Limits | None = None) -> Finished:
        """Only work on many graphs passes `limits`. Such work also gets the faster settings for malloc."""
        environment = {**backtrace.ENVIRONMENT, **(_FAST_MALLOC if limits else {}), "TMPDIR": str(self._scratch)}
        data = mlir.encode() if isinstance(mlir, str) else mlir
        return self._processes.run(command, data, limits or self._limits, environment)


def _shorten(log: str) -> str:
    log = "".join(f"{line[:_LINE_LIMIT]}\n" for line in log.splitlines())
    half = _LOG_LIMIT // 2
    return log if len(log) <= _LOG_LIMIT else f"{log[:half]}\n[...]\n{log[-half:]}"
