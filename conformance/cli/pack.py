"""Compile cases into one file, which `run --pack` executes on a machine that has neither the compiler nor PyTorch.

The file holds the modules, the goldens, the known failures and the results of the cases that did not compile. This
command detects no device, so give the other machine's arch with --arch. It exits 0 even if cases fail to compile.

examples:
  iree-conformance pack --target rocm --arch gfx942 -o mi300.pack
  iree-conformance pack attention --target cuda --opt-level O0 --opt-level O3 -o attention.pack
  iree-conformance run --pack mi300.pack
"""

import argparse
from pathlib import Path

from conformance.cli import options, run_options
from conformance.corpus.files import require_writable
from conformance.corpus.layout import open_corpus
from conformance.engine.pack import write_pack
from conformance.failures.known import KnownFailures
from conformance.iree.toolchain import toolchain_at
from conformance.model.result import Result
from conformance.process.current import interruptible
from conformance.report.progress import Progress
from conformance.report.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_selection(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the pack to write")
    run_options.add_run_options(parser, executes=False)


def execute(args: argparse.Namespace) -> int:
    corpus = open_corpus(args.corpus)
    configs = run_options.configs_from(args, corpus, detect=False)
    run_options.require_compile_step(configs[0], "there is nothing to pack")
    require_writable(args.output)
    cases = options.selected(args, corpus)
    settings, toolchain = run_options.settings_from(args), toolchain_at(args.iree)
    known, keys = KnownFailures(corpus), {config.name: config.key for config in configs}
    failed: list[bool] = []

    def on_result(result: Result) -> None:
        progress.count(known.judge(result, keys[result.config], ""))
        failed.append(result.status.is_failure)

    with interruptible(), Progress(len(cases) * len(configs)) as progress:
        write_pack(args.output, corpus, cases, configs, settings, toolchain, on_result)
    counts = f"{failed.count(False):,} compiled, {sum(failed):,} failed, {args.output.stat().st_size / 1e6:.1f} MB"
    print(f"{args.output}: {plural(len(cases), 'case')} for {', '.join(keys)}: {counts}")
    return 0
