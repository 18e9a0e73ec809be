"""How many injected errors does the comparison catch?

Most errors are put into the largest float result of a case's first call, and the other results stay as eager gave them.
An error in a sum is put into the graph's first sum, mean, matmul or convolution while eager evaluates it. An error
counts only if it changes a result. A product of whole numbers also gets two finer errors. These count even if rounding
to the result's type hides them, but not if a ReLU hides them. This needs torch, but not IREE.

    python benchmarks/injected_errors.py [SELECT...] [--misses]
"""

import argparse
import contextlib
import re
import warnings
from collections import Counter

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map, tree_map_only

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import read_stored
from conformance.ir.parsing import parse
from conformance.model.case import Observed
from conformance.model.tensor import type_of
from conformance.oracle.blindness import blind_spot
from conformance.oracle.compare import compare
from conformance.reference.exact import CONTRACTIONS
from conformance.reference.goldens import with_values
from conformance.reference.interpreter import trace
from conformance.reference.operators import SummingInF32
from conformance.reference.tensors import to_numpy

TILE = 16
TOTALS = ("all", "all, less the cases that are marked as proving little")
SUMMING = re.compile(r"aten\.(sum|mean|mm|bmm|addmm|baddbmm|mv|addmv|dot|matmul|linear|einsum|convolution\w*)\b")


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


