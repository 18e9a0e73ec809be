"""Structured ops against plain loops in Python, and what their declared types allow."""

import itertools
import math
import random

import ml_dtypes
import numpy as np
import pytest

from conformance.ir.decompositions import linalg
from conformance.ir.parsing import parse
from conformance.ir.program import ProgramError, every_op
from conformance.oracle.compare import compare
from conformance.reference.goldens import reference_call
from conformance.reference.undefined import NoGolden
from tests.ir.decompositions.snippets import function, generic, results, tensor

MULTIPLY_ADD = "%p = arith.mulf %x0, %x1 : f32\n%y0 = arith.addf %x2, %p : f32"
BODIES = [
    (MULTIPLY_ADD, lambda a, b, out, _: out + a * b),
    ("%n = arith.negf %x0 : f32\n%y0 = math.fma %x1, %n, %x2 : f32", lambda a, b, out, _: out - a * b),
    ("%p = arith.subf %x0, %x1 : f32\n%y0 = arith.addf %p, %x2 : f32", lambda a, b, out, _: out + a - b),
    ("%p = arith.mulf %x0, %x1 : f32\n%y0 = arith.maximumf %p, %x2 : f32", lambda a, b, out, _: max(out, a * b)),
    ("%c = arith.cmpf olt, %x0, %x2 : f32\n%y0 = arith.select %c, %x0, %x2 : f32", lambda a, b, out, _: min(a, out)),
    (
        "%c = arith.cmpf oeq, %x0, %x1 : f32\n%y0 = arith.select %c, %x1, %x2 : f32",
        lambda a, b, out, _: b if a == b else out,
    ),
    ("%p = arith.subf %x0, %x2 : f32\n%y0 = math.absf %p : f32", lambda a, b, out, _: abs(a - out)),
    (
        """%i = linalg.index 0 : index
        %n = arith.index_cast %i : index to i32
        %f = arith.sitofp %n : i32 to f32
        %g = arith.addf %f, %x1 : f32
        %p = arith.mulf %x0, %g : f32
        %y0 = arith.addf %x2, %p : f32""",
        lambda a, b, out, point: out + a * (point[0] + b),
    ),
]


def indices(map, point):
    text = map.replace("floordiv", "//").replace("mod", "%")
    return tuple(eval(f"[{text}]", {f"d{n}": each for n, each in enumerate(point)}))


def by_loops(sizes, maps, step, seed, dtype="f4"):
    """Small whole numbers for each operand, and what the loops make of the last."""
    points, draw = [*itertools.product(*map(range, sizes))], np.random.default_rng(seed)
    shapes = [[max(each) + 1 for each in zip(*(indices(m, point) for point in points), strict=True)] for m in maps]
    arrays = [draw.integers(-3, 4, shape).astype(dtype) for shape in shapes]
    out = arrays[-1].copy()
    for point in points:
        places = [indices(each, point) for each in maps]
        out[places[-1]] = step(*(array[at] for array, at in zip([*arrays[:-1], out], places, strict=True)), point)
    return arrays, out


def random_nest(draw):
    sizes = [draw.choice([1, 2, 3, 3]) for _ in range(draw.randint(1, 5))]
    kinds = [draw.choice("ppr") for _ in sizes]
    loops = [f"d{n}" for n in range(len(sizes))]
    out = [loop for loop, kind in zip(loops, kinds, strict=True) if kind == "p"]
    second = [loop for loop in loops if loop not in out or draw.random() < 0.4]
    first, unused = [], draw.sample(loops, len(loops))
    while unused:
        a, b = unused.pop(), unused[-1] if unused else loops[0]
        forms = [a, a, f"{a} * 2 + 1", f"{a} + {b}", f"{a} * 2 + {b} * 3", f"{a} - {b} + 2", f"2 - {a}", "1"]
        first.append(draw.choice([*forms, f"{a} floordiv 2", f"({a} + {b}) mod 2"]))
        if b in first[-1] and unused and draw.random() < 0.8:
            unused.pop()
    maps = [first, draw.sample(second, len(second)), draw.sample(out, len(out)) + ["0"] * (draw.random() < 0.2)]
    return sizes, kinds, [", ".join(each) for each in maps]


