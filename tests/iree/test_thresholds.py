import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.iree.commands import inline_tensor
from conformance.iree.run_inputs import read_inputs
from conformance.iree.thresholds import thresholds
from conformance.model.case import Alternatives, Call, Expected, Ties
from conformance.model.tensor import DType, TensorType, from_bytes, identical
from conformance.triage.repro.markdown import escaped, fenced

ONES = np.ones(2, np.float32)


def limits(*outputs, relative=True):
    return thresholds(Call((), outputs), relative)


@given(st.lists(st.tuples(st.floats(-1e6, 1e6, width=32), st.floats(0, 10)), min_size=1, max_size=8), st.booleans())
def test_whatever_is_within_its_bound_is_within_the_thresholds(pairs, relative):
    values, bounds = (np.array(column) for column in zip(*pairs, strict=True))
    flags = dict(flag.split("=") for flag in limits(Expected(np.float32(values), bounds), relative=relative).flags)
    assert ("--expected_rtol" in flags) == relative
    tolerance = float(flags["--expected_f32_threshold"]) + float(flags.get("--expected_rtol", 0)) * np.abs(values)
    assert (tolerance >= bounds).all()


def test_values_of_all_sizes_get_a_relative_threshold():
    values = np.float32([1e-3, 1, 1e6])
    found = limits(Expected(values, values * 1e-6))
    assert found.flags == ("--expected_f32_threshold=0", "--expected_rtol=3.9e-06") and not found.gaps
    assert limits(Expected(values, values * 1e-6), relative=False).gaps


@pytest.mark.parametrize(
    ("expected", "is_ignored"),
    [
        (Expected(ONES, alternatives=Alternatives(np.array([0]), np.float32([np.inf]), np.zeros(1))), True),
        (Expected(ONES, alternatives=Alternatives(np.array([0]), np.float32([2]), np.zeros(1))), False),
        (Expected(np.array([1, 2]), np.ones(2)), True),
        (Expected(np.complex64([1 + 1j]), np.ones((1, 2))), True),
        (Expected(np.complex64([1 + 1j])), False),
        (Expected(np.array(0), ties=Ties(0, np.array([3.0, 3.0]), np.zeros(2))), True),
        (Expected(np.array(0), ties=Ties(0, np.array([3.0, 1.0]), np.zeros(2))), False),
        (Expected(ONES, unordered_axis=0), True),
    ],
)
def test_an_output_that_could_fail_when_it_is_right_is_ignored_and_reported(expected, is_ignored):
    found = limits(expected)
    assert bool(found.ignored) == bool(found.gaps) == is_ignored


@given(st.sampled_from(DType), st.binary(min_size=32, max_size=32))
def test_inline_values_are_read_back_exactly(dtype, data):
    array = from_bytes(data[: 2 * dtype.itemsize], TensorType((2,), dtype))
    with np.errstate(invalid="ignore"):
        array = (
            array.view(np.uint8) > 127 if dtype is DType.BOOL else np.where(array != array, array.dtype.type(1), array)
        )
    assert identical(read_inputs([inline_tensor(array)])[0].as_dtype(dtype), array)


def test_text_stays_text_in_markdown():
    assert escaped("a|b <i> `c` [d](e)\n_f_ g_h") == r"a\|b \<i\> \`c\` [d\](e) \_f\_ g_h"
    assert fenced("```\nx").startswith("````text\n")
