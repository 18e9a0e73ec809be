"""How wide is the bound of a long f32 sum?

It should accept the error of a sum in one accumulator, and catch a sum that drops a hundredth of its terms.

    python benchmarks/long_sums.py [--powers 16 20 24]
"""

import argparse

import numpy as np
import torch

from conformance import Graph
from conformance.oracle.compare import compare
from conformance.sources.generate import generate

PROGRAMS = {
    "sum of `rand`": lambda n: Graph(torch.sum, torch.rand(n)),
    "sum of `randn`": lambda n: Graph(torch.sum, torch.randn(n)),
    "mean of ones": lambda n: Graph(torch.mean, torch.ones(n)),
    "sum of 0.1s": lambda n: Graph(torch.sum, torch.full((n,), 0.1)),
    "matmul of `rand`": lambda n: Graph(torch.matmul, torch.rand(1, n), torch.rand(n, 1)),
}


def cell(name, length):
    (call,) = generate("benchmark/sum", lambda: PROGRAMS[name](length), "").golden.calls
    (expected,) = call.outputs
    terms = np.prod([operand.ravel() for operand in call.inputs], axis=0)
    divisor = length if "mean" in name else 1
    right = terms.sum(dtype=np.float64) / divisor
    bound = (expected.alternatives or expected).bound.item()

    def passes(total):
        return compare(call, [np.full_like(expected.values, total / divisor)], call.inputs) is None

    running, dropped = np.cumsum(terms)[-1], terms[: -length // 100].sum(dtype=np.float64)
    sizes = (abs(error / right) * 100 for error in (running / divisor - right, bound))
    marks = ", FALSE ALARM" * (not passes(running)) + ", missed" * passes(dropped)
    return " / ".join(f"{size:.2g}%" for size in sizes) + marks


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--powers", type=int, nargs="+", default=[18, 20, 22, 24], help="the lengths, as powers of 2")
    powers = parser.parse_args().powers
    print("| error / bound |", " | ".join(f"2^{power}" for power in powers), "|\n| --- |" + " ---: |" * len(powers))
    for name in PROGRAMS:
        print(f"| {name} |", " | ".join(cell(name, 2**power) for power in powers), "|", flush=True)


if __name__ == "__main__":
    main()
