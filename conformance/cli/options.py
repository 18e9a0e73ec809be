"""Options that several commands share."""

import argparse
import importlib.util
import sys
from collections.abc import Iterable
from pathlib import Path

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import apply_filters, select
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.golden import Route


def add_corpus(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--corpus", type=Path, metavar="DIR", help="use this corpus instead of the built-in one")


def add_selectors(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="SELECT", help="ids, prefixes or globs (default: every case)")
    add_corpus(parser)


def add_filters(parser: argparse.ArgumentParser) -> None:
    for flag, example in (("op", "softmax or aten.add.Tensor"), ("dtype", "bf16")):
        parser.add_argument(
            f"--{flag}",
            dest=f"{flag}s",
            action="extend",
            type=lambda text: text.split(","),
            default=[],
            metavar="NAME",
            help=f"only cases that have this {flag}, such as {example} (repeatable)",
        )


def selected(args: argparse.Namespace, corpus: Corpus) -> list[Case]:
    """Nothing shows which ops and types an export error would have had, so no filter drops one that is not known."""
    cases, unknown = select(corpus, args.selectors), []
    if (args.ops or args.dtypes) and any(case.export_error for case in cases):
        from conformance.failures.known import KnownFailures  # slow to import, and `list` is quick

        unknown = KnownFailures(corpus).new_export_errors(cases)
    return apply_filters(cases, args.ops, args.dtypes, {case.id for case in unknown})


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def require_export_extra(purpose: str) -> None:
    missing = [name for name in ("torch", "torch_mlir") if importlib.util.find_spec(name) is None]
    if missing:
        raise InputError(
            f"{purpose} needs {' and '.join(missing)}; install the extra: pip install '.[export]' in a checkout"
        )


def add_route(
    parser: argparse.ArgumentParser, default: str = "ours, which keeps every op that the dialect has"
) -> None:
    names = [route.value for route in Route]
    meaning = f"from PyTorch to MLIR: {', '.join(names)} (default: {default})"
    parser.add_argument("--export", choices=names, metavar="ROUTE", help=meaning)


def route_from(args: argparse.Namespace) -> Route | None:
    if args.export == Route.TURBINE.value and importlib.util.find_spec("iree.turbine") is None:
        raise InputError("--export turbine needs iree-turbine: pip install iree-turbine")
    return Route(args.export) if args.export else None
