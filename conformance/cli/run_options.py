"""The options that say what to run on and how, for every command that compiles or executes cases."""

import argparse
import math
import re
import shlex
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec

from conformance.cli.options import positive_int, require_export_extra, warn
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select_one
from conformance.engine.batching import can_join
from conformance.engine.runner import with_detected_arch
from conformance.iree.toolchain import Toolchain, toolchain_at
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.flags import OPT_LEVEL
from conformance.model.target import DEFAULT_TARGET, NO_PRESET, Config
from conformance.report.progress import wants_plain_text
from conformance.targets.configs import ignored_files, make_config, on_emulator, with_preset
from conformance.targets.settings import Settings

_DEFAULTS = Settings()


def add_target(parser: argparse.ArgumentParser, executes: bool = True, emulates: bool = True) -> None:
    group = parser.add_argument_group("target")
    group.add_argument("--target", metavar="T", help=f"the name of a file in runners/ (default: {DEFAULT_TARGET})")
    group.add_argument(
        "--config", type=Path, metavar="FILE", help="a config or module file of iree-test-suites, as the target"
    )
    add_iree(group)
    _add_list(group, "--arch", "ARCH", "the CPU or GPU to compile for, such as gfx1100, mi300x or sm_86")
    presets = f"boo, fusilli, llama, sdxl, data-tiling, a corpus's own, or {NO_PRESET}"
    _add_list(group, "--preset", "NAME", f"a named set of compile flags: {presets}")
    _add_list(group, "--opt-level", "LEVEL", "IREE's optimization level, from O0 to O3", _opt_level)
    if executes:
        add_device(group)
    if executes and emulates:
        add_emulate(group)
    parser.set_defaults(devices=[], guard=False, emulate=False)
    group.add_argument(
        "--compile-flag",
        dest="compile_flags",
        action="append",
        default=[],
        metavar="FLAG",
        help="pass a flag to iree-compile, as in --compile-flag=--iree-opt-level=O3 (repeatable)",
    )
    group.add_argument(
        "--frontend", choices=["torch-mlir"], help="first send the IR through torch-mlir's own backend pipeline"
    )


def add_device(parser: argparse._ActionsContainer) -> None:
    _add_list(parser, "--device", "DEVICE", "a GPU's number, or a device such as hip://1, local-task or cuda:0")


