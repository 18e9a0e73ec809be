"""Each element is tested for whether rounding or an edit changed it, whatever else the tensor holds."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.model.case import Call, Expected
from conformance.oracle.drift import nearly_identical, same_answers, same_inputs

FLOATS = [np.float16, ml_dtypes.bfloat16, np.float32, np.float64]


def f32(*values):
    return np.array(values, np.float32)


def call(values, bound=None, **rest):
    return Call((), (Expected(values, bound, **rest),))


@given(
    dtype=st.sampled_from(FLOATS),
    values=st.lists(st.floats(0.01, 10), min_size=1, max_size=8),
    company=st.lists(st.sampled_from(["min", "max", -1e4, 0.0, np.inf, -np.inf, np.nan]), max_size=20),
    factor=st.sampled_from([1000, 1.05, 0.5, -1, 0, np.inf, np.nan]),
)
def test_an_edit_of_one_input_element_is_seen_and_one_ulp_is_not(dtype, values, company, factor):
    others = [float(getattr(ml_dtypes.finfo(dtype), each)) if isinstance(each, str) else each for each in company]
    stored = np.array(values + others).astype(dtype)
    edited, rounded = stored.copy(), stored.copy()
    edited[0] = float(stored[0]) * factor
    rounded.view(f"u{stored.itemsize}")[: len(values)] += 1
    assert not nearly_identical(stored, edited) and not nearly_identical(edited, stored)
    assert nearly_identical(stored, rounded)


@pytest.mark.parametrize(("old", "new"), [(0.0, -0.0), (0.0, 1e-40), (1e-9, 2e-9), (np.inf, -np.inf), (np.nan, np.inf)])
def test_an_edit_of_a_special_value_is_seen(old, new):
    assert not nearly_identical(f32(1, 2, 3, old), f32(1, 2, 3, new))


def test_an_input_in_which_terms_cancel_may_be_off_by_as_much_as_its_neighbours():
    assert nearly_identical(f32(1, 0, 0, 0, 2, 0.002), f32(1, 0, 0, 0, 2, 0.0020005))


def test_an_input_that_the_previous_call_wrote_is_not_compared_as_an_input():
    def calls(left, taken):
        return [Call((f32(0),), (), {0: Expected(f32(left))}), Call((f32(taken),), ())]

    assert same_inputs(calls(1, 1), calls(1.01, 1.01), nearly_identical)
    assert not same_inputs(calls(1, 1), calls(1, 1.01), nearly_identical)


def test_the_bounds_of_huge_results_excuse_no_change_of_small_ones():
    bound = np.array([1e24, 1e24, 1e24, 1e-7])
    stored = call(f32(-1e31, -1e31, -1e31, 1), bound)
    assert same_answers(stored, call(f32(-1e31, -1e31, -1e31, 1.0000005), bound))
    assert not same_answers(stored, call(f32(-1e31, -1e31, -1e31, 1.001), bound))


def test_an_exact_result_may_not_move_at_all():
    assert not same_answers(call(f32(1)), call(np.nextafter(f32(1), 2)))
    assert not same_answers(call(f32(0.0), signed_zeros=True), call(f32(-0.0), signed_zeros=True))
    assert same_answers(call(f32(0.0)), call(f32(-0.0)))
