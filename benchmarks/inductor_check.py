"""Holds the bounds against an independent compiler: runs a seeded sample of cases on Inductor, and lists mismatches.

Each mismatch is either Inductor's bug or a false alarm of the bounds, which takes a look at the case to tell. The
sample has one variant of a function at most until every function has had its turn, and only cases with a bound, since
an exact comparison says nothing about bounds.

    python benchmarks/inductor_check.py --cases 320
"""

import argparse
import collections
import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from conformance.corpus.goldens import Goldens
from conformance.corpus.layout import open_corpus
from conformance.corpus.selection import select
from conformance.engine.runner import Runner
from conformance.model.case import Case
from conformance.model.golden import Golden
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings


def in_turns(cases: list[Case], seed: int) -> Iterator[Case]:
    random.Random(seed).shuffle(cases)
    groups = collections.defaultdict(list)
    for case in cases:
        groups[case.group].append(case)
    return (case for turn in itertools.zip_longest(*groups.values()) for case in turn if case)


def has_bound(golden: Golden) -> bool:
    tensors = (expected for call in golden.calls for expected in (*call.outputs, *call.writes.values()))
    return any(expected.bound is not None and expected.bound.any() for expected in tensors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("selectors", nargs="*")
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--cases", type=int, default=320)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--lines", type=int, default=120, help="leave out longer graphs, which take minutes")
    parser.add_argument("-j", "--jobs", type=int, default=1)
    args = parser.parse_args()

    corpus = open_corpus(args.corpus)
    goldens = Goldens(corpus)
    short = [
        case
        for case in select(corpus, args.selectors)
        if not case.export_error and case.function.count("\n") <= args.lines
    ]
    bounded = (case for case in in_turns(short, args.seed) if has_bound(goldens(case)))
    sample = list(itertools.islice(bounded, args.cases))
    counts: collections.Counter[str] = collections.Counter()
    with Runner(make_config("inductor"), Settings(jobs=args.jobs, timeout=600)) as runner:
        if reason := runner.setup().no_device:
            raise SystemExit(reason)
        for outcome in runner.run(sample, goldens):
            result = outcome.result
            counts[result.status.value] += 1
            print(f"{result.status.value:10} {result.id}  {result.message}".rstrip(), flush=True)
    print(f"{len(sample)} cases of {len({case.group for case in sample})} functions: {dict(counts)}")


if __name__ == "__main__":
    main()
