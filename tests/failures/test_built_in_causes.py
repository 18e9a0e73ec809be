import runpy

import pytest

from conformance.corpus.layout import builtin_corpus
from conformance.failures.known import KnownFailures
from conformance.model.result import Status
from tests.conftest import ROOT


@pytest.fixture(scope="module")
def failures():
    return KnownFailures(builtin_corpus()).all_failures


def test_every_wrong_result_and_every_crash_has_a_cause(failures):
    grave = (Status.MISMATCH, Status.CRASH, Status.TIMEOUT, Status.RUN_ERROR)
    assert {s.signature for s in failures if s.status in grave and not (s.cause and s.cause.reason)} == set()


def test_the_findings_page_is_up_to_date_with_the_causes():
    script = runpy.run_path(ROOT / "scripts" / "write_findings.py")
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "run scripts/write_findings.py"
