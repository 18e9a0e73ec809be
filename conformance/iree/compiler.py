"""Runs iree-compile, and keeps what is needed to explain a failure."""

import ctypes
import functools
import re
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from conformance.iree import dispatches, kernel_ir
from conformance.iree.dispatches import Dispatches
from conformance.iree.toolchain import FRONTEND_PIPELINE, build_identity, is_script, suits_frontend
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
# The debug info makes iree-compile's errors name the lines of the original IR.
_FRONTEND_FLAGS = ("--mlir-print-debuginfo", "--mlir-print-ir-after-failure", "--mlir-disable-threading")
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


@dataclass(frozen=True)
class Compiler:
    """One iree-compile with its flags."""

    binary: Path
    flags: tuple[str, ...]
    limits: Limits
    processes: Processes
    scratch: Path  # for temporary files, which a killed linker would otherwise leave behind
    frontend: Path | None = None
    keeps_ir: bool = False  # for the emulator
    # Set once the compiler has refused the flags that print dispatches.
    cannot_print: threading.Event = field(default_factory=threading.Event)

    @functools.cached_property
    def identity(self) -> str | None:
        """Identifies this build of the compiler. None if a wrapper script hides what really compiles."""
        return None if self.frontend and is_script(self.frontend) else build_identity(self.binary)

    def version(self) -> tuple[str, str]:
        """The release and the commit."""
        done = self.processes.run([str(self.binary), "--version"], b"", Limits(60, 1 << 40), {})
        if done.code:
            raise HarnessError(f"{self.binary}: does not start: {done.stderr.strip()[:300]}")
        found = re.search(r"IREE compiler version (\S+)(?: @ (\w+))?", done.stdout.decode(errors="replace"))
        return (found[1].strip("()"), found[2] or "") if found else ("unknown", "")

    def within(self, seconds: float) -> "Compiler":
        """The same compiler, with another time limit."""
        return replace(self, limits=self.limits._replace(seconds=seconds))

    def compile(self, mlir: str, graphs: int = 1, staged: bool = False) -> Binary | Rejection:
        """Compiles as a user would. `staged` is a faster way to the same module, for a batch of many `graphs`."""
        if self.frontend and suits_frontend(mlir):
            done = self._start([str(self.frontend), FRONTEND_PIPELINE, *_FRONTEND_FLAGS], mlir)
            if done.code or done.overrun:
                return self._rejection(done, self.frontend, graphs)
            mlir = done.stdout.decode()
        return self._compile(mlir, graphs, staged)

    def _compile(self, mlir: str, graphs: int, staged: bool) -> Binary | Rejection:
        prints_dispatches = not self.cannot_print.is_set()
        printing = [kernel_ir.PRINT_FLAG] * self.keeps_ir + [dispatches.PRINT_FLAG] * prints_dispatches
        with tempfile.TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as dumps:
            dumping = [f"{flag}={dumps}" for flag in kernel_ir.DUMP_FLAGS if self.keeps_ir]
            if graphs > 1:
                # The compiler writes to stderr a word at a time, which would slow a batch by several percent.
                printed = Path(dumps, "printed")
                printing += [f"{_PRINT_TO}={printed}"] * prints_dispatches
                stage_ends = self._stage_ends(mlir, graphs) if staged else ()
                done = self._compile_batch(mlir, graphs, stage_ends, printing, dumping)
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
                shortages.check_space(self.scratch)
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

    def _compile_batch(
        self, mlir: str | bytes, graphs: int, stage_ends: Sequence[str], printing: list[str], dumping: list[str]
    ) -> Finished:
        """A batch gets little time for each graph, since after a timeout its graphs are just compiled alone."""
        seconds = self.limits.seconds * (graphs + _GRAPHS_PER_TIMEOUT / 4) / _GRAPHS_PER_TIMEOUT
        limits = self.limits._replace(seconds=seconds)
        resume: list[str] = []
        log = ""
        for phase in stage_ends:
            flags = *resume, *printing, f"--compile-to={phase}", "--emit-mlir-bytecode"
            done = self._run(mlir, *flags, limits=limits)
            if done.code or done.overrun:
                return done
            mlir, resume, log = done.stdout, [f"--compile-from={phase}"], log + done.stderr
        done = self._run(mlir, *resume, *printing, *dumping, limits=limits)
        return done if done.code else done._replace(stderr=log + done.stderr)

    def _rejection(self, done: Finished, program: Path, graphs: int) -> Rejection:
        shortages.check_space(self.scratch)
        if graphs == 1 and not done.overrun:  # the graphs of a batch are retried alone anyway
            shortages.check_failure(program.name, done.code, done.stderr, self.limits.memory)
        dumps = list(_IR_DUMP.finditer(done.stderr))
        log, stack = _symbolize(_IR_DUMP.sub("", done.stderr), program)
        unlowered = dict.fromkeys(_TORCH_OP.findall(dumps[0][0])) if dumps else {}
        passes = tuple(dump[1] for dump in dumps)
        return Rejection(done.code, _shorten(log), done.overrun, passes, tuple(unlowered), stack)

    def warnings(self, mlir: str) -> str:
        return self._run(mlir).stderr

    def log_of(self, mlir: str, flags: Sequence[str]) -> Finished:
        """Compiles with extra flags, to get what those flags make the compiler print."""
        if self.frontend and suits_frontend(mlir):
            mlir = self._start([str(self.frontend), FRONTEND_PIPELINE, *_FRONTEND_FLAGS], mlir).stdout.decode()
        return self._run(mlir, *flags)

    def screen(self, modules: Sequence[str], phase: str) -> dict[int, Rejection | None]:
        """Finds the modules that fail before the end of `phase`. One process compiles them all, each on its own.

        Maps the index of each such module to the error that it would give alone, or to None if it ended the process.
        """
        failed: dict[int, Rejection | None] = {}
        first = 0
        brief = self.limits._replace(seconds=min(self.limits.seconds, _SCREEN_SECONDS))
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

    def _run(self, mlir: str | bytes, *flags: str, limits: Limits | None = None) -> Finished:
        """Leaves out each of our flags that the user has given too, unless the compiler lets it be repeated."""
        given = {flag.partition("=")[0] for flag in self.flags} - {_PRINT_BEFORE}
        ours = [flag for flag in (*_OUR_FLAGS, *flags) if flag.partition("=")[0] not in given]
        return self._start([str(self.binary), "-", *self.flags, *ours, "-o", "-"], mlir, limits)

    def _start(self, command: Sequence[str], mlir: str | bytes, limits: Limits | None = None) -> Finished:
        """Only work on many graphs passes `limits`. Such work also gets the faster settings for malloc."""
        environment = {**_STACK_AS_MARKUP, **(_FAST_MALLOC if limits else {}), "TMPDIR": str(self.scratch)}
        data = mlir.encode() if isinstance(mlir, str) else mlir
        return self.processes.run(command, data, limits or self.limits, environment)


