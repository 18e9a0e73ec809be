"""Compare two runs: list the cases that broke, were fixed or fail in another way, and the kernels that changed.

The runs may be of two releases or of two targets. A known failure counts like any other failure.

example:
  iree-conformance run --iree ~/iree-3.13 --json old.json
  iree-conformance run --json new.json
  iree-conformance diff old.json new.json

exit status:
  0  nothing broke, and B checked everything that A checked
  1  a case that did not fail in A fails in B, or a case that gave an error in A gives a wrong result in B
  2  bad usage or bad input, or the runs share no case
  3  nothing broke, but B lacks a case of A or did not execute it, or either run stopped early
"""

import argparse
from pathlib import Path

from conformance.cli.output import wants_colour
from conformance.model.errors import InputError
from conformance.report.diff import compare, describe, pair_up
from conformance.report.grouping import columns
from conformance.report.json_file import read_report
from conformance.report.wording import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("before", type=Path, metavar="A.json", help="the results of the older run, or of the baseline")
    add("after", type=Path, metavar="B.json", help="the results of the newer run")
    add("-v", "--verbose", action="store_true", help="show every id and kernel, and what only one run executed")


def execute(args: argparse.Namespace) -> int:
    first = read_report(args.before)
    second = first if args.after == args.before else read_report(args.after)
    both = columns({str(args.before): first, str(args.after): second})
    before, after = ([column for column in both if column.report is report] for report in (first, second))
    pairs = pair_up(before, after)
    comparisons = [compare(*pair) for pair in pairs]
    if not any(comparison.same or comparison.differences for comparison in comparisons):
        raise InputError(f"{args.before} and {args.after} share no case")
    paired = {column.label for pair in pairs for column in pair}
    alone = [f"{each.label} is in one run only, and was not compared" for each in both if each.label not in paired]
    print("\n\n".join([*alone, *(describe(comparison, args.verbose, wants_colour()) for comparison in comparisons)]))
    gaps = [gap for comparison in comparisons for gap in comparison.gaps]
    gaps += [f"{args.after} lacks {column.label}" for column in before if column.label not in paired]
    if gaps:
        print(printable(f"NOT CHECKED in full: {'; '.join(dict.fromkeys(gaps))}"))
    return 1 if any(comparison.broke for comparison in comparisons) else 3 if gaps else 0
