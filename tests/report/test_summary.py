from conformance.report.summary import summary
from tests.made_results import report, result


def test_under_strict_a_new_failure_stands_apart_from_known_ones_of_its_signature():
    known = [result(f"s/known{n}", "mismatch", known=True) for n in range(13)]
    text = summary(report(result("s/new", "mismatch"), *known, strict=True))
    assert "KNOWN mismatch: a cause (13 cases)" in text and "NEW mismatch: a cause (1 case)" in text


def test_the_last_line_of_a_stopped_run_says_how_much_is_missing():
    text = summary(report(result("s/a"), partial=True, selected=499, stopped_by="SIGINT"))
    assert text.splitlines()[-1].startswith("1 of 499 cases in")
