import pytest

from conformance.model.dtype import DType, TensorType
from conformance.model.mismatch import NO_TENSOR, Kind, Mismatch, Role, TensorRef


@pytest.mark.parametrize("shape", [(), (2, 0, 13)])
def test_a_mismatch_gives_back_its_tensor_and_dtype(shape):
    for tensor in (TensorRef(role, position) for role in Role for position in (0, 12)):
        for dtype in DType:
            mismatch = Mismatch(Kind.VALUE, str(tensor), str(TensorType(shape, dtype)), "")
            assert (mismatch.tensor_ref, mismatch.dtype) == (tensor, dtype)


def test_a_mismatch_in_the_number_of_outputs_has_no_tensor_and_no_dtype():
    mismatch = Mismatch(Kind.SHAPE, NO_TENSOR, "", "")
    assert (mismatch.tensor_ref, mismatch.dtype) == (None, None)
