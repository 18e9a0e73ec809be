"""A long f32 sum passes in every order that ignores the values, and fails if it drops a hundredth of its terms."""

import numpy as np
import pytest
import torch

from conformance import Graph
from conformance.model.case import Call, Golden
from conformance.oracle.bounds import Spread, expected_from
from conformance.reference.bounds.sums import drift

LENGTH = 1 << 17
DATA = {
    "uniform": torch.rand,
    "normal": torch.randn,
    "ones": torch.ones,
    "tenths": lambda n: torch.full((n,), 0.1),
    "two values": lambda n: torch.where(torch.rand(n) < 0.5, 0.1, 0.7),
    "sparse tenths": lambda n: (torch.rand(n) < 0.3) * 0.1,
    "nearly equal": lambda n: 0.1 + 1e-5 * torch.rand(n),
    "descending": lambda n: torch.rand(n).sort(descending=True).values,
    "one huge": lambda n: torch.cat([torch.tensor([4e4]), torch.rand(n - 1) / 512]),
    "alternating": lambda n: torch.tensor([0.1, -0.3]).repeat(n // 2),
    "cancelling halves": lambda n: torch.cat([torch.rand(n // 2), -torch.rand(n // 2)]),
}


def running(terms):
    return np.cumsum(terms, -1, dtype=np.float32)[..., -1]


def sums(terms):
    """In one accumulator, from either end, in lanes, in tiles and pairwise."""
    yield from (running(terms), running(terms[..., ::-1]), terms.sum(-1))
    for width in (2, 3, 5, 8, 32, 100, 256, 4096):
        padding = [(0, 0)] * (terms.ndim - 1) + [(0, -terms.shape[-1] % width)]
        rows = np.pad(terms, padding).reshape(*terms.shape[:-1], -1, width)
        yield from (running(running(rows)), running(running(rows.swapaxes(-1, -2))))
        yield running(running(rows.reshape(*terms.shape[:-1], width, -1)))


def without_tail(terms):
    return terms[..., : -terms.shape[-1] // 100].sum(-1, dtype=np.float64).astype(np.float32)


@pytest.mark.parametrize("data", DATA)
def test_every_order_passes(make, verdict, data):
    _, golden = make(lambda: Graph(torch.sum, DATA[data](LENGTH)))
    assert {verdict(golden, np.asarray(total)) for total in sums(golden.calls[0].inputs[0])} == {None}


@pytest.mark.parametrize(("op", "data"), [("sum", "uniform"), ("mean", "ones"), ("sum", "normal")])
def test_a_dropped_hundredth_fails(make, verdict, op, data):
    _, golden = make(lambda: Graph(getattr(torch, op), DATA[data](1 << 21)))
    (terms,) = golden.calls[0].inputs
    count = np.float32(terms.size if op == "mean" else 1)
    assert verdict(golden, np.asarray(running(terms) / count)) is None
    assert verdict(golden, np.asarray(without_tail(terms) / count)) is not None


def test_each_element_of_a_matmul_has_the_bound_of_its_own_terms(make, verdict):
    def operand():
        return torch.stack([torch.rand(LENGTH), torch.full((LENGTH,), 0.3)])

    _, golden = make(lambda: Graph(torch.nn.functional.linear, operand(), operand()))
    a, b = golden.calls[0].inputs
    assert {verdict(golden, total) for total in sums(a[:, None] * b)} == {None}
    (expected,) = golden.calls[0].outputs
    relative = expected.bound / expected.values
    assert relative[0, 1] < 1e-4 < relative[1, 1] < 0.01


def test_a_sum_over_some_axes_keeps_its_elements_apart(make, verdict):
    def build():
        x = torch.rand(256, 2, 256)
        x[:, 1] = 0.1
        return Graph(lambda x: x.mean((-1, 0), keepdim=True), x)

    _, golden = make(build)
    terms = golden.calls[0].inputs[0].swapaxes(0, 1).reshape(2, -1)
    assert {verdict(golden, total.reshape(1, 2, 1) / 2**16) for total in sums(terms)} == {None}
    uniform, equal = golden.calls[0].outputs[0].bound.ravel()
    assert uniform < equal


def test_a_running_sum_is_tight_at_both_ends(make, verdict):
    _, golden = make(lambda: Graph(lambda x: x.cumsum(0), torch.rand(LENGTH)))
    (expected,) = golden.calls[0].outputs
    assert verdict(golden, np.cumsum(golden.calls[0].inputs[0])) is None
    assert (expected.bound / expected.values).max() < 1e-3


def test_eagers_own_drift_does_not_widen_the_bound(verdict):
    spread = Spread(np.array([1000.0]), np.dtype(np.float32), [np.array([1008.0])])
    expected = expected_from(np.float32([992]), spread, centred=True)
    golden = Golden((Call((), (expected,)),), None)
    assert [verdict(golden, np.float32([total])) for total in (992, 1000, 1008, 990)] == [None] * 3 + ["precision"]


def test_the_measured_error_of_a_biased_sum_covers_shuffled_orders():
    """Most of these terms are small, so that a large sum rounds them down more often than up."""
    random = np.random.default_rng(0)
    terms = random.random((8, 1 << 19), np.float32) ** 3
    exact = terms.sum(-1, dtype=np.float64)
    allowed = drift("sum", {"self": torch.from_numpy(terms), "dim": [1]}, torch.from_numpy(exact)).abs().numpy()
    for _ in range(4):
        assert (np.abs(running(terms[:, random.permutation(1 << 19)]) - exact) < allowed).all()
