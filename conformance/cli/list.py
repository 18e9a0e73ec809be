"""Print the ids of the selected cases.

examples:
  iree-conformance list regressions
  iree-conformance list --op softmax --dtype bf16 --json
"""

import argparse
import json

from conformance.cli import options
from conformance.corpus.layout import open_corpus


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_selection(parser)
    parser.add_argument("--json", action="store_true", help="print an array of objects with id, ops and dtypes")


def execute(args: argparse.Namespace) -> int:
    cases = options.selected(args, open_corpus(args.corpus))
    if args.json:
        rows = (json.dumps({"id": case.id, "ops": case.ops, "dtypes": [*map(str, case.dtypes)]}) for case in cases)
        print("[\n  " + ",\n  ".join(rows) + "\n]")
    else:
        print("\n".join(case.id for case in cases))
    return 0
