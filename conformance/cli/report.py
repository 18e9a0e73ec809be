"""Render the JSON results of one run, or of several side by side, as HTML, JUnit XML or Markdown.

If no file to write is named, each run's summary is printed. The exit status is 0 whatever the results are.

examples:
  iree-conformance report results.json --html report.html
  iree-conformance report cpu.json rocm.json --html report.html --markdown "$GITHUB_STEP_SUMMARY"
"""

import argparse
from pathlib import Path

from conformance.cli import output
from conformance.report.json_file import read_report
from conformance.report.summary import summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="JSON", help="the results that `run --json` wrote")
    output.add_reports(parser, json=False)


def execute(args: argparse.Namespace) -> int:
    runs = {str(path): read_report(path) for path in args.files}
    output.check_reports(args, *args.files)
    output.write_reports(args, runs)
    if not any(getattr(args, name) for name in output.REPORT_FORMATS):
        print("\n\n".join(summary(report, args.verbose, output.wants_colour()) for report in runs.values()))
    return 0
