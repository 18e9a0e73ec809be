"""The options that choose a corpus and its cases, and the types of arguments. Few imports keep `list` quick."""

import argparse
import contextlib
import functools
import importlib.util
import re
from collections.abc import Callable
from pathlib import Path

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import apply_filters, select
from conformance.model.case import Case, Route
from conformance.model.errors import InputError

Parser = argparse._ActionsContainer  # a parser, or a group of its options


def add_corpus(parser: Parser) -> None:
    parser.add_argument("--corpus", type=Path, metavar="DIR", help="use this corpus instead of the built-in one")


def add_selectors(parser: Parser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="SELECT", help="ids, prefixes or globs (default: every case)")


def add_filters(parser: Parser) -> None:
    add_list(parser, "--op", "NAME", "take only cases with this op, such as softmax or aten.add.Tensor")
    add_list(parser, "--dtype", "NAME", "take only cases with this dtype, such as bf16")


def add_selection(parser: Parser) -> None:
    add_selectors(parser)
    add_corpus(parser)
    add_filters(parser)


def selected(args: argparse.Namespace, corpus: Corpus) -> list[Case]:
    """A case that failed to export has no ops or dtypes to match, so a filter keeps it unless the failure is known."""
    cases, new_errors = select(corpus, args.selectors), []
    if (args.ops or args.dtypes) and any(case.export_error for case in cases):
        from conformance.failures.known import KnownFailures  # slow to import

        new_errors = KnownFailures(corpus).new_export_errors(cases)
    return apply_filters(cases, args.ops, args.dtypes, {case.id for case in new_errors})


def add_route(parser: Parser, default: str = "keep every op that the torch dialect has") -> None:
    meaning = f"how to export from PyTorch to MLIR: %(choices)s (default: {default})"
    parser.add_argument("--export", choices=[route.value for route in Route], metavar="ROUTE", help=meaning)


def route_from(args: argparse.Namespace) -> Route | None:
    if args.export == Route.TURBINE.value and importlib.util.find_spec("iree.turbine") is None:
        raise InputError("--export turbine needs iree-turbine: pip install iree-turbine")
    return Route(args.export) if args.export else None


def require_export_extra(purpose: str) -> None:
    if missing := " and ".join(name for name in ("torch", "torch_mlir") if importlib.util.find_spec(name) is None):
        raise InputError(f"{purpose} needs {missing}; install the extra: pip install '.[export]' in a checkout")


def first_given(args: argparse.Namespace, *flags: str) -> str | None:
    return next((flag for flag in flags if getattr(args, flag.removeprefix("--").replace("-", "_"))), None)


def add_list(parser: Parser, flag: str, metavar: str, help: str, item: Callable[[str], str] = str) -> None:
    """Adds an option that gathers its values under the plural of its name, as `--arch` does in `args.archs`."""
    parser.add_argument(
        flag,
        dest=f"{flag.removeprefix('--').replace('-', '_')}s",
        action="extend",
        type=lambda text: [*map(item, comma_list(text))],
        default=[],
        metavar=metavar,
        help=f"{help} (for several, repeat it or use commas)",
    )


def comma_list(text: str) -> list[str]:
    if not all(words := [word.strip() for word in text.split(",")]):
        raise argparse.ArgumentTypeError(f"'{text}' has an empty item")
    return words


def whole_number(text: str, minimum: int = 0) -> int:
    if not text.isdecimal() or int(text) < minimum:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of {minimum} or more")
    return int(text)


def duration(text: str, unit: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < float(text) < 1e9:
            return float(text)
    raise argparse.ArgumentTypeError(f"'{text}' is not a number of {unit} above 0")


positive_int = functools.partial(whole_number, minimum=1)
seconds = functools.partial(duration, unit="seconds")
minutes = functools.partial(duration, unit="minutes")


def shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]+)/([0-9]+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"'{text}' is not I/N with I from 1 to N, such as 2/4")
    return int(found[1]), int(found[2])
