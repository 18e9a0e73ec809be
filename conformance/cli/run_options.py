"""The options that say what to run on and how, for every command that compiles or executes cases."""

import argparse
import math
import re
import sys
from pathlib import Path

from conformance.backend.other_iree import toolchain_at
from conformance.backend.toolchain import Toolchain
from conformance.cli.options import positive_int
from conformance.corpus.layout import Corpus
from conformance.engine.settings import Settings
from conformance.engine.targets import DEFAULT_TARGET, make_config
from conformance.model.errors import InputError
from conformance.model.target import Config
from conformance.report.progress import wants_plain_text

_DEFAULTS = Settings()


def add_target(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("target")
    group.add_argument("--target", metavar="T", help=f"the name of a file in runners/ (default: {DEFAULT_TARGET})")
    group.add_argument("--config", type=Path, metavar="FILE", help="a target config of iree-test-suites, as the target")
    add_iree(group)
    group.add_argument("--arch", help="the CPU or GPU to compile for, such as gfx1100 or sm_86")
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


def add_iree(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--iree", type=Path, metavar="PATH", help="use the IREE of that virtual environment, build or install folder"
    )


def toolchain_from(args: argparse.Namespace) -> Toolchain:
    return toolchain_at(args.iree)


def config_from(args: argparse.Namespace, corpus: Corpus) -> Config:
    if args.config and args.target:
        raise InputError("--config is a target of its own, so it does not go with --target")
    return make_config(
        args.config or args.target or DEFAULT_TARGET, args.arch, args.compile_flags, corpus, args.frontend or ""
    )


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
