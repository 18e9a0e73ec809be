"""Render the JSON results of one run, or of several side by side, as HTML, JUnit XML or Markdown.

With no file to write, it prints each run's summary. The exit status is 0 whatever the results are.

examples:
  iree-conformance report results.json --html report.html
  iree-conformance report cpu.json rocm.json --html report.html --markdown "$GITHUB_STEP_SUMMARY"
"""

import argparse
from pathlib import Path

from conformance.cli.output import FORMATS, add_reports, check_reports, write_reports
from conformance.cli.run_options import wants_colour
from conformance.report.json_file import read_report
from conformance.report.summary import summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="JSON", help="written by run --json")
    parser.add_argument("-v", "--verbose", action="store_true", help="show every known failure and every id")
    add_reports(parser)


def execute(args: argparse.Namespace) -> int:
    runs = {str(path): read_report(path) for path in args.files}
    check_reports(args, *args.files)
    write_reports(args, runs)
    if not any(getattr(args, name) for name in FORMATS):
        print("\n\n".join(summary(report, args.verbose, wants_colour()) for report in runs.values()))
    return 0
