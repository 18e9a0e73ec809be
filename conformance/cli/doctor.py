"""Print the installed versions, and try a trivial case on each target. If it fails, print the cause and the fix.

examples:
  iree-conformance doctor
  iree-conformance doctor --target rocm --device 1
  iree-conformance doctor --emulate
  iree-conformance doctor --iree ~/iree-build

exit status:
  0  the compiler and the runtime match, and each target that --target names executes. Without --target, only
     llvm-cpu has to execute, or rocm and cuda with --emulate
  1  the versions do not match, or one of those targets does not execute
  2  bad usage or bad input
"""

import argparse
import importlib.metadata
import os
import platform
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from conformance import __version__
from conformance.backend.protocol import Lack, Unavailable
from conformance.cli import options, run_options
from conformance.corpus.layout import open_corpus
from conformance.emulator.archs import fully_modelled_archs
from conformance.engine.runner import Runner, with_detected_arch
from conformance.failures.diagnosis import headline
from conformance.iree.compiler import Rejection
from conformance.iree.kernels import find_ptxas
from conformance.iree.toolchain import Toolchain, runtime_for, same_release, toolchain_at
from conformance.model.errors import InputError
from conformance.model.target import DEFAULT_TARGET, Config
from conformance.targets.configs import make_config, on_emulator, target_files
from conformance.targets.settings import Settings

_VISIBILITY = {
    "hip": ("ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"),
    "cuda": ("CUDA_VISIBLE_DEVICES",),
}
_LIBRARY_FOLDERS = ("opt/rocm*/lib", "usr/lib64", "usr/lib/*-linux-gnu", "usr/lib/wsl/lib")


class Advice(NamedTuple):
    cause: str
    fix: str = ""


class _Health(NamedTuple):
    name: str
    compiles: str
    problems: list[Advice]  # the target executes if there are none
    device: str = ""
    without_gpu: str = ""  # a command that uses the emulator instead


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--target", dest="targets", action="append", default=[], metavar="T", help="check only this one (repeatable)")
    run_options.add_device(parser)
    run_options.add_iree(parser)
    options.add_corpus(parser)


def execute(args: argparse.Namespace) -> int:
    corpus, toolchain = open_corpus(args.corpus), toolchain_at(args.iree)
    if args.devices and not args.targets:
        raise InputError("--device goes with --target")
    names = args.targets or sorted(target_files(), key=lambda name: (name != DEFAULT_TARGET, name))
    configs = [make_config(name, corpus=corpus, devices=args.devices) for name in names]
    if args.emulate:
        configs = [on_emulator(config) for config in configs if args.targets or config.can_be_emulated]
    is_healthy = _check_versions(toolchain)
    if args.emulate:
        print(f"\nThe emulator models all that IREE generates for {', '.join(fully_modelled_archs())}.")
        print("Other archs execute as far as their instructions are modelled.", flush=True)
    with ThreadPoolExecutor(Settings().jobs) as pool:
        for config, health in zip(configs, pool.map(lambda config: _examine(config, toolchain), configs), strict=True):
            _print_health(health)
            if health.problems and (args.targets or args.emulate or config.target.name == DEFAULT_TARGET):
                is_healthy = False
    if not args.targets and (own := sorted(target_files(corpus).keys() - names)):
        print(f"\nThe corpus's own targets are checked only when --target names them: {', '.join(own)}")
    return 0 if is_healthy else 1


def _check_versions(toolchain: Toolchain) -> bool:
    """Prints the versions, and returns whether the compiler and the runtime are of one release."""
    try:
        with Runner(make_config(), Settings(jobs=1, compile_only=True), toolchain) as runner:
            compiler = runner.versions().compiler
    except InputError:
        compiler = ""
    runtime = toolchain.runtime_version()
    rows = {"iree-conformance": __version__, "Python": platform.python_version()}
    rows |= {"IREE compiler": compiler or "not found", "IREE runtime": runtime or "unknown"}
    for package in ("torch", "torch-mlir"):
        try:
            rows[package] = importlib.metadata.version(package)
        except importlib.metadata.PackageNotFoundError:
            rows[package] = "not installed"
    rows["ptxas"] = str(find_ptxas() or "not found, so PTX is not validated")
    print(*(f"{name:<18}{value}" for name, value in rows.items()), sep="\n", flush=True)
    if not (matches := same_release(compiler, runtime)):
        print(f"\nThe compiler and the runtime do not match.\n  fix: pip install {runtime_for(compiler)}")
    elif compiler[:1].isdecimal() and runtime:
        print("\nThe compiler and the runtime match.")
    return matches


def _examine(config: Config, toolchain: Toolchain) -> _Health:
    problems = []
    try:
        if config.target.needs_torch:
            options.require_export_extra(f"the target {config.target.name}")
        try:
            config = with_detected_arch(config, toolchain)
        except InputError as error:
            problems.append(Advice(str(error)))
        with Runner(config, Settings(jobs=1, cache=False), toolchain) as runner:
            return _try_trivial_case(runner, problems)
    except InputError as error:
        return _Health(config.name, "not checked", [Advice(str(error))])


