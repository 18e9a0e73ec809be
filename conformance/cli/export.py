"""Write cases as tests that need only iree-compile and iree-run-module, in the layout of iree-test-suites' onnx_ops.

Each case gets a folder with model.mlir, its tensors and run_module_io_flags.txt. A config file beside the folders
has the target's flags and its known failures. The checks that this layout can't express are printed at the end.

examples:
  iree-conformance export regressions -o exported
  iree-conformance export --op softmax --target rocm --arch gfx1100 -o iree-test-suites/onnx_ops/torch
"""

import argparse
from pathlib import Path

from conformance.cli import options, output, run_options
from conformance.corpus.files import require_writable
from conformance.corpus.layout import open_corpus
from conformance.engine.runner import Runner
from conformance.iree.toolchain import toolchain_at
from conformance.model.errors import InputError
from conformance.process.current import interruptible
from conformance.report.wording import plural
from conformance.triage.suite_export import export_cases

_IDS_SHOWN = 3


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_selection(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="write the tests there")
    parser.add_argument("-v", "--verbose", action="store_true", help="name every case that loses a check")
    run_options.add_run_options(parser, emulates=False)


def execute(args: argparse.Namespace) -> int:
    corpus = open_corpus(args.corpus)
    config = run_options.config_from(args, corpus)
    if config.frontend or not config.compiles:
        raise InputError(f"iree-test-suites builds with iree-compile alone, so its layout can't hold '{config.name}'")
    cases = options.selected(args, corpus)
    require_writable(args.output / "config.json")
    settings = run_options.settings_from(args, batch=False)
    with interruptible(), Runner(config, settings, toolchain_at(args.iree)) as runner:
        export = export_cases(corpus, cases, args.output, runner)
    output.warn(*export.warnings)
    expected = len(export.config.expected_compile_failures) + len(export.config.expected_run_failures)
    skipped = len(export.config.skip_compile_tests) + len(export.config.skip_run_tests)
    print(f"{args.output}: {export.tests:,} tests from {len(cases):,} cases")
    print(f"{export.file}: {expected:,} expected failures, {skipped:,} skipped")
    print("\nWhat this layout can't express:")
    print("  every case: arguments are not read back, so an argument that is wrongly overwritten goes unnoticed")
    print("  every case: floats have one threshold for each type, not a bound for each element")
    for gap, ids in sorted(export.gaps.items()):
        shown = ids if args.verbose else ids[:_IDS_SHOWN]
        more = f" and {len(ids) - len(shown):,} more (-v)" if len(shown) < len(ids) else ""
        print(f"  {plural(len(ids), 'case')}: {gap}\n    {', '.join(shown)}{more}")
    return 0
