"""How often does the MLIR interpreter agree with the Python source of a case?

The goldens hold the results of the source. If regen stored a case as an export error because the two differed, that
case counts against the interpreter, even if the export is what is wrong.

    python benchmarks/interpreter.py [SELECT...]
"""

import sys
from collections import Counter

import torch

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import read_stored
from conformance.export.exporter import quietly
from conformance.ir.parsing import parse
from conformance.model.tensor import identical
from conformance.oracle.compare import compare
from conformance.reference.goldens import with_values
from conformance.reference.interpreter import evaluate


def agreement(case, golden):
    if golden is None:
        return "differs" if "disagrees with its source" in case.export_error else None
    program, golden = parse(case.mlir), with_values(case, golden)
    pairs = [(call, evaluate(program, call.inputs)) for call in golden.calls]
    if any(compare(call, *outcome) for call, outcome in pairs):
        return "differs"
    stored = [(e.values, got) for call, outcome in pairs for e, got in zip(call.outputs, outcome.outputs, strict=True)]
    stored += [(e.values, outcome.arguments[n]) for call, outcome in pairs for n, e in call.writes.items()]
    return "bit for bit" if all(identical(*pair) for pair in stored) else "within rounding"


def main():
    torch.set_num_threads(1)
    corpus = builtin_corpus()
    cases = set(select(corpus, sys.argv[1:]))
    counts = Counter()
    for group in sorted({case.group for case in cases}):
        for case, golden in read_stored(corpus, group):
            with quietly():
                verdict = case in cases and agreement(case, golden)
            if verdict:
                counts[verdict] += 1
            if verdict == "differs":
                print(f"differs: {case.id}")
    for verdict, count in counts.most_common():
        print(f"{verdict}: {count:,} of {counts.total():,} ({count / counts.total():.2%})")


if __name__ == "__main__":
    main()