def dropped_tile(values, random):
    """One tile of the last two axes is never written."""
    starts = [random.integers(-(-size // TILE)) * TILE for size in values.shape[-2:]]
    values[(*map(random.integers, values.shape[:-2]), *(slice(start, start + TILE) for start in starts), ...)] = 0
    return values


def dropped_tail(values, _):
    """The last tile of each row is never written. If a row has only one tile, just its last element is dropped."""
    rows = np.atleast_1d(values)
    rows[..., (rows.shape[-1] - 1) // TILE * TILE or -1 :] = 0
    return values


RESULT_ERRORS = {
    "one element off by 10% of the scale": one_element,
    "zeros": lambda values, _: np.zeros_like(values),
    "a shifted row": shifted_row,
    "swapped heads": swapped_heads,
    "one NaN": one_nan,
    "a scale of 1.05": lambda values, _: values * 1.05,
    "f32 rounded through f16": lambda values, _: values.astype(np.float16),
    "a dropped tile of the result": dropped_tile,
    "a dropped tail of the result": dropped_tail,
}
# Each gives the index of the first dropped term, from the highest index at which the dropped terms still fit.
SUM_ERRORS = {
    "a dropped tile of a sum": lambda last, random: random.integers(last + 1),
    "a dropped tail of a sum": lambda last, _: last,
}
EXACT_ERRORS = ("one dropped term in one element", "two swapped slices of one operand")


class DropTerms(TorchDispatchMode):
    """Drops a hundredth of the first sum's terms, rounded up, along its last reduced axis or a convolution's rows."""

    def __init__(self, start, random):
        super().__init__()
        self.start, self.random, self.done = start, random, False

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        args, reduces = list(args), func._opname in ("sum", "mean")
        place = int(func._opname in ("addmm", "addmv", "baddbmm"))
        if not self.done and SUMMING.match(str(func)) and args[place].is_floating_point() and args[place].numel():
            terms = args[place] = args[place].clone()
            axis = args[1][-1] if reduces and len(args) > 1 and args[1] else -1
            length = torch.atleast_1d(terms).shape[axis]
            count = -(-length // 100)
            torch.atleast_1d(terms).narrow(axis, int(self.start(length - count, self.random)), count).fill_(0)
            self.done = True
        return func(*args, **(kwargs or {}))


class ChangeFirstProduct(TorchDispatchMode):
    """Computes the first product in f32 with a changed first operand, and rounds the result to the product's type."""

    def __init__(self, random):
        super().__init__()
        self.random, self.done, self.changed = random, False, False

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        if self.done or func._opname not in CONTRACTIONS:
            return func(*args, **(kwargs or {}))
        self.done, place = True, int(func._opname in ("addmm", "baddbmm"))
        dtype = args[place].dtype
        args = [x.float() if isinstance(x, torch.Tensor) else x for x in args]
        args[place] = self.changed_operand(operand := args[place].contiguous())
        wrong, args[place] = func(*args, **(kwargs or {})), operand
        result = tree_map(self.merged, func(*args, **(kwargs or {})), wrong)
        return tree_map_only(torch.Tensor, lambda tensor: tensor.to(dtype), result)

    def merged(self, right, wrong):
        self.changed |= right is not None and not torch.equal(right, wrong)
        return wrong


class DropOneTerm(ChangeFirstProduct):
    def changed_operand(self, operand):
        return operand.flatten().index_fill(0, torch.tensor(self.random.integers(operand.numel())), 0).view_as(operand)

    def merged(self, right, wrong):
        """Takes just one element from the wrong result, so that only this element loses the term."""
        if right is not None and not self.changed and len(places := (right != wrong).nonzero()):
            self.changed, at = True, tuple(places[self.random.integers(len(places))])
            right[at] = wrong[at]
        return right


class SwapSlices(ChangeFirstProduct):
    def changed_operand(self, operand):
        axis = self.random.choice([axis for axis, size in enumerate(operand.shape) if size > 1])
        order = np.arange(operand.shape[axis])
        pair = self.random.choice(order, 2, replace=False)
        order[pair] = pair[::-1]
        return operand.index_select(int(axis), torch.from_numpy(order))


def result_trials(call, whole, random):
    """Yields the name of each error that changes the result, and whether it was caught.

    `whole` is the same call with values in the place of any digests.
    """
    results = [expected.values for expected in whole.outputs]
    results += [whole.writes[n].values if n in whole.writes else array for n, array in enumerate(call.inputs)]
    count = len(call.outputs)
    assert compare(call, results[:count], results[count:]) is None
    produced = [*range(count), *(count + n for n in call.writes)]
    floats = [n for n in produced if type_of(results[n]).dtype.is_float and results[n].size]
    if not floats:
        return
    target = max(floats, key=lambda n: results[n].size)
    right = results[target]
    for name, inject in RESULT_ERRORS.items():
        if name.startswith("f32") and right.dtype != np.float32:
            continue
        wrong = np.asarray(inject(right.astype(np.float64), random)).astype(right.dtype)
        if not np.array_equal(wrong.astype(np.float64), right.astype(np.float64), equal_nan=True):
            changed = [*results[:target], wrong, *results[target + 1 :]]
            yield name, compare(call, changed[:count], changed[count:]) is not None


def has_whole_numbers(call):
    return any(recipe.distribution == "integers" for recipe in call.recipes.values())


def evaluated(program, inputs, mode):
    """`evaluate` would first try a large op on the meta device, and the mode would spend its error there."""
    with mode:
        values = trace(program, inputs, keep=())
    return Observed(*([to_numpy(values[each.id]) for each in part] for part in (program.results, program.arguments)))


def evaluate_under(mode, program, call):
    """Some CPUs sum 16-bit products in 16 bits, which an exact golden does not allow."""
    with SummingInF32() if has_whole_numbers(call) else contextlib.nullcontext():
        return evaluated(program, call.inputs, mode)


def differ(one, other):
    pairs = zip((*one.outputs, *one.arguments), (*other.outputs, *other.arguments), strict=True)
    return not all(np.array_equal(a.astype(complex), b.astype(complex), equal_nan=True) for a, b in pairs)


def sum_trials(case, call, random):
    if not SUMMING.search(case.function):
        return
    program = parse(case.mlir)
    right = evaluate_under(contextlib.nullcontext(), program, call)
    if compare(call, *right):  # eager's own result fails, so every error would count as caught
        return
    for name, start in SUM_ERRORS.items():
        wrong = evaluate_under(DropTerms(start, random), program, call)
        if differ(wrong, right):
            yield name, compare(call, *wrong) is not None
    if has_whole_numbers(call):
        for name, injector in zip(EXACT_ERRORS, (DropOneTerm, SwapSlices), strict=True):
            wrong = evaluate_under(mode := injector(random), program, call)
            if differ(wrong, right) or (mode.changed and "aten.relu" not in case.ops):
                yield name, compare(call, *wrong) is not None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("selectors", nargs="*", metavar="SELECT")
    parser.add_argument("--misses", action="store_true", help="list each error that was not caught")
    args = parser.parse_args()
    corpus, random = builtin_corpus(), np.random.default_rng(0)
    cases = set(select(corpus, args.selectors))
    injected, caught = Counter(), Counter()
    for group in sorted({case.group for case in cases}):
        for case, golden in read_stored(corpus, group):
            if not golden or case not in cases:
                continue
            totals = TOTALS[:1] if blind_spot(golden.calls) else TOTALS
            call, whole = golden.calls[0], with_values(case, golden).calls[0]
            for name, found in [*result_trials(call, whole, random), *sum_trials(case, call, random)]:
                injected.update([name, *totals])
                caught.update([name, *totals] * found)
                if args.misses and not found:
                    print(f"missed: {case.id}: {name}" + " (proves little)" * (totals != TOTALS))
    print("| error | injected | caught |\n| --- | ---: | ---: |")
    for name in [*RESULT_ERRORS, *SUM_ERRORS, *EXACT_ERRORS, *TOTALS]:
        if injected[name]:
            print(f"| {name} | {injected[name]:,} | {caught[name] / injected[name]:.2%} |")


if __name__ == "__main__":
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        main()