def add_emulate(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--emulate", action="store_true", help="execute rocm or cuda on the emulator, with no GPU")


def emulating_command(args: argparse.Namespace) -> str:
    """What the user typed, for the emulator."""
    program, command, *words = args.typed
    kept = [
        word
        for before, word in zip(["", *words], words, strict=False)
        if "--device" not in (before, word.partition("=")[0])
    ]
    end = kept.index("--") if "--" in kept else len(kept)
    return shlex.join([program, command, *kept[:end], "--emulate", *kept[end:]])


def add_module(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--in-module",
        type=lambda text: [word.strip() for word in text.split(",")],
        default=[],
        metavar="ID,ID",
        help="compile the case as a function of the module of these cases, for a failure that needs the others",
    )


def module_of(ids: Sequence[str], corpus: Corpus, cases: Sequence[Case], config: Config) -> tuple[str, ...]:
    """The graphs that --in-module names, among which must be those of `cases`."""
    members = [select_one(corpus, case_id) for case_id in ids]
    graphs = tuple(dict.fromkeys(member.mlir for member in members))
    if graphs and not config.compiles:
        raise InputError(f"the target {config.target.name} has no compile step, so it takes no --in-module")
    if unfit := next((member for member in members if not can_join(member.mlir)), None):
        raise InputError(f"--in-module: {unfit.id} is not one plain function, so it can't share a module")
    if graphs and (absent := next((case for case in cases if case.mlir not in graphs), None)):
        raise InputError(f"--in-module does not name {absent.id}; select only cases that it names")
    return graphs


def _add_list(
    parser: argparse._ActionsContainer, flag: str, metavar: str, help: str, item: Callable[[str], str] = str
) -> None:
    def items(text: str) -> list[str]:
        if not all(words := [word.strip() for word in text.split(",")]):
            raise argparse.ArgumentTypeError(f"'{text}' has an empty item")
        return [*map(item, words)]

    dest = f"{flag.removeprefix('--').replace('-', '_')}s"
    parser.add_argument(
        flag, dest=dest, action="extend", type=items, default=[], metavar=metavar, help=f"{help} (repeatable)"
    )


def _opt_level(text: str) -> str:
    if not re.fullmatch(r"O?[0-3]", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not O0, O1, O2 or O3")
    return f"O{text[-1]}"


def add_iree(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--iree", type=Path, metavar="PATH", help="use the IREE of that virtual environment, build or install folder"
    )


def toolchain_from(args: argparse.Namespace) -> Toolchain:
    return toolchain_at(args.iree)


def level_flag(level: str) -> str:
    return f"{OPT_LEVEL}={level}"


def chooses_code(args: argparse.Namespace) -> bool:
    """Whether the command line says what to compile for."""
    return any([args.target, args.config, args.archs, args.presets, args.opt_levels, args.compile_flags, args.frontend])


def configs_from(args: argparse.Namespace, corpus: Corpus, detect: bool = True) -> list[Config]:
    """One for each arch, preset and level. With `detect` and no --arch, the arch is the device's."""
    if args.config and args.target:
        raise InputError("--config is a target of its own, so it does not go with --target")
    if args.opt_levels and any(flag.startswith(f"{OPT_LEVEL}=") for flag in args.compile_flags):
        raise InputError(f"--opt-level does not go with --compile-flag={OPT_LEVEL}")

    def config(arch: str | None, *flags: str) -> Config:
        target, flags = args.config or args.target or DEFAULT_TARGET, (*args.compile_flags, *flags)
        return make_config(target, arch, flags, corpus, args.frontend or "", args.devices, args.guard)

    plain = config(None)
    if plain.target.needs_torch:
        require_export_extra(f"the target {plain.target.name}")
    if args.opt_levels and not plain.compiles:
        raise InputError(f"the target {plain.target.name} has no compile step, so it takes no --opt-level")
    warn(ignored_files(corpus, None if args.config else plain.target.name, args.presets))
    levels = [[level_flag(level)] for level in args.opt_levels] or [[]]
    configs = [config(arch, *level) for arch in args.archs or [None] for level in levels]
    if detect and not (args.archs or args.emulate):
        arch = with_detected_arch(plain, toolchain_from(args)).arch
        configs = [msgspec.structs.replace(config, arch=arch) for config in configs]
    configs = [with_preset(config, preset, corpus) for preset in args.presets or [None] for config in configs]
    configs = [*map(on_emulator, configs)] if args.emulate else configs
    return list({config.key: config for config in configs}.values())


def config_from(args: argparse.Namespace, corpus: Corpus) -> Config:
    first, *more = configs_from(args, corpus)
    if more:
        raise InputError("this command takes one --arch and one --opt-level, and at most one --preset")
    return first


def add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("resources")
    group.add_argument(
        "-j", "--jobs", type=positive_int, default=_DEFAULTS.jobs, metavar="N", help="default: one for each core"
    )
    group.add_argument(
        "--timeout",
        type=seconds,
        default=_DEFAULTS.timeout,
        metavar="SECONDS",
        help="for one compilation or one call (default: %(default)g)",
    )
    group.add_argument("--execute-timeout", type=seconds, metavar="SECONDS", help="for one call (default: --timeout)")
    group.add_argument(
        "--memory-limit",
        type=positive_int,
        default=_DEFAULTS.memory_mb,
        metavar="MB",
        help="for one compiler or one worker (default: %(default)s)",
    )
    group.add_argument("--no-batch", action="store_true", help="compile each case in a module of its own")
    group.add_argument("--no-cache", action="store_true", help="neither read nor write the cache of modules")


def settings_from(args: argparse.Namespace, *, repeat: int = 1, compile_only: bool = False) -> Settings:
    return Settings(
        jobs=args.jobs,
        timeout=args.timeout,
        execute_timeout=args.execute_timeout,
        memory_mb=args.memory_limit,
        batch=not args.no_batch,
        cache=not args.no_cache,
        repeat=repeat,
        compile_only=compile_only,
    )


def shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]+)/([0-9]+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"'{text}' is not I/N with I from 1 to N, such as 2/4")
    return int(found[1]), int(found[2])


def wants_colour() -> bool:
    return sys.stdout.isatty() and not wants_plain_text()


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < 1e9:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number of seconds above 0")
    return number
