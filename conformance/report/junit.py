"""JUnit XML. What makes the run exit 1 is a failure, and 3 an error. Known failures and the like are skipped."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.model.result import Change, Result, Status
from conformance.report.columns import Column
from conformance.report.failure_text import explanation, printable

_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def junit(columns: Sequence[Column]) -> str:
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
    # A viewer sees no exit status, so a run that did not do what was asked must not look green.
    if report.partial or setup.no_device:
        whole = _add(suite, "testcase", classname=column.label, name="the run is complete")
        _add(whole, "error", setup.no_device or "", message=" ".join(column.caveats))
    _count(suite)


def _add_verdict(testcase: Element, result: Result, strict: bool) -> None:
    signature = result.signature or result.status.value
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
