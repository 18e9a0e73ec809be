"""Reports for a CI job: JUnit XML for its list of tests, and Markdown for its summary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.model.result import Change, Result, Status
from conformance.report.grouping import Column, Group, grouped
from conformance.report.wording import explanation, listed, plural, printable, signature_of

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}

# These limits keep the Markdown far below the 1 MiB that GitHub allows for a job's summary.
_MAX_GROUPS_IN_FULL = 20
_MAX_ROWS = 50
_MAX_IDS = 5
_MAX_INLINE = 300
_MAX_BLOCK = 3000


def junit(columns: Sequence[Column]) -> str:
    """What makes a run exit 1 is a `failure`, and what makes it exit 3 is an `error`. A known failure is `skipped`."""
    root = Element("testsuites", name="iree-conformance")
    for column in columns:
        _add_suite(root, column)
    _count(root)
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _add_suite(root: Element, column: Column) -> None:
    report, setup = column.report, column.setup
    suite = _add(root, "testsuite", name=column.label, time=f"{report.seconds / max(len(report.configs), 1):.2f}")
    if report.started:
        suite.set("timestamp", printable(report.started.removesuffix("+00:00")))
    properties = _add(suite, "properties")
    for name, value in [
        ("compiler", report.versions.compiler),
        ("runtime", report.versions.runtime),
        ("flags", " ".join(setup.flags)),
        ("device", setup.device_name or "none"),
    ]:
        _add(properties, "property", name=name, value=value)
    for result in column.results:
        _add_verdict(_add(suite, "testcase", classname=column.label, name=result.id), result, report.strict)
    # A viewer of the XML sees no exit status, so a run that did not do what was asked must not look green.
    if report.partial or setup.no_device:
        whole = _add(suite, "testcase", classname=column.label, name="the run is complete")
        _add(whole, "error", setup.no_device or "", message=" ".join(column.caveats))
    _count(suite)


def _add_verdict(testcase: Element, result: Result, strict: bool) -> None:
    signature = signature_of(result)
    if result.change is Change.FIXED:
        _add(testcase, "failure", explanation(result), type="fixed", message="a known failure now passes")
    elif result.is_unexpected(strict):
        _add(testcase, "failure", explanation(result), type=result.status.value, message=signature)
    elif result.is_unchecked(strict):
        _add(testcase, "error", explanation(result), message=f"compiled but not executed: {result.not_executed}")
    elif result.status.is_failure:
        _add(testcase, "skipped", explanation(result), message=f"known failure: {signature}")
    elif result.status is Status.COMPILED:
        _add(testcase, "skipped", "\n".join(result.notes), message="compiled but not executed")
    elif result.notes:
        _add(testcase, "system-out", "\n".join(result.notes))


def _add(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, {name: printable(value) for name, value in attributes.items()})
    element.text = printable(text) or None
    return element


def _count(element: Element) -> None:
    for attribute, tag in _TOTALS.items():
        element.set(attribute, str(sum(1 for _ in element.iter(tag))))


def markdown(columns: Sequence[Column]) -> str:
    """Text from a run appears only as code, where Markdown, HTML and @mentions have no effect."""
    unexpected = [result for column in columns for result in column.unexpected]
    blocks = [f"## IREE conformance: {_headline(columns, len(unexpected))}", _scores(columns)]
    blocks += [f"> {_code(column.label)}: {_code(caveat)}" for column in columns for caveat in column.caveats]
    blocks += [
        f"> {_code(column.label)}: {blind:,} of the passes would have let a gross error through"
        for column in columns
        if (blind := sum(result.blind is not None for result in column.results))
    ]
    if new := grouped(unexpected):
        blocks.append("### Unexpected failures")
        blocks += [block for group in new[:_MAX_GROUPS_IN_FULL] for block in _in_full(group, len(columns) > 1)]
        blocks += _ranked("Further unexpected failures", new[_MAX_GROUPS_IN_FULL:])
    if fixed := [result for result in unexpected if result.change is Change.FIXED]:
        blocks += ["### Known failures that now pass", _names(fixed, len(columns) > 1, _MAX_ROWS)]
    known = grouped(r for column in columns if not column.report.strict for r in column.results if r.known)
    return "\n\n".join([*blocks, *_ranked("Known failures", known)]) + "\n"


def _code(text: str) -> str:
    text = printable(" ".join(_shortened(text, _MAX_INLINE).split())) or "-"
    ticks = "`" * (_longest_ticks(text) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def _fenced(text: str) -> str:
    text = printable(_shortened(text, _MAX_BLOCK))
    ticks = "`" * max(3, _longest_ticks(text) + 1)
    return f"{ticks}text\n{text}\n{ticks}"


def _headline(columns: Sequence[Column], unexpected: int) -> str:
    is_whole = not any(column.report.exit_status for column in columns)
    parts = [
        plural(unexpected, "unexpected result") if unexpected else "nothing unexpected" if is_whole else "NOT CHECKED"
    ]
    if compiled := sum(column.count(Status.COMPILED) for column in columns):
        parts.append(f"{compiled:,} compiled but not executed")
    if any(column.report.partial for column in columns):
        parts.insert(0, "stopped early")
    return ", ".join(parts)


def _scores(columns: Sequence[Column]) -> str:
    rows = []
    for column in columns:
        known = [result.known for result in column.results if result.status.is_failure]
        counts = [len(column.results), column.count(Status.PASS), column.count(Status.COMPILED)]
        counts += [known.count(True), known.count(False)]
        rows.append([_code(column.label), _code(column.report.versions.compiler), *(f"{count:,}" for count in counts)])
    heads = ["target", "IREE", "cases", "passed", "compiled only", "known failures", "new failures"]
    return _table(heads, ["---", "---", *["--:"] * 5], rows)


def _in_full(group: Group, with_config: bool) -> Iterator[str]:
    yield f"#### {_code(group.title)} ({plural(len(group.results), 'case')})"
    example = group.example
    yield _names([example, *(result for result in group.results if result is not example)], with_config, _MAX_IDS)
    yield _fenced(explanation(example))


def _ranked(title: str, found: Sequence[Group]) -> Iterator[str]:
    if not found:
        return
    ranked = sorted(found, key=lambda group: -len(group.results))
    rows = [[f"{len(group.results):,}", _code(group.title), _code(group.example.id)] for group in ranked[:_MAX_ROWS]]
    yield f"<details><summary>{title}: {plural(len(found), 'cause')}</summary>"
    yield _table(["cases", "cause", "example"], ["--:", "---", "---"], rows)
    if len(found) > _MAX_ROWS:
        yield f"and {len(found) - _MAX_ROWS:,} more"
    yield "</details>"


def _names(results: Sequence[Result], with_config: bool, limit: int) -> str:
    return listed([_code(f"{result.id} [{result.config}]" if with_config else result.id) for result in results], limit)


def _table(heads: list[str], alignment: list[str], rows: Iterable[list[str]]) -> str:
    escaped = ([cell.replace("|", "\\|") for cell in row] for row in (heads, alignment, *rows))
    return "\n".join(f"| {' | '.join(row)} |" for row in escaped)


def _shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit // 2]} [...] {text[-limit // 2 :]}"


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
