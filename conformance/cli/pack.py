"""Compile cases into one file, which `run --pack` executes on a machine that has neither the compiler nor PyTorch.

The file holds the modules, the goldens, the known failures and the results of the cases that did not compile. No device
is looked at, so name the arch of the other machine.

examples:
  iree-conformance pack --target rocm --arch gfx942 -o mi300.pack
  iree-conformance pack attention --target cuda --opt-level O0 --opt-level O3 -o attention.pack
  iree-conformance run --pack mi300.pack
"""

import argparse
from pathlib import Path

from conformance.cli import run_options
from conformance.cli.options import add_filters, add_selectors, selected
from conformance.corpus.files import require_writable
from conformance.corpus.layout import open_corpus
from conformance.engine.pack import write_pack
from conformance.failures.known import KnownFailures
from conformance.model.errors import InputError
from conformance.model.result import Result
from conformance.process.current import Interrupted, interruptible
from conformance.report.progress import Progress
from conformance.report.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    add_selectors(parser)
    add_filters(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the pack to write")
    run_options.add_target(parser, executes=False)
    run_options.add_settings(parser)


def execute(args: argparse.Namespace) -> int:
    corpus = open_corpus(args.corpus)
    configs = run_options.configs_from(args, corpus, detect=False)
    if not configs[0].compiles:
        raise InputError(f"the target {configs[0].target.name} has no compile step, so there is nothing to pack")
    require_writable(args.output)
    cases = selected(args, corpus)
    settings, toolchain = run_options.settings_from(args), run_options.toolchain_from(args)
    known, keys = KnownFailures(corpus), {config.name: config.key for config in configs}
    failures: list[bool] = []

    def on_result(result: Result) -> None:
        progress.count(known.judge(result, keys[result.config], ""))
        failures.append(result.status.is_failure)

    try:
        with interruptible(), Progress(len(cases) * len(configs)) as progress:
            write_pack(args.output, corpus, cases, configs, settings, toolchain, on_result)
    except Interrupted as interruption:
        return 128 + interruption.signal
    print(
        f"{args.output}: {plural(len(cases), 'case')} for {', '.join(config.name for config in configs)}: "
        f"{failures.count(False):,} compiled, {sum(failures):,} failed, {args.output.stat().st_size / 1e6:.1f} MB"
    )
    return 0
