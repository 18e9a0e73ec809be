import json

import numpy as np
import pytest

from conformance.cli.main import main
from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select, stored_groups
from conformance.corpus.store import read_golden, read_stored
from conformance.model.case import Call, Expected
from conformance.oracle.blindness import blind_spot
from tests import handmade as h

ZEROS, ONES = np.zeros(4, np.float32), np.ones(4, np.float32)


def call(*outputs):
    return Call((), outputs)


@pytest.mark.parametrize(
    ("calls", "words"),
    [
        ([call(Expected(ZEROS[:0]))], "is empty"),
        ([call(Expected(ZEROS), Expected(ZEROS[:0]))], "is zero"),
        ([call(Expected(ZEROS > 0))], "is zero"),
        ([call(Expected(ONES * np.nan))], "is NaN"),
        ([call(Expected(ONES), Expected(ONES, np.array([0, 0.2, 0.2, 0.2])))], "20% of the typical value"),
        ([call(Expected(ONES * 1e-30, ONES))], "more than the typical value would pass in half of output 0"),
        ([call(Expected(ZEROS), Expected(ONES))], None),
        ([call(Expected(ZEROS)), call(Expected(ONES))], None),
        ([call(Expected(ONES, ONES)), call(Expected(ONES))], None),
        ([call(Expected(ONES, np.array([9, 0.01, 0.01, 0.01])))], None),
        ([call(Expected(-ZEROS, signed_zeros=True))], None),
        ([Call((ONES,), (), {0: Expected(ZEROS)})], None),
    ],
)
def test_a_blind_spot_says_which_error_would_pass(calls, words):
    spot = blind_spot(calls)
    assert spot is None if words is None else words in spot


def test_each_op_of_the_corpus_has_a_case_without_a_blind_spot():
    corpus = builtin_corpus()
    for group in stored_groups(corpus, ["opinfo", "modules"]):
        goldens = [golden for _, golden in read_stored(corpus, group) if golden]
        assert not goldens or not all(blind_spot(golden.calls) for golden in goldens), group


def test_a_deep_model_has_a_blind_spot_in_bf16_but_not_in_f32():
    corpus = builtin_corpus()
    spots = {case.id: blind_spot(read_golden(corpus, case).calls) for case in select(corpus, ["models/bert"])}
    assert "would pass" in spots["models/bert/bf16"] and spots["models/bert/f32"] is None


def test_a_run_counts_passes_that_prove_little_and_show_says_why(tmp_path, capsys):
    root = h.write_corpus(
        tmp_path, h.good(), h.unary("zero", "abs", ZEROS, ZEROS), h.unary("bad", "abs", ONES, ZEROS)
    ).root
    results, page = tmp_path / "results.json", tmp_path / "page.md"
    assert main(["run", "-v", "--corpus", str(root), "--json", str(results), "--markdown", str(page)]) == 1
    spots = {result["id"]: result["blind"] for result in json.loads(results.read_text())["results"]}
    assert spots.pop("s/zero").startswith("Every result is zero") and set(spots.values()) == {None}
    out = capsys.readouterr().out
    assert "2 passed, 1 failed" in out and "; 1 of the passes proves little" in out and "s/zero: Every result" in out
    assert "1 of the passes" in page.read_text()
    assert main(["show", "s/zero", "--corpus", str(root)]) == 0
    assert "a pass proves little: Every result is zero" in capsys.readouterr().out


def test_regen_and_add_warn_of_a_blind_spot(tmp_path, write_suite, capsys):
    write_suite(tmp_path, "@case(x=[-1, 2])\ndef log(x):\n    return Graph(torch.log, torch.tensor([float(x)]))")
    assert main(["regen", "--corpus", str(tmp_path)]) == 0
    (warning,) = [line for line in capsys.readouterr().err.splitlines() if "warning" in line]
    assert "suite/log/neg1 proves little. Every result is NaN" in warning
    (tmp_path / "abs.mlir").write_text(h.wrong()[0].mlir)
    assert main(["add", str(tmp_path / "abs.mlir"), "--input", "4xf32=0", "--corpus", str(tmp_path)]) == 0
    assert "imported/abs proves little" in capsys.readouterr().err