def _shorten(log: str) -> str:
    log = "".join(f"{line[:_LINE_LIMIT]}\n" for line in log.splitlines())
    half = _LOG_LIMIT // 2
    return log if len(log) <= _LOG_LIMIT else f"{log[:half]}\n[...]\n{log[-half:]}"


# The stack of a crash. LLVM would call llvm-symbolizer, which takes over a second. Not every machine has that tool, so
# one crash could also get two signatures. LLVM is told to print the addresses as symbolizer markup instead.

_STACK_AS_MARKUP = {"LLVM_ENABLE_SYMBOLIZER_MARKUP": "1", "LLVM_DISABLE_SYMBOLIZATION": "1"}
_MODULE = re.compile(r"\{\{\{module:(\d+):([^:]*):")
_MAPPING = re.compile(r"\{\{\{mmap:(\w+):(\w+):load:(\d+):\w*:(\w+)")
_FRAME = re.compile(r"\{\{\{bt:\d+:(0x\w+)")
_MARKUP = re.compile(r"^\{\{\{.*\n?", re.M)
_FRAMES_KEPT = 40
# Elf64_Sym. pyelftools parses symbols one by one, which takes seconds for the compiler's library.
_SYMBOL = np.dtype([("name", "<u4"), ("kind", "<u4"), ("address", "<u8"), ("size", "<u8")])


def _symbolize(log: str, program: Path) -> tuple[str, tuple[str, ...]]:
    """Replaces the markup in the log with a readable stack. Also returns the stack's functions, the innermost first."""
    modules = {number: Path(name) if "/" in name else program for number, name in _MODULE.findall(log)}
    mappings = [(int(at, 16), int(size, 16), modules[n], int(to, 16)) for at, size, n, to in _MAPPING.findall(log)]
    frames = []
    for address in [int(text, 16) for text in _FRAME.findall(log)[:_FRAMES_KEPT]]:
        for start, size, path, relative in mappings:
            if (offset := (address - start) % (1 << 32)) < size:  # LLVM prints only the low half of an address
                # A return address is just past its call, which may be the last instruction of a function.
                frames.append((path, relative + offset - 1))
    names = {path: _functions_at(path, tuple(at for each, at in frames if each == path)) for path in dict(frames)}
    functions = tuple(name for path, address in frames if (name := names[path].get(address)))
    return _MARKUP.sub("", log) + "".join(f" #{n} {name}\n" for n, name in enumerate(functions)), functions


@functools.lru_cache(maxsize=256)
def _functions_at(path: Path, addresses: tuple[int, ...]) -> dict[int, str]:
    """Looks the addresses up in the symbol table of an ELF file."""
    from elftools.common.exceptions import ELFError
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    names = {}
    try:
        with path.open("rb") as file:
            if isinstance(table := ELFFile(file).get_section_by_name(".symtab"), SymbolTableSection):
                symbols = np.frombuffer(table.data(), _SYMBOL)
                for address in addresses:
                    if len(found := np.flatnonzero(np.uint64(address) - symbols["address"] < symbols["size"])):
                        names[address] = _demangle(table.get_symbol(int(found[0])).name)
    except (OSError, ValueError, ELFError) as error:
        shortages.raise_if_shortage(error)  # without the names, the crash would get another signature
    return names


def _demangle(symbol: str) -> str:
    try:
        library = ctypes.CDLL("libstdc++.so.6")
    except OSError:
        return symbol
    demangle = library["__cxa_demangle"]
    demangle.restype = ctypes.c_void_p
    pointer = demangle(symbol.encode(), None, None, None)
    if not pointer:  # the symbol is not one of C++
        return symbol
    name = ctypes.string_at(pointer).decode()
    library.free(ctypes.c_void_p(pointer))
    return name
