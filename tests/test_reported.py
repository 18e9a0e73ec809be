"""The cases that follow public bug reports must get their known verdicts from the real compiler and runtime."""

import json
import re

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import read_golden

AT_EXECUTION = ("mismatch", "run-error", "crash", "timeout")


def test_each_reported_case_gets_the_verdict_in_its_docstring(cli, tmp_path):
    corpus = builtin_corpus()
    done = cli("run", "reported", "regressions/masked_attention/bf16", "--json", tmp_path / "results.json")
    results = {result["id"]: result for result in json.loads((tmp_path / "results.json").read_text())["results"]}
    assert results["regressions/masked_attention/bf16"]["kind"] == "nan"
    for case in select(corpus, ["reported"]):
        result = results[case.id]
        status, kind = re.search(r"\. ([a-z-]+)(?:: ([a-z-]+))?$", read_golden(corpus, case).provenance.doc).groups()
        if status == "fails":
            assert result["status"] in AT_EXECUTION and result["stage"] == "execute", case.id
        else:
            assert (result["status"], kind or result["kind"]) == (status, result["kind"]), case.id
    assert done.returncode == 0, done.stdout
