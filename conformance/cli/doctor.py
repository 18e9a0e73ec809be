"""Show the versions, and whether each target compiles and executes a trivial case, with the cause and the fix if not.

examples:
  iree-conformance doctor
  iree-conformance doctor --target rocm --device 1
  iree-conformance doctor --emulate
  iree-conformance doctor --iree ~/iree-build

exit status:
  0  the compiler and the runtime match, and the targets named execute: by default llvm-cpu, or rocm and cuda
     with --emulate
  1  they do not
  2  bad usage or bad input
"""

import argparse
import importlib.metadata
import platform
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from conformance import __version__
from conformance.backend.protocol import Unavailable
from conformance.cli import run_options
from conformance.cli.options import add_corpus, require_export_extra
from conformance.corpus.layout import open_corpus
from conformance.devices.advice import Advice, advise
from conformance.emulator.archs import fully_modelled_archs
from conformance.engine.runner import Runner, with_detected_arch
from conformance.failures.diagnosis import headline
from conformance.iree.compiler import Rejection
from conformance.iree.kernels import find_ptxas
from conformance.iree.toolchain import Toolchain
from conformance.iree.versions import runtime_for, same_release
from conformance.model.errors import InputError
from conformance.model.target import DEFAULT_TARGET, Config
from conformance.targets.configs import make_config, on_emulator, target_files
from conformance.targets.settings import Settings


class _Health(NamedTuple):
    name: str
    compiles: str
    executes: bool
    device: str = ""
    advice: tuple[Advice, ...] = ()
    without_gpu: str = ""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--target", dest="targets", action="append", default=[], metavar="T", help="check only this one (repeatable)")
    run_options.add_device(parser)
    run_options.add_emulate(parser)
    run_options.add_iree(parser)
    add_corpus(parser)


def execute(args: argparse.Namespace) -> int:
    corpus, toolchain = open_corpus(args.corpus), run_options.toolchain_from(args)
    if args.devices and not args.targets:
        raise InputError("--device goes with --target")
    names = args.targets or sorted(target_files(), key=lambda name: (name != DEFAULT_TARGET, name))
    configs = [make_config(name, corpus=corpus, devices=args.devices) for name in names]
    if args.emulate:
        configs = [on_emulator(config) for config in configs if args.targets or config.can_be_emulated]
    compiler, runtime = _compiler_version(toolchain), toolchain.runtime_version()
    matching = same_release(compiler, runtime)
    for line in _versions(compiler, runtime, matching):
        print(line, flush=True)
    if args.emulate:
        print(f"\nThe emulator models all that IREE generates for {', '.join(fully_modelled_archs())}.")
        print("Other archs execute as far as their instructions are modelled.", flush=True)
    well = matching
    with ThreadPoolExecutor(Settings().jobs) as pool:
        for config, health in zip(configs, pool.map(lambda config: _examine(config, toolchain), configs), strict=True):
            print("\n".join(_describe(health)), flush=True)
            well &= health.executes or not (args.targets or args.emulate or config.target.name == DEFAULT_TARGET)
    if not args.targets and (own := sorted(target_files(corpus).keys() - names)):
        print(f"\nThe corpus's own targets are checked only when --target names them: {', '.join(own)}")
    return 0 if well else 1


def _compiler_version(toolchain: Toolchain) -> str:
    try:
        with Runner(make_config(), Settings(jobs=1, compile_only=True), toolchain) as runner:
            return runner.versions().compiler
    except InputError:
        return ""


def _versions(compiler: str, runtime: str, matching: bool) -> Iterator[str]:
    rows = {"iree-conformance": __version__, "Python": platform.python_version()}
    rows |= {"IREE compiler": compiler or "not found", "IREE runtime": runtime or "unknown"}
    for package in ("torch", "torch-mlir"):
        try:
            rows[package] = importlib.metadata.version(package)
        except importlib.metadata.PackageNotFoundError:
            rows[package] = "not installed"
    rows["ptxas"] = str(find_ptxas() or "not found, so PTX is not validated")
    yield from (f"{name:<18}{value}" for name, value in rows.items())
    if not matching:
        yield "\nThe compiler and the runtime do not match."
        yield f"  fix: pip install {runtime_for(compiler)}"
    elif compiler[:1].isdecimal() and runtime:
        yield "\nThe compiler and the runtime match."


def _examine(config: Config, toolchain: Toolchain) -> _Health:
    advice = []
    try:
        if config.target.needs_torch:
            require_export_extra(f"the target {config.target.name}")
        try:
            config = with_detected_arch(config, toolchain)
        except InputError as error:
            advice.append(Advice(str(error)))
        with Runner(config, Settings(jobs=1, cache=False), toolchain) as runner:
            return _try(runner, advice)
    except InputError as error:
        return _Health(config.name, "not checked", False, advice=(Advice(str(error)),))


def _try(runner: Runner, advice: list[Advice]) -> _Health:
    """The device is looked at even with no compiler, since a pack needs none."""
    config = runner.config
    try:
        failure = headline(canary) if isinstance(canary := runner.builder.canary(), Rejection) else None
    except InputError as error:
        failure = str(error)
    advice += [Advice(failure)] if failure and not advice else []
    compiles = "no" if failure else "yes" if config.compiles else "not by IREE"
    if isinstance(device := runner.probe, Unavailable):
        instead = f"run --target {config.target.name} --emulate" * config.can_be_emulated
        return _Health(
            config.name, compiles, False, "", (*advice, advise(config.device, device.reason, lack=device.lack)), instead
        )
    if not failure and (trouble := runner.try_canary()):
        advice.append(
            Advice(trouble, "check that the compiler and the runtime match, and that the arch is the device's")
        )
    where = ", ".join(filter(None, [device.name, "" if config.emulated else device.arch]))
    return _Health(config.name, compiles, not advice, f"{','.join(config.devices)} ({where})", tuple(advice))


def _describe(health: _Health) -> Iterator[str]:
    yield f"\n{health.name}"
    yield f"  compiles: {health.compiles}"
    yield f"  executes: {'yes' if health.executes else 'no'}"
    if health.device:
        yield f"  device:   {health.device}"
    for cause, fix in health.advice:
        yield f"  cause:    {cause}"
        if fix:
            yield f"  fix:      {fix}"
    if health.without_gpu:
        yield f"  no GPU:   iree-conformance {health.without_gpu}"
