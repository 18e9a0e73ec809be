"""The options of every command that compiles or executes cases, and the configurations and settings that they give."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from conformance.cli.options import Parser, add_list, comma_list, positive_int, require_export_extra, seconds
from conformance.cli.output import warn
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select_one
from conformance.engine.batching import can_join
from conformance.engine.runner import with_detected_arch
from conformance.iree.toolchain import toolchain_at
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.target import DEFAULT_TARGET, NO_PRESET, OPT_LEVEL, Config
from conformance.targets.configs import ignored_files, make_config, on_emulator, with_preset
from conformance.targets.settings import Settings


def add_run_options(parser: argparse.ArgumentParser, executes: bool = True, emulates: bool = True) -> None:
    target = parser.add_argument_group("target")
    add = target.add_argument
    add("--target", metavar="T", help=f"rocm, cuda or another file in runners/ (default: {DEFAULT_TARGET})")
    add("--config", type=Path, metavar="FILE", help="take the target from a config or module file of iree-test-suites")
    add_iree(target)
    add_list(target, "--arch", "ARCH", "the CPU or GPU to compile for, such as gfx1100, mi300x or sm_86")
    presets = f"boo, fusilli, llama, sdxl, data-tiling, one of the corpus's own, or {NO_PRESET}"
    add_list(target, "--preset", "NAME", f"a named set of compile flags: {presets}")
    add_list(target, "--opt-level", "LEVEL", "IREE's optimization level, from O0 to O3", _opt_level)
    passes_on = "pass a flag to iree-compile, as in --compile-flag=--iree-opt-level=O3 (repeatable)"
    add("--compile-flag", action="append", default=[], metavar="FLAG", help=passes_on)
    add("--frontend", choices=["torch-mlir"], help="lower the IR with torch-mlir's own pipeline before iree-compile")
    if executes:
        add_device(target, emulates)
    parser.set_defaults(devices=[], guard=False, emulate=False, **asdict(Settings()))

    add = parser.add_argument_group("resources").add_argument
    add("-j", "--jobs", type=positive_int, metavar="N", help="run N jobs at once (default: one for each core)")
    add("--timeout", type=seconds, metavar="SECONDS", help="limit each compilation and call (default: %(default)g)")
    add("--execute-timeout", type=seconds, metavar="SECONDS", help="limit each call (default: as --timeout)")
    memory = "limit the memory of each compiler and worker (default: %(default)s)"
    add("--memory-limit", dest="memory_mb", type=positive_int, metavar="MB", help=memory)
    add("--no-batch", dest="batch", action="store_false", help="compile each case in a module of its own")
    add("--no-cache", dest="cache", action="store_false", help="neither read nor write the cache of compiled modules")


def add_iree(parser: Parser) -> None:
    meaning = "use the IREE in this virtual environment, build folder or install folder"
    parser.add_argument("--iree", type=Path, metavar="PATH", help=meaning)


def add_device(parser: Parser, emulates: bool = True) -> None:
    add_list(parser, "--device", "DEVICE", "a GPU's number, or a device such as hip://1, local-task or cuda:0")
    if emulates:
        parser.add_argument("--emulate", action="store_true", help="execute rocm or cuda on the emulator, with no GPU")


def add_in_module(parser: Parser) -> None:
    meaning = "compile these cases as one module, to repeat a failure that shows only beside other functions"
    parser.add_argument("--in-module", type=comma_list, default=[], metavar="ID,ID", help=meaning)


def _opt_level(text: str) -> str:
    if not re.fullmatch(r"O?[0-3]", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not O0, O1, O2 or O3")
    return f"O{text[-1]}"


def names_a_config(args: argparse.Namespace) -> bool:
    """Whether the command line says what to compile for."""
    return any([args.target, args.config, args.archs, args.presets, args.opt_levels, args.compile_flag, args.frontend])


def configs_from(
    args: argparse.Namespace, corpus: Corpus, detect: bool = True, default_archs: Sequence[str] = ()
) -> list[Config]:
    """One configuration for each arch, preset and level. With `detect` and no --arch, the arch is the device's."""
    if args.config and args.target:
        raise InputError("--config is a target of its own, so it does not go with --target")
    if args.opt_levels and any(flag.startswith(f"{OPT_LEVEL}=") for flag in args.compile_flag):
        raise InputError(f"--opt-level does not go with --compile-flag={OPT_LEVEL}")

    def config_for(arch: str | None, *flags: str) -> Config:
        target, flags = args.config or args.target or DEFAULT_TARGET, (*args.compile_flag, *flags)
        return make_config(target, arch, flags, corpus, args.frontend or "", args.devices, args.guard)

    plain = config_for(None)
    if plain.target.needs_torch:
        require_export_extra(f"the target {plain.target.name}")
    if args.opt_levels:
        require_compile_step(plain, "it takes no --opt-level")
    warn(*ignored_files(corpus, None if args.config else plain.target.name, args.presets))
    levels = [[f"{OPT_LEVEL}={level}"] for level in args.opt_levels] or [[]]
    configs = [config_for(arch, *level) for arch in args.archs or [*default_archs] or [None] for level in levels]
    if detect and not (args.archs or args.emulate):
        arch = with_detected_arch(plain, toolchain_at(args.iree)).arch
        configs = [replace(config, arch=arch) for config in configs]
    configs = [with_preset(config, preset, corpus) for preset in args.presets or [None] for config in configs]
    configs = [*map(on_emulator, configs)] if args.emulate else configs
    return list({config.key: config for config in configs}.values())


def config_from(args: argparse.Namespace, corpus: Corpus) -> Config:
    first, *more = configs_from(args, corpus)
    if more:
        raise InputError("this command takes one --arch and one --opt-level, and at most one --preset")
    return first


def require_compile_step(config: Config, consequence: str) -> None:
    if not config.compiles:
        raise InputError(f"the target {config.target.name} has no compile step, so {consequence}")


def settings_from(args: argparse.Namespace, **overrides: Any) -> Settings:
    """Each field of `Settings` is an attribute of `args`. A field that the command has no option for is the default."""
    return Settings(**{field: getattr(args, field) for field in Settings.__struct_fields__} | overrides)


def module_of(ids: Sequence[str], corpus: Corpus, cases: Sequence[Case], config: Config) -> tuple[str, ...]:
    """The graphs of the cases that --in-module names, which must include the graphs of `cases`."""
    if not (members := [select_one(corpus, case_id) for case_id in ids]):
        return ()
    require_compile_step(config, "it takes no --in-module")
    if unfit := next((member for member in members if not can_join(member.mlir)), None):
        raise InputError(f"--in-module: {unfit.id} is not one plain function, so it can't share a module")
    graphs = tuple(dict.fromkeys(member.mlir for member in members))
    if absent := next((case for case in cases if case.mlir not in graphs), None):
        raise InputError(f"--in-module does not name {absent.id}; select only cases that it names")
    return graphs
