import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.model.errors import InputError
from conformance.model.result import Report, Result, Status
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
