"""A call as files for iree-run-module, in the layout of iree-test-suites' `onnx_ops`, and the stock tools to run it."""

import functools
import os
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from conformance.backend import kernel_ir, torch_mlir_opt
from conformance.backend.executor import Program
from conformance.backend.process import Finished, Limits, Processes
from conformance.backend.toolchain import Toolchain
from conformance.engine.keep import launcher, run_flags, stock_type
from conformance.model.arrays import Array
from conformance.model.case import ENTRY_POINT
from conformance.model.golden import Call
from conformance.model.target import Config
from conformance.triage.thresholds import Thresholds

FLAG_FILE = "run_module_io_flags.txt"
WRONG_RESULT = "[FAILED]"

Files = Mapping[str, bytes]


def call_files(call: Call, limits: Thresholds) -> dict[str, bytes]:
    files = {}
    flags = [f"--function={ENTRY_POINT}"]

    def value(array: Array, name: str) -> str:
        if array.size:  # the tool can't read an empty file
            files[name] = array.tobytes()
        return f"{stock_type(array)}=" + (f"@{name}" if array.size else "")

    flags += [f"--input={value(array, f'input_{n}.bin')}" for n, array in enumerate(call.inputs)]
    for n, expected in enumerate(call.outputs):
        wanted = value(expected.values, f"output_{n}.bin")
        flags.append(f"--expected_output={'(ignored)' if n in limits.ignored else wanted}")
    return files | {FLAG_FILE: "".join(f"{flag}\n" for flag in (*flags, *limits.flags)).encode()}


class StockTools:
    """Runs commands in a clean folder, with the tools of a toolchain first on PATH."""

    def __init__(self, toolchain: Toolchain, config: Config, limits: Limits) -> None:
        self._config, self._limits, self._processes = config, limits, Processes()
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
        return b"--expected_rtol" in self.run(["iree-run-module", "--help"], {}).stdout

    def run_module(self, program: Program, files: Files) -> Finished:
        command = ["iree-run-module", "--module=module.vmfb", *run_flags(self._config), f"--flagfile={FLAG_FILE}"]
        files = {**files, "module.vmfb": program.module, **kernel_ir.as_files(program.kernel_ir)}
        return self.run([*launcher(self._config, "."), *command], files)

    def run(self, command: Sequence[str], files: Files, seconds: float | None = None) -> Finished:
        limits = self._limits._replace(seconds=seconds or self._limits.seconds)
        with tempfile.TemporaryDirectory(prefix="iree-conformance-") as folder:
            for name, data in files.items():
                Path(folder, name).write_bytes(data)
            entering = [shutil.which("sh") or "/bin/sh", "-c", 'cd "$0" && exec "$@"', folder, *command]
            environment = {"PATH": self._path, "TMPDIR": folder, "LLVM_DISABLE_SYMBOLIZATION": "1"}
            return self._processes.run(entering, b"", limits, environment)
