"""Where an index repeats, any of its values may win. The sign of a zero counts only where the ops define it."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from conformance import Graph
from conformance.corpus.golden_format import GoldenFile, encode_goldens
from conformance.reference.undefined import NoGolden
from conformance.sources.generate import generate

INDEX = [5, 5, 2, 5]
WRITERS = {
    "unpool1d": lambda x, i: F.max_unpool1d(x[None], i[None], 2)[0],
    "unpool2d": lambda x, i: F.max_unpool2d(x.view(1, 1, 4), i.view(1, 1, 4), (1, 2)).flatten(),
    "unpool3d": lambda x, i: F.max_unpool3d(x.view(1, 1, 1, 4), i.view(1, 1, 1, 4), (1, 1, 2)).flatten(),
    "scatter": lambda x, i: x.new_zeros(8).scatter(0, i, x),
    "scatter, then relu": lambda x, i: x.new_zeros(8).scatter(0, i, x).relu(),
}


def written(winner, alone=3.0):
    return torch.tensor([0, 0, alone, 0, 0, winner, 0, 0.0])


@pytest.mark.parametrize("writer", WRITERS)
def test_any_of_the_colliding_values_may_win(make, verdict, writer):
    _, golden = make(lambda: Graph(WRITERS[writer], torch.tensor([1.0, 2, 3, 4]), torch.tensor(INDEX)))
    assert [verdict(golden, written(winner)) for winner in (1, 2, 4)] == [None] * 3
    assert [verdict(golden, written(winner)) for winner in (0, 1.5, 3, 7)] == ["value"] * 4
    assert verdict(golden, written(4, alone=0)) == "value"


def test_many_colliding_integers_do_not_admit_the_values_between_them(make, verdict):
    values = torch.arange(10, 90, 10)
    _, golden = make(lambda: Graph(lambda x, i: x.new_zeros(1).scatter(0, i, x), values, torch.zeros(8).long()))
    assert {verdict(golden, value[None]) for value in values} == {None}
    assert verdict(golden, torch.tensor([45])) == "value"


@pytest.mark.parametrize(
    "fn",
    [
        lambda x, i: x.new_zeros(8).scatter(0, i, x).cumsum(0),
        lambda x, i: x.new_zeros(8).index_put((i,), x),
        lambda x, i: x.new_zeros(8).put(i, x),
        lambda x, i: x.new_zeros(8).index_copy(0, i, x),
    ],
)
def test_a_collision_whose_right_answers_cannot_be_listed_is_refused(fn):
    with pytest.raises(NoGolden, match="undefined"):
        generate("s/f", lambda: Graph(fn, torch.tensor([1.0, 3, 9, 2]), torch.tensor(INDEX)), "a test")


def test_equal_values_do_not_collide(make):
    _, golden = make(lambda: Graph(lambda x, i: WRITERS["scatter"](x, i).sum(), torch.ones(4), torch.tensor(INDEX)))
    assert golden.calls[0].outputs[0].values == 2


ZEROS = [0.0, -0.0, 1.0]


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
def test_a_zero_of_the_other_sign_fails_only_where_the_sign_is_defined(make, verdict, fn, kind):
    _, golden = make(lambda: Graph(fn, torch.tensor(ZEROS)))
    right = golden.calls[0].outputs[0].values
    assert verdict(golden, right) is None and verdict(golden, flipped(right)) == kind


def test_zeros_are_signed_or_not_for_each_result_separately(make):
    def fn(x, y, z):
        y.copy_(-x)
        z.mul_(x)
        return -x, x * 2

    _, golden = make(lambda: Graph(fn, *torch.tensor([ZEROS] * 3)))
    (call,) = golden.calls
    assert [e.signed_zeros for e in (call.writes[1], call.writes[2], *call.outputs)] == [True, False, True, False]


def test_signed_zeros_are_stored_with_their_revision(make):
    signed, plain = (make(lambda fn=fn: Graph(fn, torch.tensor(ZEROS))) for fn in (torch.neg, torch.relu))
    files = [encode_goldens([stored]) for stored in (signed, plain)]
    assert GoldenFile(files[0], "file").golden(signed[0]).calls[0].outputs[0].signed_zeros
    assert "signed zeros" in signed[1].provenance.revisions.keys() - plain[1].provenance.revisions.keys()
    assert plain[0] in GoldenFile(files[1], "file")
