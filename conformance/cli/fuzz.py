"""Draw kernels and vary the cases that pass, run the variants, and keep one reduced case for each new cause.

The corpus DIR gets the cases, and DIR/repros/ their repros and drafts. Nothing is filed. The same seed and count give
the same cases, and a search that is started again goes on where it stopped.

examples:
  iree-conformance fuzz --corpus found --minutes 30
  iree-conformance fuzz 'opinfo/*conv*' attention --corpus found --seed 7 --count 500
  iree-conformance fuzz workloads --corpus found --target rocm --emulate --preset fusilli
  iree-conformance fuzz --from mine --corpus found
  iree-conformance fuzz --corpus found --target rocm --emulate --shard 2/8 --minutes 120 --json 2.json

exit status:
  0  nothing new was found
  1  the search has found something new
  2  bad usage or bad input, or the machine ran short of memory or disk space
  3  nothing new was found, but a case compiled and was not executed, as when there is no device
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from conformance.cli import run_options
from conformance.cli.options import add_filters, positive_int, require_export_extra, selected, warn
from conformance.cli.output import add_reports, check_reports, write_reports
from conformance.corpus.files import require_writable, write_atomically
from conformance.corpus.layout import Corpus, open_corpus, writable_corpus
from conformance.engine.run import RunRequest
from conformance.model.errors import InputError
from conformance.model.flags import OPT_LEVEL, value_of
from conformance.model.target import Config
from conformance.process.current import Interrupted, interruptible
from conformance.report import coverage
from conformance.report.json_file import write_report
from conformance.report.progress import Progress
from conformance.report.summary import summary
from conformance.report.wording import plural
from conformance.targets.configs import load_preset, with_preset

if TYPE_CHECKING:
    from conformance.fuzz.search import Search

BUDGET, TIMEOUT = 10.0, 30.0  # seconds, by default

_DEFAULT_MINUTES = 10
_LEVELS = (None, "O3", None, "O2")  # of one round after another
_LEVELS_AND_PRESETS = (None, "O3", "fusilli", "boo", None, "O2", "llama", "sdxl", "data-tiling")
_EMULATED_ARCHS = {"rocm": ["gfx942", "gfx950", "gfx1100", "gfx1201"]}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("selectors", nargs="*", metavar="SELECT", help="the cases to start from (default: all)")
    add("--from", dest="source", type=Path, metavar="DIR", help="start from that corpus instead of the built-in one")
    add("--corpus", type=Path, required=True, metavar="DIR", help="keep what is new there")
    add_filters(parser)
    add("--seed", type=_whole, default=0, metavar="N", help="default: %(default)s")
    length = parser.add_mutually_exclusive_group().add_argument
    length("--count", type=positive_int, metavar="N", help="until the seed has had N cases")
    length(
        "--minutes", type=_minutes, metavar="M", help=f"begin no new case after M minutes (default: {_DEFAULT_MINUTES})"
    )
    add(
        "--budget",
        type=run_options.seconds,
        default=BUDGET,
        metavar="SECONDS",
        help="to reduce and locate one failure (default: %(default)g)",
    )
    add("--shard", type=run_options.shard, metavar="I/N", help="only the Ith of N parts of the search; see merge")
    add("--scheduler", metavar="ADDRESS", help="compile and execute on the Dask cluster of that scheduler")
    add("--json", type=Path, metavar="FILE", help="write the result of every generated case there")
    add("-v", "--verbose", action="store_true", help="show every known failure and id")
    add_reports(parser)
    run_options.add_target(parser)
    run_options.add_settings(parser)
    parser.set_defaults(timeout=TIMEOUT)


def execute(args: argparse.Namespace) -> int:
    source = open_corpus(args.source)
    request = _request(args, source)
    require_export_extra("fuzz")
    from conformance.fuzz.search import Goal, Search

    seconds = None if args.count else 60 * (args.minutes or _DEFAULT_MINUTES)
    selection = [
        " ".join(sorted(words))
        for words in (args.selectors, args.ops, args.dtypes, args.archs, args.presets, args.opt_levels)
    ]
    selection += [] if source.is_builtin else [source.root.resolve().name]
    goal = Goal(
        request=request,
        source=source,
        selection=selection,
        seed=args.seed,
        count=args.count,
        seconds=seconds,
        shard=args.shard,
        budget=args.budget,
    )

    def show(search: "Search") -> None:
        progress.done, progress.remark = len(search.entries), f"{len(search.new)} new; {search.tasks}"

    with interruptible():
        search = Search(goal, show)
        with Progress(len(search.numbers) if args.count else None) as progress:
            search.run()
        report = search.report()
        try:
            if args.json:
                write_report(args.json, report)
            write_reports(args, {"fuzz": report})
        finally:
            print(summary(report, args.verbose, run_options.wants_colour()))
        _sum_up(search)
    if any(setup.no_device for setup in report.configs) and request.configs[0].can_be_emulated:
        print(f"to execute without a GPU: {run_options.emulating_command(args)}")
    warn(search.record.warnings)
    if isinstance(cause := search.record.stopped_by, InputError):
        raise cause
    return 128 + cause.signal if isinstance(cause, Interrupted) else report.exit_status


def _request(args: argparse.Namespace, source: Corpus) -> RunRequest:
    corpus = writable_corpus(args.corpus)
    if corpus.is_builtin:
        raise InputError("the built-in corpus takes no findings; name a folder of your own with --corpus DIR")
    for path in filter(None, [args.json, corpus.root / "searches" / "journal"]):
        require_writable(path)
    check_reports(args, args.json)
    archs = args.archs or (_EMULATED_ARCHS.get(args.target, []) if args.emulate else [])
    configs = run_options.configs_from(
        argparse.Namespace(**vars(args) | {"archs": archs}), corpus, detect=not args.scheduler
    )
    if not configs[0].compiles:
        raise InputError(f"the target {configs[0].target.name} has no compile step, so there is nothing to search")
    if not (args.presets or args.config or any(value_of(config.flags, OPT_LEVEL) for config in configs)):
        configs = _in_turn(configs, _LEVELS_AND_PRESETS, corpus)
    elif not all(value_of(config.flags, OPT_LEVEL) for config in configs):
        configs = _in_turn(configs, _LEVELS, corpus)
    cases = selected(args, source)
    corpus.graphs.mkdir(parents=True, exist_ok=True)
    settings, toolchain = run_options.settings_from(args), run_options.toolchain_from(args)
    return RunRequest(
        corpus=corpus, cases=cases, configs=configs, settings=settings, toolchain=toolchain, scheduler=args.scheduler
    )


def _in_turn(configs: Sequence[Config], turns: Sequence[str | None], corpus: Corpus) -> list[Config]:
    """Each configuration at each of the levels and presets, in an order that soon reaches all of both."""
    pairs = ((config, turns[(n + m) % len(turns)]) for n in range(len(turns)) for m, config in enumerate(configs))
    return [varied for config, turn in pairs if (varied := _at(config, turn, corpus))]


def _at(config: Config, turn: str | None, corpus: Corpus) -> Config | None:
    """A level that the user or a preset chose is kept. None for a preset that is not meant for the target."""
    if turn not in _LEVELS:
        has_flags = turn and load_preset(turn, corpus).flags_for(config.target.name, config.arch, config.isa)
        return with_preset(config, turn, corpus) if has_flags else None
    flags = [run_options.level_flag(turn)] if turn and not value_of(config.flags, OPT_LEVEL) else []
    return msgspec.structs.replace(config, extra_flags=(*config.extra_flags, *flags))


def _sum_up(search: "Search") -> None:
    if search.resumed:
        print(
            f"{search.resumed:,} of them had been run before: {search.journal.path}; another --seed gives other cases"
        )
    if search.repeated:
        why = "did not execute them with this compiler, runtime and device"
        print(f"{search.repeated:,} of them were run again, since the search in {search.journal.path} {why}")
    points = coverage.curve([(e.seconds, e.lowerings) for e in search.entries], search.table.codegen_choices)
    write_atomically(
        path := search.journal.path.with_suffix(".svg"),
        coverage.plot(points, len(search.table.codegen_choices)).encode(),
    )
    print(f"{coverage.sentence(points, len(search.table.codegen_choices))}: {path}")
    if new := search.new:
        print(f"{plural(len(new), 'new cause')} kept in {search.goal.request.corpus.root}:", *new, sep="\n  ")


def _whole(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number")
    return int(text)


def _minutes(text: str) -> float:
    try:
        return run_options.seconds(text)
    except argparse.ArgumentTypeError:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number of minutes above 0") from None
