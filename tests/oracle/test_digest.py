import hashlib
import re

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.model.case import Call, Expected
from conformance.model.result import Kind
from conformance.oracle.compare import compare
from conformance.oracle.digest import digest_of, elements_of, recover, wrong_tiles

DTYPES = st.sampled_from([np.float16, ml_dtypes.bfloat16, np.float32, np.int32, np.int8])
SHAPES = st.lists(st.integers(1, 14), min_size=1, max_size=3).map(lambda sizes: (*sizes, 19))
SEEDS = st.integers(0, 2**32)


def tensor(shape, dtype=np.float16, seed=0):
    return np.random.default_rng(seed).integers(-100, 100, shape).astype(dtype)


def mismatch(expected, actual):
    return compare(Call((), (Expected(digest_of(expected)),)), [actual], [])


@given(SHAPES, DTYPES, SEEDS)
def test_any_one_wrong_element_is_found_with_its_value(shape, dtype, seed):
    expected = tensor(shape, dtype, seed)
    actual, index = expected.copy(), tuple(map(int, np.random.default_rng(seed).integers(shape)))
    actual[index] += dtype(1)
    assert mismatch(expected, expected.copy()) is None
    found = mismatch(expected, actual)
    (element,) = found.elements
    assert element.index == index and float(element.expected) == expected[index] == float(element.actual) - 1


@given(SHAPES, DTYPES, SEEDS, st.sampled_from([0.001, 0.05, 0.5, 1.0]))
def test_wrong_tiles_hold_every_wrong_element_and_recovered_values_are_right(shape, dtype, seed, share):
    expected = tensor(shape, dtype, seed)
    wrong = np.random.default_rng(seed + 1).random(shape) < share
    actual, digest = np.where(wrong, tensor(shape, dtype, seed + 2), expected), digest_of(expected)
    covered = elements_of(wrong_tiles(actual, digest), digest)
    assert not (actual != expected)[~covered].any() and covered.any() == (actual != expected).any()
    flat, values = recover(actual, digest)
    assert (values == expected.flat[flat]).all() and (values != actual.flat[flat]).all()


def test_a_mismatch_says_where_even_if_nearly_all_is_wrong():
    expected = tensor((4, 56, 56, 16))
    actual = expected.copy()
    actual[2:] = np.roll(actual[2:], 1, axis=2)
    found = mismatch(expected, actual)
    assert found.kind is Kind.VALUE and len(found.elements) == 3
    assert re.search(r"\d+ of \d+ tiles of [\dx]+ differ", found.message)
    assert all(float(e.expected) == expected[e.index] and e.index[0] >= 2 for e in found.elements)


@pytest.mark.parametrize(
    ("value", "kind"), [(np.nan, Kind.NAN), (np.inf, Kind.NAN), (1001, Kind.PRECISION), (500, Kind.VALUE)]
)
def test_the_kind_is_that_of_a_stored_tensor(value, kind):
    expected = np.full((64, 80), 1000, np.float16)
    actual = expected.copy()
    actual[3, 5] = value
    assert mismatch(expected, actual).kind is compare(Call((), (Expected(expected),)), [actual], []).kind is kind


def test_swapped_tiles_and_other_types_differ_but_the_sign_of_zero_does_not():
    expected = tensor((64, 64))
    expected[0, 0] = 0
    assert mismatch(expected, np.roll(expected, 32, axis=0)).kind is Kind.VALUE
    assert mismatch(expected, expected.reshape(32, 128)).kind is Kind.SHAPE
    assert mismatch(expected, expected.astype(np.float32)).kind is Kind.DTYPE
    assert mismatch(expected, np.where(expected == 0, np.float16(-0.0), expected)) is None


def test_nan_is_not_zero_in_a_type_that_gives_it_the_bits_of_minus_zero():
    expected = np.zeros((8, 8), ml_dtypes.float8_e4m3fnuz)
    assert mismatch(expected, np.full_like(expected, np.nan)).kind is Kind.NAN


def test_digests_have_the_same_bits_for_ever():
    digest = digest_of((np.arange(300 * 70) % 251).reshape(300, 70).astype(np.float16))
    assert digest.tile == (16, 16) and len(digest.hashes + digest.sketch) < 5000
    assert hashlib.sha256(digest.hashes + digest.sketch).hexdigest()[:16] == "6cf4577d5cfa2fc5"
