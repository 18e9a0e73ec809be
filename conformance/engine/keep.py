"""Writes what `--keep` keeps of a case: its IR, its module, its tensors and the stock commands for them."""

import shlex
from pathlib import Path

from conformance.backend import kernel_ir
from conformance.backend.executor import POISON_HEAP
from conformance.backend.gpu_runtime import fault_environment, poison_flags
from conformance.backend.torch_mlir_opt import PIPELINE
from conformance.corpus.files import write_atomically
from conformance.engine.outcome import Outcome
from conformance.model.arrays import Array, type_of
from conformance.model.case import ENTRY_POINT
from conformance.model.golden import Golden
from conformance.model.target import Config

_OURS = ("module.vmfb", "compile.log", "call_*/*.bin", f"{'?' * 64}.optimized.ll")


def keep(folder: Path, outcome: Outcome, golden: Golden, config: Config) -> None:
    files = {"case.mlir": outcome.case.mlir.encode()}
    commands = [["iree-compile", "case.mlir", *config.flags, "-o", "module.vmfb"]]
    if config.frontend:
        commands[0][1] = "lowered.mlir"
        commands.insert(0, ["torch-mlir-opt", "case.mlir", PIPELINE, "-o", "lowered.mlir"])
    if outcome.program and config.compiles:
        files["module.vmfb"] = outcome.program.module
        files |= kernel_ir.as_files(outcome.program.kernel_ir)
    if outcome.log:
        files["compile.log"] = outcome.log.encode()
    for number, call in enumerate(golden.calls):
        tensors = {"input": call.inputs, "expected": [expected.values for expected in call.outputs]}
        if number < len(outcome.observed):
            tensors |= {"actual": outcome.observed[number].outputs, "argument": outcome.observed[number].arguments}
        for role, arrays in tensors.items():
            files |= {f"call_{number}/{role}_{n}.bin": array.tobytes() for n, array in enumerate(arrays)}
        inputs = [f"--input={_value(array, f'call_{number}/input_{n}.bin')}" for n, array in enumerate(call.inputs)]
        run = ["iree-run-module", "--module=module.vmfb", *run_flags(config), f"--function={ENTRY_POINT}"]
        commands.append([*launcher(config, "."), *run, *inputs])
    if config.compiles:
        poison = f"export GLIBC_TUNABLES={POISON_HEAP}  # shows memory that was never written"
        lines, building = [*map(shlex.join, commands)], len(commands) - len(golden.calls)
        script = ["#!/bin/sh -e", 'cd "$(dirname "$0")"', *lines[:building], poison, *lines[building:]]
        files["commands.sh"] = "".join(f"{line}\n" for line in script).encode()
    for stale in [path for pattern in _OURS for path in folder.glob(pattern)]:
        stale.unlink()
    for name, data in files.items():
        write_atomically(folder / name, data)
    if config.compiles:
        (folder / "commands.sh").chmod(0o755)


def run_flags(config: Config) -> list[str]:
    return [f"--device={config.device}", *poison_flags(config.device), *config.target.run_flags]


def launcher(config: Config, dumps: str) -> list[str]:
    """The words before a stock command that executes."""
    if config.emulated:
        return ["iree-conformance", "emulate", "--arch", config.arch, "--dumps", dumps, "--"]
    variables = [f"{name}={value}" for name, value in fault_environment(config.device).items()]
    return ["env", *variables] if variables else []


def stock_type(array: Array) -> str:
    """As iree-run-module spells it: integers are signless."""
    dtype = type_of(array).dtype
    element = f"cf{dtype.itemsize * 8}" if dtype.is_complex else dtype.mlir.lstrip("su")
    return "x".join([*map(str, array.shape), element])


def _value(array: Array, file: str) -> str:
    return f"{stock_type(array)}=" + (f"@{file}" if array.size else "")
