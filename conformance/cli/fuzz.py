"""Search for new bugs: generate kernels, vary the selected cases that pass, and run those new cases.

One reduced case for each new cause is kept in the corpus DIR, with a repro and a draft of the report in DIR/repros/.
Nothing is filed. The same seed and count give the same cases, and a search that is run again resumes where it stopped.

examples:
  iree-conformance fuzz --corpus found --minutes 30
  iree-conformance fuzz 'opinfo/*conv*' attention --corpus found --seed 7 --count 500
  iree-conformance fuzz workloads --corpus found --target rocm --emulate --preset fusilli
  iree-conformance fuzz --from mine --corpus found
  iree-conformance fuzz --corpus found --target rocm --emulate --shard 2/8 --minutes 120 --json 2.json

exit status:
  0  nothing new was found
  1  something new was found
  2  bad usage or bad input, or the machine ran short of memory or disk space
  3  nothing new was found, but a case compiled and was not executed, as when there is no device
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from conformance.cli import options, output, run_options
from conformance.corpus.files import require_writable, write_atomically
from conformance.corpus.layout import Corpus, open_corpus, writable_corpus
from conformance.engine.run import RunRequest
from conformance.iree.toolchain import toolchain_at
from conformance.model.errors import InputError
from conformance.model.target import OPT_LEVEL, Config, value_of
from conformance.process.current import interruptible
from conformance.report import coverage
from conformance.report.progress import Progress
from conformance.report.wording import plural
from conformance.targets.configs import load_preset, with_preset

if TYPE_CHECKING:
    from conformance.fuzz.search import Search

BUDGET, TIMEOUT = 10.0, 30.0  # the defaults of --budget and --timeout

# Unless the command line fixes them, successive rounds of the search take these in turn. None is IREE's default.
_LEVELS = (None, "O3", None, "O2")
_LEVELS_AND_PRESETS = (None, "O3", "fusilli", "boo", None, "O2", "llama", "sdxl", "data-tiling")
_EMULATED_ARCHS = {"rocm": ["gfx942", "gfx950", "gfx1100", "gfx1201"]}


def configure(parser: argparse.ArgumentParser) -> None:
    add, seconds = parser.add_argument, options.seconds
    options.add_selectors(parser)
    add("--from", dest="source", type=Path, metavar="DIR", help="vary the cases of this corpus, not the built-in one")
    add("--corpus", type=Path, required=True, metavar="DIR", help="keep the findings in this corpus")
    options.add_filters(parser)
    add("--seed", type=options.whole_number, metavar="N", help="another seed gives other cases (default: %(default)s)")
    length = parser.add_mutually_exclusive_group().add_argument
    length("--count", type=options.positive_int, metavar="N", help="stop at N cases, counting earlier runs of the seed")
    length("--minutes", type=options.minutes, metavar="M", help="start no case after M minutes (default: %(default)s)")
    add("--budget", type=seconds, metavar="SECONDS", help="reduce each failure for this long (default: %(default)g)")
    add("--shard", type=options.shard, metavar="I/N", help="run only the Ith of N parts; merge joins the results")
    add("--scheduler", metavar="ADDRESS", help="compile and execute on the Dask cluster of that scheduler")
    output.add_reports(parser)
    run_options.add_run_options(parser)
    parser.set_defaults(seed=0, minutes=10, budget=BUDGET, timeout=TIMEOUT)


def execute(args: argparse.Namespace) -> int:
    source = open_corpus(args.source)
    request = _request(args, source)
    options.require_export_extra("fuzz")
    from conformance.fuzz.jobs import SearchRequest
    from conformance.fuzz.search import Search

    choices = args.selectors, args.ops, args.dtypes, args.archs, args.presets, args.opt_levels
    selection = [" ".join(sorted(words)) for words in choices]
    search_request = SearchRequest(
        run=request,
        source=source,
        selection=selection if source.is_builtin else [*selection, source.root.resolve().name],
        seed=args.seed,
        count=args.count,
        seconds=None if args.count else 60 * args.minutes,
        shard=args.shard,
        budget=args.budget,
    )

    def show(search: Search) -> None:
        progress.done, progress.remark = len(search.entries), f"{len(search.new)} new; {search.tasks}"

    with interruptible():
        search = Search(search_request, show)
        with Progress(len(search.numbers) if args.count else None) as progress:
            search.run()
        output.show_results(args, "fuzz", report := search.report())
        _print_search(search)
    return output.finish_run(args, request, search.record, report)


def _request(args: argparse.Namespace, source: Corpus) -> RunRequest:
    corpus = writable_corpus(args.corpus)
    if corpus.is_builtin:
        raise InputError("the built-in corpus takes no findings; name a folder of your own with --corpus DIR")
    require_writable(corpus.root / "searches" / "journal")
    output.check_reports(args)
    archs = _EMULATED_ARCHS.get(args.target, []) if args.emulate else []
    configs = run_options.configs_from(args, corpus, detect=not args.scheduler, default_archs=archs)
    run_options.require_compile_step(configs[0], "there is nothing to search")
    if not (args.presets or args.config or any(value_of(config.flags, OPT_LEVEL) for config in configs)):
        configs = _rotation(configs, _LEVELS_AND_PRESETS, corpus)
    elif not all(value_of(config.flags, OPT_LEVEL) for config in configs):
        configs = _rotation(configs, _LEVELS, corpus)
    cases = options.selected(args, source)
    corpus.graphs.mkdir(parents=True, exist_ok=True)
    settings, toolchain = run_options.settings_from(args), toolchain_at(args.iree)
    return RunRequest(
        corpus=corpus, cases=cases, configs=configs, settings=settings, toolchain=toolchain, scheduler=args.scheduler
    )


def _rotation(configs: Sequence[Config], turns: Sequence[str | None], corpus: Corpus) -> list[Config]:
    """Pairs each configuration with each level or preset. Both change at every step, so a short search sees them all.

    A level that the user or a preset chose is kept, and a preset that has no flags for a configuration is skipped.
    """
    varied = []
    for step in range(len(turns)):
        for offset, config in enumerate(configs):
            if (turn := turns[(step + offset) % len(turns)]) in _LEVELS:
                flags = [f"{OPT_LEVEL}={turn}"] if turn and not value_of(config.flags, OPT_LEVEL) else []
                varied.append(replace(config, extra_flags=(*config.extra_flags, *flags)))
            elif turn and load_preset(turn, corpus).flags_for(config.target.name, config.arch, config.isa):
                varied.append(with_preset(config, turn, corpus))
    return varied


def _print_search(search: "Search") -> None:
    """Follows the summary of the results with what was resumed, what was covered and what was found."""
    journal, covered = search.journal.path, search.table.codegen_choices
    if search.resumed:
        print(f"{search.resumed:,} of them had been run before: {journal}; another --seed gives other cases")
    if search.repeated:
        why = "did not execute them with this compiler, runtime and device"
        print(f"{search.repeated:,} of them were run again, since the search in {journal} {why}")
    points = coverage.curve([(entry.seconds, entry.codegen_choices) for entry in search.entries], covered)
    write_atomically(plot := journal.with_suffix(".svg"), coverage.plot(points, len(covered)).encode())
    print(f"{coverage.sentence(points, len(covered))}: {plot}")
    if new := search.new:
        print(f"{plural(len(new), 'new cause')} kept in {search.request.run.corpus.root}:", *new, sep="\n  ")
