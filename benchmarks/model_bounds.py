"""Do the bounds of a real model catch errors, and accept a right answer?

Each folder is one that models.py wrote. The errors of injected_errors.py are put into the model's result. Then five
linear layers or convolutions, spread from the first to the last, each lose a hundredth of their terms. In f32, each of
the five also has its result rounded through f16. The right answer comes from the other implementation in
large_bounds.py. With --plain a second golden is made without the short cuts for large tensors, and each cell has both.

    python benchmarks/model_bounds.py DIR/*-float32 [--plain]
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from injected_errors import evaluated, result_trials
from large_bounds import by_another_implementation, ratio_of_bounds, verdict, without_short_cuts
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import weights_of
from conformance.corpus.store import read_stored
from conformance.ir.parsing import parse
from conformance.oracle.blindness import relative_bound
from conformance.oracle.compare import compare

PLACES = 5


class OneWrongProduct(TorchDispatchMode):
    """Counts the products, and lets `compute` compute the product whose number is `at`."""

    def __init__(self, compute=None, at=None):
        super().__init__()
        self.compute, self.at, self.count = compute, at, 0

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        if func._opname in ("mm", "addmm", "convolution"):
            self.count += 1
            if self.count == self.at:
                return self.compute(func, [*args])
        return func(*args, **kwargs or {})


def dropped_terms(func, args):
    place = int(func._opname == "addmm")
    terms = args[place] = args[place].clone()
    terms[:, terms.shape[1] * 99 // 100 :] = 0
    return func(*args)


def through_f16(func, args):
    return func(*args).half().float()


def effect(call, wrong):
    """The root mean square of the first result's error, over that of the result."""
    right = call.outputs[0].values.astype(float)
    return np.linalg.norm(wrong.outputs[0] - right) / np.linalg.norm(right)


def row(folder, with_plain):
    name, dtype, *_ = folder.name.split("-")
    stored = read_stored(Corpus(folder / "corpus"), f"imported/{name}")
    case, golden = min(stored, key=lambda pair: pair[0].id)
    program, inputs = parse(case.mlir, weights=weights_of(golden)), golden.calls[0].inputs
    evaluated(program, inputs, counting := OneWrongProduct())
    places = np.linspace(1, counting.count, PLACES).round()
    kinds = (dropped_terms, through_f16) if dtype == "float32" else (dropped_terms,)
    wrong = [[evaluated(program, inputs, OneWrongProduct(compute, at)) for at in places] for compute in kinds]
    other = by_another_implementation(program, inputs)

    def cells(call):
        caught = [[found for _, found in result_trials(call, call, np.random.default_rng(0))]]
        caught += [[compare(call, *each) is not None for each in results] for results in wrong]
        counts = [f"{sum(found)} of {len(found)}" for found in caught] + [""] * (2 - len(kinds))
        missed = [effect(call, each) for results in wrong for each in results if not compare(call, *each)]
        return (
            f"{relative_bound(call.outputs[0]):.1e}",
            *counts,
            f"{max(missed):.1e}" if missed else "",
            verdict(call, other),
        )

    goldens = [golden, without_short_cuts(case, golden)] if with_plain else [golden]
    columns = map(" / ".join, zip(*(cells(each.calls[0]) for each in goldens), strict=True))
    return [folder.name, *columns, *([ratio_of_bounds(*goldens)] if with_plain else [])]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--plain", action="store_true")
    args = parser.parse_args()
    torch.set_num_threads(1)
    heads = ["model", "median bound over root mean square", "errors in the result", "dropped terms", "through f16"]
    heads += ["largest effect of a miss", "a right answer, share of the bound", *["ratio of the bounds"] * args.plain]
    print("|", " | ".join(heads), "|\n|" + " --- |" * len(heads))
    for folder in args.folders:
        print("|", " | ".join(row(folder, args.plain)), "|", flush=True)


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        main()
