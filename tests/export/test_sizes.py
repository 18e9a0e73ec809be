"""The other sizes at which a dynamic model is called."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.export import Dim

from conformance import Graph
from conformance.export.exporter import export_source
from conformance.export.flat_function import FlatFunction
from conformance.reference.tensors import to_numpy
from conformance.sources.generate import at_other_sizes, resized

AUTO = {0: Dim.AUTO}


def other_lengths(function, lengths, shapes):
    source = FlatFunction(Graph(function, *map(torch.randn, lengths), dynamic_shapes=shapes))
    sizes = export_source(source).sizes
    trials = at_other_sizes(source, sizes, [[*map(to_numpy, source.calls[0])]])
    return sizes, [[len(array) for array in inputs] for inputs, _ in trials]


def attends(past, new, mask):
    return mask[torch.arange(past.shape[0] + new.shape[0])] * torch.cat([past, new])


@pytest.mark.parametrize(
    ("function", "lengths", "shapes", "expected"),
    [
        (torch.neg, [8], [{0: Dim("n", max=8)}], [[1], [7]]),
        (lambda x: x.view(-1, 4).sum(1), [16], [AUTO], [[8], [20]]),
        (lambda x: x * 2 if x.shape[0] > 5 else x, [8], [AUTO], [[6], [11]]),
        (lambda x, y: x[1:] + y, [9, 8], [AUTO, AUTO], [[3, 2], [12, 11]]),
        (attends, [6, 3, 9], [AUTO] * 3, [[2, 2, 4], [7, 5, 12]]),
    ],
    ids=["the largest already", "a multiple", "a branch", "one longer", "a mask for a cache"],
)
def test_other_sizes_are_those_that_the_model_was_exported_for(function, lengths, shapes, expected):
    sizes, found = other_lengths(function, lengths, shapes)
    assert found == expected
    assert not any(sizes.why_unsupported([(length,) for length in each]) for each in found)


def test_sizes_that_tracing_ruled_out_are_unsupported():
    sizes, _ = other_lengths(lambda x, y: x.view(-1, 4).sum() + x + y, [16, 16], [AUTO, AUTO])
    assert "follows from the others, such as 8" in sizes.why_unsupported([(8,), (12,)])
    assert sizes.why_unsupported([(10,), (10,)])


@given(st.lists(st.tuples(st.integers(1, 5), st.integers(1, 9)), min_size=1, max_size=3), st.sampled_from("?if"))
def test_a_resized_input_keeps_its_start_and_has_no_new_values(axes, dtype):
    old, new = zip(*axes, strict=True)
    array = np.arange(np.prod(old)).reshape(old).astype(dtype)
    result, shared = resized(array, new), tuple(slice(min(pair)) for pair in axes)
    assert (result.shape, result.dtype) == (new, array.dtype)
    assert np.array_equal(result[shared], array[shared]) and np.isin(result, array).all()
