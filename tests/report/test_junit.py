from xml.etree import ElementTree

import msgspec
from hypothesis import example, given
from hypothesis import strategies as st

from conformance.report.ci import junit
from conformance.report.grouping import columns
from conformance.report.wording import printable
from tests.made_results import HOSTILE, MIXED, hostile, report, result


def parsed(run):
    return ElementTree.fromstring(junit(columns({"run": run})).encode())


def verdicts(run):
    return {case.get("name"): [child.tag for child in case] for case in parsed(run).iter("testcase")}


def test_only_an_executed_match_passes():
    assert verdicts(MIXED) == {
        "s/pass": [],
        "s/compiled": ["skipped"],
        "s/known": ["skipped"],
        "s/new": ["failure"],
        "s/fixed": ["failure"],
    }
    assert [parsed(MIXED).get(total) for total in ("tests", "failures", "errors", "skipped")] == ["5", "2", "0", "2"]
    assert "reduce: iree-conformance reduce s/new -o repro" in parsed(MIXED).find(".//failure").text


def test_strict_fails_a_known_failure():
    assert verdicts(msgspec.structs.replace(MIXED, strict=True))["s/known"] == ["failure"]


def test_a_run_that_stopped_or_had_no_device_is_not_green():
    assert parsed(report(result("s/a"), partial=True, stopped_by="SIGINT")).get("errors") == "1"
    assert parsed(report(result("s/a", "compiled"), no_device="no library")).find(".//error").text == "no library"


@given(st.text(st.characters(), min_size=1))
@example(HOSTILE)
def test_any_text_stays_text(text):
    case = parsed(hostile(text)).find(".//testcase")
    assert case.get("name") == case.find("failure").get("message") == printable(text)
    assert case.find("failure").text.startswith(printable(text))
