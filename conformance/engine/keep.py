"""Writes what `--keep` keeps of a case: its IR, its module, its tensors and the stock commands for them."""

import functools
from pathlib import Path

from conformance.corpus.files import write_outputs
from conformance.engine.outcome import Outcome
from conformance.iree import kernel_ir
from conformance.iree.commands import (
    POISONED,
    Paths,
    call_flags,
    compile_lines,
    parameter_flags,
    run_line,
    scratch_lines,
    tensor_in_file,
)
from conformance.iree.toolchain import without_unused_frontend
from conformance.model.case import Golden
from conformance.model.target import Config
from conformance.model.tensor import Array, type_of

# Files of an earlier --keep that this one may not write again, and so has to remove.
_STALE_FILES = ("module.vmfb", "compile.log", "call_*/*.bin", f"{'?' * 64}.optimized.ll")


def keep(folder: Path, outcome: Outcome, golden: Golden, config: Config) -> list[str]:
    """Returns warnings for the user."""
    paths, config = Paths(), without_unused_frontend(config, outcome.case.mlir)
    files, calls = {paths.source: outcome.case.mlir.encode()}, []
    if outcome.executable and config.compiles:
        files[paths.module] = outcome.executable.module
        files |= kernel_ir.as_files(outcome.executable.kernel_ir)
    if outcome.log:
        files["compile.log"] = outcome.log.encode()
    for number, call in enumerate(golden.calls):
        expected = {n: each.values for n, each in enumerate(call.outputs) if not each.digest}
        files |= {f"call_{number}/expected_{n}.bin": array.tobytes() for n, array in expected.items()}
        tensors = {"input": call.inputs}
        if number < len(outcome.observed):
            tensors |= {"actual": outcome.observed[number].outputs, "argument": outcome.observed[number].arguments}
        for role, arrays in tensors.items():
            files |= {f"call_{number}/{role}_{n}.bin": array.tobytes() for n, array in enumerate(arrays)}
        flags = call_flags(call, functools.partial(_in_folder, f"call_{number}"))
        flags = [*parameter_flags(outcome.case.scopes, str(golden.parameters)), *flags]
        remark = "# needs the state that the calls above leave: " if number and outcome.case.has_state else ""
        calls += [remark + line for line in (*scratch_lines(config, paths, flags), run_line(config, paths, flags))]
    if config.compiles:
        poison = f"export {POISONED}  # shows memory that was never written"
        script = ["#!/bin/sh -e", 'cd "$(dirname "$0")"', *compile_lines(config, paths), poison, *calls]
        files["commands.sh"] = "".join(f"{line}\n" for line in script).encode(errors="surrogateescape")
    return write_outputs(folder, files, [path for pattern in _STALE_FILES for path in folder.glob(pattern)])


def _in_folder(folder: str, array: Array, file: str) -> str:
    return tensor_in_file(type_of(array), f"{folder}/{file}")
