"""An undefined value is refused if it reaches a result, and only then."""

import re

import pytest
import torch

from conformance import Graph
from conformance.reference.undefined import NoGolden

X = torch.tensor([0.0, 1.0, 20.0, 400.0])
TWICE = torch.tensor([0, 1, 4, 4])


def logs(x):
    return x.log().long()


@pytest.mark.parametrize(
    "function",
    [
        lambda x: torch.where(x > 0, logs(x).clamp(max=4), -1),
        lambda x: logs(x)[1:],
        lambda x: torch.where(x < 32, 1024 >> x.int(), 0),
        lambda x: torch.zeros(5).index_put((TWICE,), x)[:4],
        lambda x: torch.fft.rfft(x.log()).shape[0] + x,
    ],
)
def test_an_undefined_value_that_is_discarded_leaves_a_golden(make, verdict, function):
    _, golden = make(lambda: Graph(function, X))
    assert verdict(golden, function(X)) is None and verdict(golden, function(X) + 2) is not None


@pytest.mark.parametrize(
    "function",
    [
        lambda x: logs(x).clamp(min=0),  # x86 gives the lowest integer, which this hides, and GPUs may not
        lambda x: logs(x) == 0,
        lambda x: (lambda both: both[0] - both[1])(torch.stack([x[0], x[0] - 1]).log().long()),
        lambda x: x[logs(x).clamp(min=0, max=9) // 2],
        lambda x: x.copy_(logs(x))[1:],
        lambda x: torch.zeros(5).index_put((TWICE,), x).sum(),
    ],
)
def test_an_undefined_value_that_reaches_a_result_is_refused(make, function):
    with pytest.raises(NoGolden, match="the result is undefined"):
        make(lambda: Graph(function, X))


def test_the_refusal_names_the_op_that_matters_and_its_line(make):
    def three_casts(x):
        first = logs(x)[1:]
        second = x.to(torch.int8)
        return first, second, (1 / x).int()[1:]

    line = three_casts.__code__.co_firstlineno + 2
    with pytest.raises(NoGolden, match=re.escape(f"test_undefined.py:{line}: the result is undefined: aten.to.dtype")):
        make(lambda: Graph(three_casts, X))
