"""The sign of a zero counts where the ops define it, and only there."""

import numpy as np
import pytest
import torch

from conformance import Graph
from conformance.corpus.golden_format import GoldenFile, encode_goldens

VALUES = [0.0, -0.0, 1.0]


def flipped(values):
    return np.where(values == 0, -values, values)


@pytest.mark.parametrize(
    ("fn", "kind"),
    [
        (torch.neg, "precision"),
        (lambda x: torch.copysign(x, x.flip(0)), "precision"),
        (lambda x: x.flip(0).bfloat16(), "precision"),
        (lambda x: x.relu().abs(), "precision"),
        (lambda x: torch.where(x > 0, x, -x), "precision"),
        (torch.relu, None),
        (lambda x: -(x * 2), None),
        (lambda x: torch.maximum(x, -x).flip(0), None),
        (lambda x: x.index_put((torch.tensor([0]),), x[:1], accumulate=True), None),
    ],
)
def test_the_other_zero(make, verdict, fn, kind):
    _, golden = make(lambda: Graph(fn, torch.tensor(VALUES)))
    right = golden.calls[0].outputs[0].values
    assert verdict(golden, right) is None and verdict(golden, flipped(right)) == kind


def test_each_result_has_its_own_rule(make):
    def fn(x, y, z):
        y.copy_(-x)
        z.mul_(x)
        return -x, x * 2

    _, golden = make(lambda: Graph(fn, *torch.tensor([VALUES] * 3)))
    (call,) = golden.calls
    assert [e.signed_zeros for e in (call.writes[1], call.writes[2], *call.outputs)] == [True, False, True, False]


def test_signed_zeros_are_stored_with_their_revision(make):
    signed, plain = (make(lambda fn=fn: Graph(fn, torch.tensor(VALUES))) for fn in (torch.neg, torch.relu))
    files = [encode_goldens([stored]) for stored in (signed, plain)]
    assert GoldenFile(files[0], "file").golden(signed[0]).calls[0].outputs[0].signed_zeros
    assert "signed zeros" in signed[1].provenance.revisions.keys() - plain[1].provenance.revisions.keys()
    assert plain[0] in GoldenFile(files[1], "file")
