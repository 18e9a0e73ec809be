"""How many injected faults does the comparison catch?

Each fault is put into the largest float result of a case's first call, which is otherwise eager's own. It counts if
it changes that result. Needs neither torch nor IREE.

    python benchmarks/faults.py [SELECT...] [--misses]
"""

import argparse
from collections import Counter

import numpy as np

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import read_stored
from conformance.model.arrays import type_of
from conformance.oracle.compare import compare


def one_element(values, random):
    """The scale is the root mean square, which is a harder test than the largest value."""
    finite = np.flatnonzero(np.isfinite(values))
    if finite.size:
        scale = np.sqrt(np.mean(np.square(values.flat[finite])))
        values.flat[random.choice(finite)] += 0.1 * scale * random.choice((-1, 1))
    return values


def shifted_row(values, random):
    if values.ndim:
        row = tuple(random.integers(size) for size in values.shape[:-1])
        values[row] = np.roll(values[row], 1)
    return values


def swapped_heads(values, random):
    if values.ndim >= 3 and values.shape[-3] > 1:
        heads = random.choice(values.shape[-3], 2, replace=False)
        values[..., heads, :, :] = values[..., heads[::-1], :, :]
    return values


def one_nan(values, random):
    values.flat[random.integers(values.size)] = np.nan
    return values


FAULTS = {
    "one element off by 10% of the scale": one_element,
    "zeros": lambda values, _: np.zeros_like(values),
    "a shifted row": shifted_row,
    "swapped heads": swapped_heads,
    "one NaN": one_nan,
    "a scale of 1.05": lambda values, _: values * 1.05,
    "f32 rounded through f16": lambda values, _: values.astype(np.float16),
}


def trials(call, random):
    """The name of each fault that changes the result, and whether it was caught."""
    results = [expected.values for expected in call.outputs]
    results += [call.writes[n].values if n in call.writes else array for n, array in enumerate(call.inputs)]
    count = len(call.outputs)
    assert compare(call, results[:count], results[count:]) is None
    produced = [*range(count), *(count + n for n in call.writes)]
    floats = [n for n in produced if type_of(results[n]).dtype.is_float and results[n].size]
    if not floats:
        return
    target = max(floats, key=lambda n: results[n].size)
    right = results[target]
    for name, inject in FAULTS.items():
        if name.startswith("f32") and right.dtype != np.float32:
            continue
        wrong = np.asarray(inject(right.astype(np.float64), random)).astype(right.dtype)
        if not np.array_equal(wrong.astype(np.float64), right.astype(np.float64), equal_nan=True):
            faulty = [*results[:target], wrong, *results[target + 1 :]]
            yield name, compare(call, faulty[:count], faulty[count:]) is not None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("selectors", nargs="*", metavar="SELECT")
    parser.add_argument("--misses", action="store_true", help="list each fault that was not caught")
    args = parser.parse_args()
    corpus, random = builtin_corpus(), np.random.default_rng(0)
    cases = set(select(corpus, args.selectors))
    injected, caught = Counter(), Counter()
    for group in sorted({case.group for case in cases}):
        for case, golden in read_stored(corpus, group):
            for name, found in trials(golden.calls[0], random) if golden and case in cases else ():
                injected.update([name, "all"])
                caught.update([name, "all"] * found)
                if args.misses and not found:
                    print(f"missed: {case.id}: {name}")
    print("| fault | injected | caught |\n| --- | ---: | ---: |")
    for name in [*FAULTS, "all"]:
        if injected[name]:
            print(f"| {name} | {injected[name]:,} | {caught[name] / injected[name]:.2%} |")


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        main()
