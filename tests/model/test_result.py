import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.model.case import Role, TensorRef
from conformance.model.errors import InputError
from conformance.model.result import NO_TENSOR, Kind, Mismatch, Report, Result, Status
from conformance.model.tensor import DType, TensorType
from conformance.report.json_file import read_report, write_report


@given(st.lists(st.text(st.characters(exclude_categories=["Cs"])), max_size=3))
def test_a_report_is_read_as_it_was_written(tmp_path_factory, messages):
    report = Report(results=tuple(Result(id="s/a", status=Status.CRASH, message=text) for text in messages))
    write_report(path := tmp_path_factory.mktemp("report") / "r.json", report)
    assert read_report(path) == report


@pytest.mark.parametrize(("text", "message"), [("", "not the results"), ("[]", "not the"), ('{"schema": 2}', "newer")])
def test_a_file_that_is_no_report_of_a_known_schema_is_refused(tmp_path, text, message):
    (path := tmp_path / "r.json").write_text(text)
    with pytest.raises(InputError, match=rf"r\.json.*{message}"):
        read_report(path)


@pytest.mark.parametrize("shape", [(), (2, 0, 13)])
def test_a_mismatch_gives_back_its_tensor_and_dtype(shape):
    for tensor in (TensorRef(role, position) for role in Role for position in (0, 12)):
        for dtype in DType:
            mismatch = Mismatch(Kind.VALUE, str(tensor), str(TensorType(shape, dtype)), "")
            assert (mismatch.tensor_ref, mismatch.dtype) == (tensor, dtype)


def test_a_mismatch_in_the_number_of_outputs_has_no_tensor_and_no_dtype():
    mismatch = Mismatch(Kind.SHAPE, NO_TENSOR, "", "")
    assert (mismatch.tensor_ref, mismatch.dtype) == (None, None)
