"""Bounds change only together with a revision, and a revision makes just the goldens stale that depend on it."""

import dataclasses
import hashlib

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from msgspec.structs import replace

from conformance import Graph
from conformance.ir.parsing import parse
from conformance.model.case import Observed, bound_to_steps
from conformance.reference import goldens as goldens_module
from conformance.reference import operators
from conformance.reference.float64 import Float64
from conformance.reference.interpreter import evaluate
from conformance.reference.revisions import REVISIONS, Part, has_stale_bounds, revisions_of
from conformance.sources.generate import generate

randn, rand, sdpa = torch.randn, torch.rand, F.scaled_dot_product_attention


def chain(x):
    for _ in range(12):
        x = x.tanh() * 1.1
    return x


def fused(x):
    product = x * 0.37
    return product - product.amax()


PROGRAMS = {
    "arithmetic": lambda: Graph(lambda x, y: (x * y + 0.1).half() - x.half(), randn(64), randn(64)),
    "functions": lambda: Graph(lambda x: (x.sin(), x.pow(1.7), x.lgamma(), x.cumprod(0)), rand(32) + 0.5),
    "sums": lambda: Graph(F.conv1d, randn(1, 4, 16).bfloat16(), randn(4, 4, 3).bfloat16(), randn(4).bfloat16()),
    "scattered sums": lambda: Graph(torch.index_add, randn(8, 8), 0, torch.arange(16) % 8, randn(16, 8)),
    "composites": lambda: Graph(lambda x: (F.layer_norm(x, (16,)), x.var(1), x.lerp(x * 3, 0.9)), randn(4, 16)),
    "jumps": lambda: Graph(lambda x: (x.tanh().argmax(1), (x * 30.1).floor()), randn(16, 16).bfloat16()),
    "edges": lambda: Graph(lambda x: (x.log(), x * x * 3), torch.tensor([2e-40, 1.0650232e19, 1.0])),
    "attention": lambda: Graph(sdpa, *randn(3, 1, 1, 8, 8).half(), randn(8, 8).half()),
    "exact": lambda: Graph(torch.mm, *torch.randint(-9, 9, (2, 4, 4)).float()),
    "collisions": lambda: Graph(torch.scatter, randn(4), 0, torch.tensor([1, 1, 2]), randn(3)),
    "fused products": lambda: Graph(fused, randn(64)),
    "long attention": lambda: Graph(sdpa, *randn(3, 1, 1, 16, 64)),
    "long sums": lambda: Graph(lambda x: x.sum(1), rand(8, 2**14 + 1)),
    "no float64 kernel": lambda: Graph(torch._weight_int8pack_mm, torch.eye(16), torch.eye(16).char(), rand(16)),
    "repeated errors": lambda: Graph(chain, randn(64)),
    "rounded fills": lambda: Graph(lambda x: torch.full_like(x, 8.66314) - x, (rand(16) + 5).bfloat16()),
    "signed zeros": lambda: Graph(torch.neg, torch.tensor([0.0, -0.0, 1.0])),
    "subnormal terms": lambda: Graph(torch.mv, rand(8, 16) * 1e-36 + 1e-37, rand(16) * 0.1),
    "transposed vectors": lambda: Graph(torch.svd, torch.tensor([[3.0, 1.0], [0.5, 2.0], [1.0, -1.0]])),
    "frexp": lambda: Graph(lambda x: torch.frexp(x)[0], randn(16)),
    "linalg_pinv": lambda: Graph(torch.linalg.pinv, randn(4, 2)),
    "linalg_vector_norm": lambda: Graph(torch.dist, randn(1), randn(1)),
    "segment_reduce": lambda: Graph(
        lambda x: torch.segment_reduce(x, "max", lengths=torch.tensor([2, 0, 3]), unsafe=True, initial=0.5), randn(5)
    ),
}

MATMUL_IN_F16 = """func.func @main(%a: tensor<4x4xf16>, %b: tensor<4x4xf16>, %c: tensor<4x4xf16>) -> tensor<4x4xf16> {
  %0 = linalg.matmul ins(%a, %b : tensor<4x4xf16>, tensor<4x4xf16>) outs(%c : tensor<4x4xf16>) -> tensor<4x4xf16>
  return %0 : tensor<4x4xf16>
}"""

