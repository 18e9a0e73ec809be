"""Runs commands with IREE's stock tools, as a user would."""

import functools
import os
import shutil
import sys
import sysconfig
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Self

from conformance.iree import kernel_ir, torch_mlir_opt, transients
from conformance.iree.commands import FLAG_FILE, Paths, filed_flags, run_line, scratch_lines, tool_line
from conformance.iree.toolchain import Toolchain
from conformance.model.target import Config
from conformance.process import shortages
from conformance.process.children import Finished, Processes
from conformance.process.limits import Limits
from conformance.process.scratch import ScratchFolder

Files = Mapping[str, bytes]


class StockTools:
    """Runs commands in a clean folder, with the tools of a toolchain first on PATH.

    Each runs inside `turn_on` of the device.
    """

    def __init__(
        self,
        toolchain: Toolchain,
        config: Config,
        limits: Limits,
        turn_on: Callable[[str], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self._config, self._limits, self._turn_on, self._processes = config, limits, turn_on, Processes()
        found = [toolchain.find_compiler(), toolchain.find_run_module(), config.frontend and torch_mlir_opt.find()]
        pythons = [toolchain.root and toolchain.root / "bin/python3", Path(sys.executable)]
        folders = [tool.parent for tool in (*found, *pythons) if tool]
        self._path = os.pathsep.join(
            [*map(str, folders), sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)]
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._processes.stop()

    @functools.cached_property
    def has_rtol(self) -> bool:
        return b"--expected_rtol" in self.run("iree-run-module --help", {}).stdout

    def run_module(self, module: bytes, ir: bytes, files: Files) -> Finished:
        """`ir` is that of the kernels, for the emulator. `files` are those of `call_files`."""
        files = {**files, Paths().module: module, **kernel_ir.as_files(ir)}
        setup = scratch_lines(self._config, Paths(), filed_flags(files))
        return self.run(run_line(self._config, Paths(), [f"--flagfile={FLAG_FILE}"]), files, setup=setup)

    def scratch_size(self, module: bytes, function: str, files: Files) -> int | None:
        """For the call of `call_files`. None if the size depends on the inputs, and no device is here to compute it."""
        dump = self.run(f"iree-dump-module {Paths().module}", {Paths().module: module})
        if size := transients.dumped_size(dump.stdout.decode(errors="replace"), function):
            return size
        query = tool_line(self._config, Paths(), transients.size_flags(filed_flags(files)))
        printed = self.run(query, {**files, Paths().module: module}).stdout
        return transients.printed_size(printed.decode(errors="replace"))

    def run(self, line: str, files: Files, seconds: float | None = None, setup: Sequence[str] = ()) -> Finished:
        """The lines of `setup` run first, in the same shell."""
        limits = self._limits._replace(seconds=seconds or self._limits.seconds)
        with ScratchFolder() as folder, self._turn_on(self._config.device):
            for name, data in files.items():
                (folder / name).write_bytes(data)
            script = " && ".join(['cd "$0"', *setup, f"exec {line}"])
            entering = [shutil.which("sh") or "/bin/sh", "-c", script, str(folder)]
            environment = {"PATH": self._path, "TMPDIR": str(folder), "LLVM_DISABLE_SYMBOLIZATION": "1"}
            done = self._processes.run(entering, b"", limits, environment)
            if done.code and not done.overrun:
                shortages.check_space(folder)
                log = done.stdout.decode(errors="replace") + done.stderr
                shortages.check_failure(f"'{line}'", done.code, log, limits.memory)
            return done