@pytest.mark.parametrize("seed", range(8))
def test_any_maps_and_bodies_give_what_loops_give(seed, monkeypatch):
    draw = random.Random(seed)
    if seed % 2:  # so that these sizes are cut into chunks
        monkeypatch.setattr(linalg, "_MAX_AT_ONCE", 4)
    for number in range(24):
        (sizes, kinds, maps), (body, step) = random_nest(draw), draw.choice(BODIES + BODIES[:1] * 3)
        arrays, expected = by_loops(sizes, maps, step, number)
        mlir = generic(arrays, maps, kinds, body, dynamic=draw.random() < 0.4)
        assert np.array_equal(results(mlir, *arrays)[0], expected), mlir


PRODUCTS = {
    "transposed matmul": ("bmm", "ppr", ["d2, d0", "d1, d2", "d1, d0"]),
    "packed matmul": ("bmm", "pprppr", ["d0, d2, d3, d5", "d1, d2, d4, d5", "d0, d1, d3, d4"]),
    "strided 1x1": ("bmm", "ppr", ["d0 * 2, d2", "d2, d1", "d0, d1"]),
    "channels last": (
        "convolution",
        "pppprrr",
        ["d0, d1 * 2 + d4, d2 + d5 * 2, d6", "d4, d5, d6, d3", "d0, d1, d2, d3"],
    ),
    "filter first": ("convolution", "pprr", ["d1, d2, d3", "d2, d0 + d3", "d1, d0"]),
    "grouped": ("convolution", "pppprr", ["d0, d3 + d5, d1, d4", "d1, d2, d5, d4", "d0, d3, d1, d2"]),
    "depthwise": ("convolution", "ppr", ["d0 + d2, d1", "d2, d1", "d0, d1"]),
    "weight gradient": ("convolution", "ppprr", ["d3, d1 + d4 * 2, d2", "d3, d4, d0", "d0, d1, d2"]),
    "flipped filter": ("convolution", "pprr", ["d0 + d2, d3", "1 - d2, d1, d3", "d2", "d0, d1"]),
    "backward window": ("convolution", "pr", ["d0 - d1 + 2", "d1", "d0"]),
}


@pytest.mark.parametrize("name", PRODUCTS)
@pytest.mark.parametrize(("narrow", "wide", "extend"), [("f2", "f4", "extf"), ("i1", "i4", "extsi")])
def test_a_contraction_is_pytorchs_own_op_and_exact(name, narrow, wide, extend):
    op, kinds, maps = PRODUCTS[name]
    sizes = [3, 3, 2, 2, 3, 2, 2][: len(kinds)]
    arrays, expected = by_loops(sizes, maps, lambda a, b, *rest: rest[-2] + a * b, 0, wide)
    arrays = [*(array.astype(narrow) for array in arrays[:-1]), arrays[-1]]
    small, large, kind = ("f16", "f32", "f") if wide == "f4" else ("i8", "i32", "i")
    body = f"""%u = arith.{extend} %x0 : {small} to {large}
        %v = arith.{extend} %x1 : {small} to {large}
        %p = arith.mul{kind} %u, %v : {large}
        %y0 = arith.add{kind} %p, %x{len(arrays) - 1} : {large}"""
    program = parse(generic(arrays, maps, kinds, body))
    call = reference_call(program, arrays)
    assert op in {each.stem for each in program.ops} and call.is_exact
    assert np.array_equal(call.outputs[0].values, expected)


@pytest.mark.parametrize("body", [body for body, _ in BODIES[:6]])
def test_no_tensor_is_as_large_as_the_iteration_space(body):
    arrays = [np.empty(shape, "f4") for shape in ((1024, 1026, 8), (3, 8), (1024, 1024, 8))]
    pooled = generic(arrays, ["d0, d1 + d3, d2", "d3, d2", "d0, d1, d2"], "pppr", body)
    squares = [np.empty((1024, 1024), "f4")] * 3
    for mlir, limit in (
        (pooled, arrays[0].size),
        (generic(squares, ["d0, d2", "d2, d1", "d0, d1"], "ppr", body), 2**21),
    ):
        shapes = [value.shape for op in every_op(parse(mlir)) for value in op.results if value.shape]
        assert max(math.prod(size or 2 for size in shape) for shape in shapes) <= limit


