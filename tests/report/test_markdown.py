from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from conformance.report.ci import markdown
from conformance.report.grouping import columns
from tests.made_results import HOSTILE, MIXED, hostile, report, result


def rendered(run):
    return markdown(columns({"run": run}))


def outside_code(run):
    tokens = MarkdownIt("commonmark").enable("table").parse(rendered(run))
    leaves = [leaf for token in tokens for leaf in token.children or [token]]
    return [(leaf.type, "" if leaf.type in ("code_inline", "fence") else leaf.content) for leaf in leaves]


def test_it_counts_compiled_cases_apart_and_explains_new_failures():
    text = rendered(MIXED)
    assert text.startswith("## IREE conformance: 2 unexpected results, 1 compiled but not executed\n")
    assert "| `cpu` | `3.14.0` | 5 | 2 | 1 | 1 | 1 |" in text
    assert "the message of s/new" in text and "now pass\n\n`s/fixed`" in text
    assert "| 1 | `unsupported: a cause` | `s/known` |" in text


def test_a_stopped_run_says_so_first():
    stopped = report(result("s/a"), partial=True, selected=499, stopped_by="SIGINT")
    assert rendered(stopped).startswith("## IREE conformance: stopped early, nothing unexpected\n")


PLAIN = outside_code(hostile("plain"))


@given(st.text("`|\\<>*_[]()#!&@~ \n\r\tab", min_size=1) | st.text(min_size=1))
@example(HOSTILE)
def test_no_text_changes_the_structure_of_the_page(text):
    assert outside_code(hostile(text)) == PLAIN


def test_it_stays_within_what_a_job_summary_takes():
    failures = [
        result(f"s/{n}", "crash", f"{n} {'x' * 2000}", message="y" * 9000, known=n % 2 == 0) for n in range(3000)
    ]
    assert len(rendered(report(*failures)).encode()) < 1 << 20
