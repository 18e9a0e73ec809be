"""Where an index repeats, any of its values may win, and nothing else is excused."""

import pytest
import torch
import torch.nn.functional as F

from conformance import Graph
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
def test_any_value_may_win(make, verdict, writer):
    _, golden = make(lambda: Graph(WRITERS[writer], torch.tensor([1.0, 2, 3, 4]), torch.tensor(INDEX)))
    assert [verdict(golden, written(winner)) for winner in (1, 2, 4)] == [None] * 3
    assert [verdict(golden, written(winner)) for winner in (0, 1.5, 3, 7)] == ["value"] * 4
    assert verdict(golden, written(4, alone=0)) == "value"


def test_many_integers_do_not_become_a_range(make, verdict):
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
def test_what_has_no_list_of_right_answers_is_refused_even_if_the_winner_is_the_mean(fn):
    with pytest.raises(NoGolden, match="undefined"):
        generate("s/f", lambda: Graph(fn, torch.tensor([1.0, 3, 9, 2]), torch.tensor(INDEX)), "a test")


def test_equal_values_do_not_collide(make):
    _, golden = make(lambda: Graph(lambda x, i: WRITERS["scatter"](x, i).sum(), torch.ones(4), torch.tensor(INDEX)))
    assert golden.calls[0].outputs[0].values == 2
