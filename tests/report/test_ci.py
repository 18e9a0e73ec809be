from xml.etree import ElementTree

import msgspec
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from conformance.report.ci import junit, markdown
from conformance.report.grouping import columns
from conformance.report.wording import printable
from tests.made_results import HOSTILE, MIXED, hostile, report, result


def parsed(run):
    return ElementTree.fromstring(junit(columns({"run": run})).encode())


def verdicts(run):
    return {case.get("name"): [child.tag for child in case] for case in parsed(run).iter("testcase")}


def test_junit_passes_only_a_case_that_was_executed_and_matched():
    assert verdicts(MIXED) == {
        "s/pass": [],
        "s/compiled": ["skipped"],
        "s/known": ["skipped"],
        "s/new": ["failure"],
        "s/fixed": ["failure"],
    }
    assert [parsed(MIXED).get(total) for total in ("tests", "failures", "errors", "skipped")] == ["5", "2", "0", "2"]
    assert "reduce: iree-conformance reduce s/new -o repro" in parsed(MIXED).find(".//failure").text


def test_junit_fails_a_known_failure_under_strict():
    assert verdicts(msgspec.structs.replace(MIXED, strict=True))["s/known"] == ["failure"]


def test_a_run_that_stopped_or_had_no_device_is_not_green():
    assert parsed(report(result("s/a"), partial=True, stopped_by="SIGINT")).get("errors") == "1"
    assert parsed(report(result("s/a", "compiled"), no_device="no library")).find(".//error").text == "no library"


@given(st.text(st.characters(), min_size=1))
@example(HOSTILE)
def test_any_text_is_escaped_in_junit(text):
    case = parsed(hostile(text)).find(".//testcase")
    assert case.get("name") == case.find("failure").get("message") == printable(text)
    assert case.find("failure").text.startswith(printable(text))


def rendered(run):
    return markdown(columns({"run": run}))


def outside_code(run):
    tokens = MarkdownIt("commonmark").enable("table").parse(rendered(run))
    leaves = [leaf for token in tokens for leaf in token.children or [token]]
    return [(leaf.type, "" if leaf.type in ("code_inline", "fence") else leaf.content) for leaf in leaves]


def test_markdown_counts_compiled_cases_apart_and_explains_new_failures():
    text = rendered(MIXED)
    assert text.startswith("## IREE conformance: 2 unexpected results, 1 compiled but not executed\n")
    assert "| `cpu` | `3.14.0` | 5 | 2 | 1 | 1 | 1 |" in text
    assert "the message of s/new" in text and "now pass\n\n`s/fixed`" in text
    assert "| 1 | `unsupported: a cause` | `s/known` |" in text


def test_the_markdown_headline_says_that_a_run_stopped():
    stopped = report(result("s/a"), partial=True, selected=499, stopped_by="SIGINT")
    assert rendered(stopped).startswith("## IREE conformance: stopped early, nothing unexpected\n")


PLAIN = outside_code(hostile("plain"))


@given(st.text("`|\\<>*_[]()#!&@~ \n\r\tab", min_size=1) | st.text(min_size=1))
@example(HOSTILE)
def test_no_text_changes_the_structure_of_the_page(text):
    assert outside_code(hostile(text)) == PLAIN


def test_markdown_stays_under_the_size_limit_of_a_job_summary():
    failures = [
        result(f"s/{n}", "crash", f"{n} {'x' * 2000}", message="y" * 9000, known=n % 2 == 0) for n in range(3000)
    ]
    assert len(rendered(report(*failures)).encode()) < 1 << 20
