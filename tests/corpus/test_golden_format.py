import hashlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.corpus import golden_format
from conformance.corpus.golden_format import GoldenFile, encode_goldens, replay
from conformance.model.case import Alternatives, Call, Case, Expected, Golden, Recipe, Ties
from conformance.model.errors import InputError
from conformance.model.tensor import DType, TensorType, from_bytes, identical
from tests.corpus.samples import PROVENANCE, stored


@given(st.data(), st.sampled_from(DType), st.lists(st.integers(0, 3), max_size=3))
def test_any_tensor_is_read_back_bit_for_bit(data, dtype, shape):
    type = TensorType(tuple(shape), dtype)
    size = type.size * dtype.itemsize
    array = from_bytes(data.draw(st.binary(min_size=size, max_size=size)), type).T
    case = Case("s/f", "")
    others, ties = Alternatives(np.array([0]), array, np.array([0.25])), Ties(0, array, np.array([2.0]))
    golden = Golden((Call((array,), (), {0: Expected(array, np.array([0.5, 0]), others, ties)}),), PROVENANCE)
    (call,) = GoldenFile(encode_goldens([(case, golden)]), "file").golden(case).calls
    written = call.writes[0]
    assert all(
        identical(copy, array)
        for copy in (*call.inputs, written.values, written.alternatives.values, written.ties.keys)
    )
    assert written.bound.tolist() == [0.5, 0] and written.ties.key_bound.tolist() == [2]


@given(st.integers(0), st.integers(0, 7), st.booleans())
def test_damage_never_gives_other_values(place, bit, truncate):
    case, golden = stored("s/f", 7)
    data = bytearray(encode_goldens([(case, golden)]))
    if truncate:
        del data[place % len(data) :]
    else:
        data[place % len(data)] ^= 1 << bit
    try:
        assert GoldenFile(bytes(data), "file").golden(case).calls[0].outputs[0].values == 7
    except InputError as error:
        assert str(error).startswith("file: truncated or damaged")


def test_recipes_give_the_same_bits_for_ever():
    values = [replay(Recipe(kind, 1, 2.0, 0.5), TensorType((4096,), DType.F32)) for kind in ("normal", "uniform")]
    assert abs(values[0].std() - 2) < 0.1 and values[1].min() >= 0.5 and values[1].max() <= 2.5
    assert hashlib.sha256(b"".join(map(bytes, values))).hexdigest()[:16] == "aedff37a48d2d9ef"


def test_a_newer_golden_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(golden_format, "FORMAT", 99)
        data = encode_goldens([])
    with pytest.raises(InputError, match="file: format 99 is newer"):
        GoldenFile(data, "file")