# The sum of the revisions that each program depends on, and a hash of its bounds. The hash never changes alone.
FINGERPRINTS = {
    "arithmetic": (1, "1b463314"),
    "functions": (1, "47e3aabd"),
    "sums": (1, "3595ccdb"),
    "scattered sums": (1, "e265aeb8"),
    "composites": (1, "1bbb158f"),
    "jumps": (1, "447b792f"),
    "edges": (1, "945ed125"),
    "attention": (1, "2a000a62"),
    "exact": (1, "e6f0b3da"),
    "collisions": (2, "4a5dca2f"),
    "declared sums": (2, "0b8bccd7"),
    "fused products": (2, "44eb2ae4"),
    "long attention": (2, "33f9fb52"),
    "long sums": (2, "e99bfb7f"),
    "no float64 kernel": (2, "5e8ca916"),
    "repeated errors": (3, "ec421b20"),
    "rounded fills": (2, "c44415b6"),
    "signed zeros": (2, "b3d15998"),
    "subnormal terms": (2, "b9203be2"),
    "transposed vectors": (2, "57e3b52a"),
    "frexp": (2, "e6f0b3da"),
    "linalg_pinv": (2, "e755e7b8"),
    "linalg_vector_norm": (2, "085cc656"),
    "segment_reduce": (2, "e6f0b3da"),
}


def rounded_from_float64(program, inputs):
    """Stands in for eager, whose last bits depend on the CPU and would move the bounds with them."""
    pairs = zip(evaluate(program, inputs), evaluate(program, inputs, Float64()), strict=True)
    with np.errstate(all="ignore"):
        return Observed(*(tuple(w.astype(n.dtype) for n, w in zip(*pair, strict=True)) for pair in pairs))


@pytest.fixture(scope="module")
def goldens():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(goldens_module, "evaluate_well_defined", rounded_from_float64)
        patch.setattr(operators, "_MAX_SCORES", 100)
        found = {name: generate("s/f", build, "a test", run_source=False).golden for name, build in PROGRAMS.items()}
        calls = (
            goldens_module.reference_call(parse(MATMUL_IN_F16), [*(np.arange(48) / 7).astype("f2").reshape(3, 4, 4)]),
        )
    provenance = goldens_module.with_versions(found["sums"].provenance, calls)
    return found | {"declared sums": dataclasses.replace(found["sums"], calls=calls, provenance=provenance)}


def fingerprint(golden):
    facts = []
    for expected in golden.calls[0].results:
        others = expected.alternatives
        bounds = [expected.bound, others and others.bound, expected.ties and expected.ties.key_bound]
        facts += [None if bound is None else bound_to_steps(bound).tolist() for bound in bounds]
        facts += [others and others.index.tolist(), expected.signed_zeros, bool(expected.signs)]
    return sum(golden.provenance.revisions.values()), hashlib.sha256(repr(facts).encode()).hexdigest()[:8]


def restamped(golden, **fields):
    return dataclasses.replace(golden, provenance=replace(golden.provenance, **fields))


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_bounds_change_only_with_a_revision(goldens, name):
    found, recorded = fingerprint(goldens[name]), FINGERPRINTS[name]
    parts = ", ".join(goldens[name].provenance.revisions)
    assert found == recorded or found[0] != recorded[0], f"the bounds changed: raise one of {parts} in REVISIONS"
    assert found == recorded, f"a revision changed: run regen, and record {found} in FINGERPRINTS"


@pytest.mark.parametrize("part", REVISIONS)
def test_raising_a_revision_makes_only_its_goldens_stale(goldens, monkeypatch, part):
    monkeypatch.setitem(REVISIONS, part, REVISIONS[part] + 1)
    fresh = {name: restamped(old, revisions=revisions_of(old.calls[0].parts)) for name, old in goldens.items()}
    stale = {name for name, old in goldens.items() if has_stale_bounds(old, fresh[name])}
    assert stale == (goldens.keys() - {"exact"} if part == Part.GENERAL else {part})
    assert all(has_stale_bounds(restamped(goldens[name], revisions={}, method=3), fresh[name]) for name in stale)


@pytest.mark.parametrize(
    ("name", "method"), [("subnormal terms", 1), ("subnormal terms", 3), ("linalg_vector_norm", 1), ("long sums", 2)]
)
def test_an_older_golden_is_judged_by_its_bounds_if_its_method_number_is_too_low(goldens, name, method):
    fresh = goldens[name]
    old = restamped(fresh, revisions={}, method=method)
    assert not has_stale_bounds(old, fresh)
    (call,), (expected,) = old.calls, old.calls[0].outputs
    narrower = dataclasses.replace(call, outputs=(dataclasses.replace(expected, bound=expected.bound / 2),))
    assert has_stale_bounds(dataclasses.replace(old, calls=(narrower,)), fresh)


def test_an_older_golden_with_bounds_is_stale_where_the_result_is_now_exact(goldens):
    fresh = goldens["exact"]
    (call,), (expected,) = fresh.calls, fresh.calls[0].outputs
    bounded = dataclasses.replace(call, outputs=(dataclasses.replace(expected, bound=np.full((4, 4), 2.0**-16)),))
    assert has_stale_bounds(restamped(dataclasses.replace(fresh, calls=(bounded,)), revisions={}, method=1), fresh)
