"""Write cases for iree-compile and iree-run-module alone, in the layout of iree-test-suites' onnx_ops.

Each case gets a folder with model.mlir, its tensors and run_module_io_flags.txt. Beside them is a target config with
the target's flags and its known failures. The checks that this layout can't express are listed at the end.

examples:
  iree-conformance export regressions -o exported
  iree-conformance export --op softmax --target rocm --arch gfx1100 -o iree-test-suites/onnx_ops/torch
"""

import argparse
from pathlib import Path

from msgspec.structs import replace

from conformance.cli import run_options
from conformance.cli.options import add_filters, add_selectors, selected, warn
from conformance.corpus.files import require_writable
from conformance.corpus.layout import open_corpus
from conformance.engine.runner import Runner
from conformance.model.errors import InputError
from conformance.process.current import interruptible
from conformance.triage.suite_export import export_cases

_IDS_SHOWN = 3


def configure(parser: argparse.ArgumentParser) -> None:
    add_selectors(parser)
    add_filters(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="write the tests there")
    parser.add_argument("-v", "--verbose", action="store_true", help="name every case that loses a check")
    run_options.add_target(parser, emulates=False)
    run_options.add_settings(parser)


def execute(args: argparse.Namespace) -> int:
    corpus = open_corpus(args.corpus)
    config = run_options.config_from(args, corpus)
    if config.frontend or not config.compiles:
        raise InputError(f"that layout has one step before execution, iree-compile, so it can't hold '{config.name}'")
    cases = selected(args, corpus)
    require_writable(args.output / "config.json")
    settings = replace(run_options.settings_from(args), batch=False)
    with interruptible(), Runner(config, settings, run_options.toolchain_from(args)) as runner:
        export = export_cases(corpus, cases, args.output, runner)
    warn(export.warnings)
    listed = export.config
    expected = len(listed.expected_compile_failures) + len(listed.expected_run_failures)
    skipped = len(listed.skip_compile_tests) + len(listed.skip_run_tests)
    print(f"{args.output}: {export.tests:,} tests from {len(cases):,} cases")
    print(f"{export.file}: {expected:,} expected failures, {skipped:,} skipped")
    print("\nWhat this layout can't express:")
    print("  every case: arguments are not read back, so one that is overwritten goes unseen")
    print("  every case: floats have one threshold for each type, not a bound for each element")
    for gap, ids in sorted(export.gaps.items()):
        shown = ids if args.verbose else ids[:_IDS_SHOWN]
        more = f" and {len(ids) - len(shown):,} more (-v)" * (len(shown) < len(ids))
        print(f"  {len(ids):,} case{'s' * (len(ids) != 1)}: {gap}\n    {', '.join(shown)}{more}")
    return 0
