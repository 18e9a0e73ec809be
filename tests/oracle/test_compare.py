import ml_dtypes
import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from conformance.model.case import Call, Expected, bound_to_steps, steps_to_bound
from conformance.model.result import Kind
from conformance.model.tensor import DType, TensorType, from_bytes
from conformance.oracle.bounds import Spread, expected_from
from conformance.oracle.compare import compare, wrong_elements


def f32(*values):
    return np.array(values, np.float32)


def check(actual, expected):
    return compare(Call((), (expected,)), [actual], [])


@st.composite
def tensors(draw, dtypes=tuple(dtype for dtype in DType if dtype is not DType.BOOL)):
    type = TensorType(tuple(draw(st.lists(st.integers(0, 3), max_size=3))), draw(st.sampled_from(dtypes)))
    size = type.size * type.dtype.itemsize
    return from_bytes(draw(st.binary(min_size=size, max_size=size)), type)


@given(tensors())
def test_any_tensor_agrees_with_itself(array):
    assert not wrong_elements(array.copy(), Expected(array)).any()


@given(tensors(tuple(dtype for dtype in DType if dtype.is_integer)), st.integers(0))
def test_one_bit_of_one_integer_is_a_mismatch(array, place):
    assume(array.size)
    changed = array.copy()
    changed.reshape(-1)[place % array.size] ^= 1
    mismatch = check(changed, Expected(array))
    assert (mismatch.kind, mismatch.wrong) == (Kind.VALUE, 1)
    assert mismatch.elements[0].index == np.unravel_index(place % array.size, array.shape)


@given(st.sampled_from([np.nan, np.inf, -np.inf]), st.floats(width=32, allow_nan=False, allow_infinity=False))
def test_no_bound_reaches_nan_or_infinity(special, finite):
    widest = steps_to_bound(bound_to_steps(np.array([np.inf])))
    assert check(f32(special), Expected(f32(finite), widest)).kind is Kind.NAN
    assert check(f32(finite), Expected(f32(special), widest)).kind is Kind.NAN


@given(st.floats(min_value=1e-300, max_value=1e300))
def test_storing_a_bound_widens_it_a_little_and_only_once(bound):
    stored = steps_to_bound(bound_to_steps(np.array([bound, 0.0])))
    assert bound * (1 - 1e-9) <= stored[0] <= bound * 1.19 and stored[1] == 0
    assert (steps_to_bound(bound_to_steps(stored)) == stored).all()


@given(
    st.lists(st.floats(), min_size=3, max_size=6),
    st.sampled_from([np.float16, ml_dtypes.bfloat16, np.float32, np.float64]),
)
def test_eager_the_reference_and_every_sample_are_right(values, dtype):
    assume(all(abs(value) < 1e300 or not np.isfinite(value) for value in values))
    eager, reference, *samples = (np.array([value]) for value in values)
    samples = samples if np.isfinite(reference) else []
    with np.errstate(all="ignore"):
        expected = expected_from(eager.astype(dtype), Spread(reference, np.dtype(dtype), samples))
        for answer in (eager, reference, *samples):
            if dtype is not np.float64 or answer is eager or answer is reference:
                assert check(answer.astype(dtype), expected) is None


@pytest.mark.parametrize(
    ("actual", "kind"),
    [
        (f32(1.0005, 2), None),
        (f32(1.005, 2), Kind.PRECISION),
        (f32(1, 2.0000002), Kind.PRECISION),
        (f32(1, 3), Kind.VALUE),
        (f32(np.nan, 3), Kind.NAN),
        (f32(1, 2)[None], Kind.SHAPE),
        (np.array([1.0, 2.0]), Kind.DTYPE),
    ],
)
def test_each_kind_of_error_gets_its_kind_of_mismatch(actual, kind):
    mismatch = check(actual, Expected(f32(1, 2), np.array([1e-3, 0])))
    assert (mismatch and mismatch.kind) is kind


def test_a_subnormal_may_flush_but_a_zero_may_not_grow():
    assert check(f32(0), Expected(f32(1e-40))) is None
    assert check(f32(1e-40), Expected(f32(0))) is not None


def test_arguments_are_checked_after_outputs():
    call = Call((f32(1), f32(2)), (Expected(f32(3)),), {1: Expected(f32(5))})
    assert compare(call, [f32(3)], [f32(1), f32(5)]) is None
    assert compare(call, [f32(3)], [f32(9), f32(5)]).kind is Kind.CLOBBERED_INPUT
    assert str(compare(call, [f32(3)], [f32(1), f32(2)]).tensor) == "argument 1"
    assert str(compare(call, [f32(4)], [f32(9), f32(5)]).tensor) == "output 0"
    assert compare(call, [], [f32(1), f32(5)]).kind is Kind.SHAPE


def test_the_message_and_the_picture_say_where():
    actual = np.ones((3, 4), np.complex64)
    actual[1, 1:] = 1 + 2j
    mismatch = check(actual, Expected(np.ones((3, 4), np.complex64), np.full((3, 4, 2), 0.5)))
    assert mismatch.message.splitlines()[:2] == [
        "output 0 (3x4xc64): 3 of 12 elements differ, within [1, 1:4]",
        "  at [1, 1]: expected (1+0j), got (1+2j) (off by 2, 4 times the bound of 0.5)",
    ]
    assert mismatch.picture == ("0000", "0999", "0000")