def _try_trivial_case(runner: Runner, problems: list[Advice]) -> _Health:
    """The device is probed even if nothing compiles, since running a pack needs no compiler."""
    config = runner.config
    try:
        failure = headline(canary) if isinstance(canary := runner.builder.canary(), Rejection) else None
    except InputError as error:
        failure = str(error)
    problems = problems or ([Advice(failure)] if failure else [])
    compiles = "no" if failure else "yes" if config.compiles else "not by IREE"
    if isinstance(device := runner.probe, Unavailable):
        problems.append(advise(config.device, device.reason, lack=device.lack))
        instead = f"iree-conformance run --target {config.target.name} --emulate" if config.can_be_emulated else ""
        return _Health(config.name, compiles, problems, without_gpu=instead)
    if not failure and (cause := runner.try_canary()):
        fix = "check that the compiler and the runtime match, and that the arch is the device's"
        problems.append(Advice(cause, fix))
    details = ", ".join(filter(None, [device.name, "" if config.emulated else device.arch]))
    return _Health(config.name, compiles, problems, f"{','.join(config.devices)} ({details})")


def _print_health(health: _Health) -> None:
    rows = [("compiles:", health.compiles), ("executes:", "no" if health.problems else "yes")]
    rows.append(("device:", health.device))
    for cause, fix in health.problems:
        rows += [("cause:", cause), ("fix:", fix)]
    rows.append(("no GPU:", health.without_gpu))
    print(f"\n{health.name}", *(f"  {label:<10}{text}" for label, text in rows if text), sep="\n", flush=True)


def advise(device: str, reason: str, root: Path = Path("/"), lack: Lack | None = None) -> Advice:
    """Explains why a driver could not open a device. Libraries and device nodes are looked for under `root`."""
    driver = device.partition(":")[0]
    if lack is Lack.C_COMPILER:
        return Advice(" ".join(reason.split()), "install one (Debian: gcc and libc6-dev), or name it in $CC")
    if unmet := re.search(r"Tried: (\S+)\s.*search path\): ((?!\1: cannot open).*)", reason):
        fix = f"put the libraries that it was built with on LD_LIBRARY_PATH (ldd {unmet[1]} lists them)"
        return Advice(f"{unmet[1]} is there, but does not load: {unmet[2]}", fix)
    if "HIP runtime library" in reason:
        fix = _library_fix(root, "libamdhip64.so", "IREE_HIP_DYLIB_PATH") or "install ROCm's HIP runtime"
        return Advice("no library: libamdhip64.so can't be loaded", fix)
    if "CUDA driver library" in reason:
        fix = _library_fix(root, "libcuda.so", "LD_LIBRARY_PATH") or "install NVIDIA's driver"
        return Advice("no library: libcuda.so can't be loaded", fix)
    if re.search(r"hipErrorNoDevice|CUDA_ERROR_NO_DEVICE", reason) or (driver in _VISIBILITY and lack is Lack.DEVICE):
        return Advice(f"no device: the {driver} library is installed, but finds no GPU", _gpu_fix(root, driver))
    if driver == "vulkan" and re.search(r"libvulkan|loader", reason, re.I):
        return Advice("no library: the Vulkan loader can't be loaded", "install it (Debian: libvulkan1)")
    if driver == "vulkan" and ("INCOMPATIBLE_DRIVER" in reason or lack is Lack.DEVICE):
        fix = "install a GPU's Vulkan driver, or lavapipe (Debian: mesa-vulkan-drivers)"
        return Advice("no device: the Vulkan loader finds no driver", fix)
    if re.search(r"symbol '\w+' not found", reason):
        return Advice(f"the {driver} library is too old for this IREE: {' '.join(reason.split())}", "upgrade it")
    return Advice(" ".join(reason.split()))


def _library_fix(root: Path, name: str, variable: str) -> str | None:
    """IREE opens only the name without a version, and only on the search path."""
    found = sorted(path for folder in _LIBRARY_FOLDERS for path in root.glob(f"{folder}/{name}*"))
    if plain := next((path for path in found if path.name == name), None):
        return f"export {variable}={plain.parent}"
    return f"mkdir -p ~/lib && ln -s {found[0]} ~/lib/{name} && export {variable}=~/lib" if found else None


def _gpu_fix(root: Path, driver: str) -> str:
    if hiding := [f"{name}={os.environ[name]!r}" for name in _VISIBILITY.get(driver, ()) if name in os.environ]:
        return f"check {' and '.join(hiding)}, which may hide it"
    if driver != "hip":
        return "check that nvidia-smi lists a GPU; a container needs --gpus all"
    if not (node := root / "dev/kfd").exists():
        return "/dev/kfd is missing: load the amdgpu driver; a container needs --device /dev/kfd --device /dev/dri"
    if not os.access(node, os.R_OK | os.W_OK):
        return "/dev/kfd is closed to you: join the groups render and video"
    return "check that rocminfo lists the GPU"