@pytest.mark.parametrize("maximum", ["arith.maximumf %x0, %x1", "arith.select %c, %x0, %x1"])
@pytest.mark.parametrize(("predicate", "at"), [("ogt", 1), ("oge", 3)])
def test_argmax_keeps_the_order_of_ties_and_of_nan(maximum, predicate, at):
    rows = np.array([[1, 5, 2, 5, 0, 1], [1, 2, math.nan, 9, 0, 1]], "f4").reshape(2, 2, 3)
    arrays = [rows, np.full(2, -math.inf, "f4"), np.zeros(2, "i8")]
    body = f"""%i = linalg.index 1 : index
        %j = linalg.index 2 : index
        %flat = affine.apply affine_map<(i, j) -> (i * 3 + j)>(%i, %j)
        %n = arith.index_cast %flat : index to i64
        %c = arith.cmpf {predicate}, %x0, %x1 : f32
        %y0 = {maximum} : f32
        %y1 = arith.select %c, %n, %x2 : i64"""
    mlir = generic(arrays, ["d0, d1, d2", "d0", "d0"], "prr", body, outs=2)
    values, positions = results(mlir, *arrays)
    assert "cummax" in {op.stem for op in parse(mlir).ops}
    np.testing.assert_array_equal(values, [5, math.nan if "maximumf" in maximum else 9])
    assert positions.tolist() == [at, 1 if "maximumf" in maximum else 3]


def test_an_out_may_be_written_through_a_window():
    maps = ["d0", "d1", "d0 + d1"]
    arrays, expected = by_loops([4, 3], maps, BODIES[0][1], 0)
    assert np.array_equal(results(generic(arrays, maps, "rr", MULTIPLY_ADD), *arrays)[0], expected)


def matmul(a, b, c):
    types = [*map(tensor, (a, b, c))]
    body = f"%r0 = linalg.matmul ins(%a0, %a1 : {types[0]}, {types[1]}) outs(%a2 : {types[2]}) -> {types[2]}"
    return reference_call(parse(function(types, types[2:], body)), [a, b, c])


def summed_in(dtype, a, b, c):
    total = c.astype(dtype)
    for k in range(a.shape[1]):
        total = total + a[:, k, None].astype(dtype) * b[k].astype(dtype)
    return total.astype(c.dtype)


def accepts(call, output):
    return compare(call, [output], call.inputs) is None


@pytest.mark.parametrize("narrow", [np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("terms", ["random", "equal", "whole"])
def test_a_sum_may_be_as_narrow_as_it_is_declared_and_no_narrower(narrow, terms):
    draw = np.random.default_rng(0)
    a, b = {
        "random": (draw.normal(size=(8, 512)), draw.normal(size=(512, 8))),
        "equal": (np.ones((8, 2048)), np.full((2048, 8), 0.01)),
        "whole": (draw.integers(0, 8, (8, 512)), draw.integers(0, 8, (512, 8))),
    }[terms]
    a, b, zeros = a.astype(narrow), b.astype(narrow), np.zeros((8, 8), "f4")
    in_narrow, in_f32 = (summed_in(dtype, a, b, zeros) for dtype in (narrow, "f4"))
    declared_narrow, declared_f32 = matmul(a, b, zeros.astype(narrow)), matmul(a, b, zeros)
    assert accepts(declared_narrow, in_narrow.astype(narrow)) and accepts(declared_narrow, in_f32.astype(narrow))
    assert accepts(declared_f32, in_f32) and not accepts(declared_f32, in_narrow)


def test_terms_may_be_added_to_a_large_out_one_by_one():
    a, b, c = np.ones((4, 1024), "f4"), np.full((1024, 4), 0.3, "f4"), np.full((4, 4), 1e6, "f4")
    call, one_by_one = matmul(a, b, c), summed_in("f4", a, b, c)
    assert abs(one_by_one - (c + a @ b)).min() > 10
    assert accepts(call, one_by_one) and accepts(call, c + a @ b) and not accepts(call, c)


def test_a_parallel_loop_that_reduces_is_a_race():
    arrays = [np.ones(3, "f4"), np.ones(3, "f4"), np.zeros((), "f4")]
    with pytest.raises(NoGolden, match="the parallel loop d0 writes several values to one element"):
        results(generic(arrays, ["d0", "d0", ""], "p", MULTIPLY_ADD), *arrays)


def test_dynamic_sizes_have_to_agree():
    arrays = [np.ones(3, "f4"), np.ones(1, "f4"), np.zeros(3, "f4")]  # PyTorch would broadcast
    with pytest.raises(NoGolden, match=r"linalg\.generic: .* does not have the size"):
        results(generic(arrays, ["d0"] * 3, "p", MULTIPLY_ADD, dynamic=True), *arrays)


def test_too_many_steps_are_refused_before_the_first():
    arrays = [np.empty(10**6, "f4"), np.empty(10**6, "f4"), np.zeros((), "f4")]
    with pytest.raises(ProgramError, match=r"line 2: linalg\.generic: it takes 1,000,000 steps"):
        parse(generic(arrays, ["d0", "d0", ""], "r", BODIES[6][0]))
