import json
import os
import re
import textwrap
from pathlib import Path

import numpy as np
import pytest

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import stored_groups
from conformance.corpus.store import read_stored
from conformance.sources.capture import session

FIXTURES = Path(__file__).parents[1] / "fixtures"
FLAGS = ["--modules", "--op", "F.softmax,tanh", "--max-elements", "4096", "--max-per-test", "5", "--run-skipped"]
PYTEST = ["--", "-q", "-p", "no:cacheprovider"]
ATTENTION = "aten.scaled_dot_product_attention"


@pytest.fixture(scope="module")
def captured(cli, tmp_path_factory):
    root = tmp_path_factory.mktemp("corpus")
    return root, cli("capture", "--corpus", root, "-v", "-j", "1", *FLAGS, *PYTEST, "ordinary_tests.py", cwd=FIXTURES)


@pytest.fixture
def cases(captured):
    def of(test, kind=""):
        stored = read_stored(Corpus(captured[0]), f"captured/{test}")
        return [(case, golden.calls[0]) for case, golden in stored if case.id.split("/")[2].startswith(kind)]

    return of


def test_outcomes_are_unchanged_and_a_failing_test_is_captured(captured, cases):
    _, done = captured
    assert done.returncode == 1
    assert re.findall(r"FAILED \S+::(\w+)", done.stdout) == ["test_fails"]
    assert [case.ops for case, _ in cases("test_fails")] == [("aten.cos",)]


def test_a_case_points_back_to_its_test(captured):
    ((_, golden),) = read_stored(Corpus(captured[0]), "captured/test_scalar")
    assert golden.provenance.source == "ordinary_tests.py::TestPlain::test_scalar"
    line = int(re.search(r"\d+", golden.provenance.doc)[0])
    assert "prod()" in (FIXTURES / "ordinary_tests.py").read_text().splitlines()[line - 1]


def test_attention_is_whole_and_only_special_values_make_a_new_case(cases):
    found = cases("test_masks")
    assert all(case.ops == (ATTENTION,) and "2.500000e-01" in case.mlir for case, _ in found)
    traits = [(mask.all(), np.isnan(v).any(), np.isinf(v).any()) for _, call in found for *_, v, mask in [call.inputs]]
    assert traits == [(True, False, False), (False, False, False), (False, True, False), (False, False, True)]
    assert [case.ops for case, _ in cases("test_attention_inside_a_module", "attention")] == [(ATTENTION,)]


@pytest.mark.parametrize("backend", ["flash", "math"])
def test_gradients_have_the_cotangent_of_the_test(cases, backend):
    ((case, call),) = cases(f"test_gradient_{backend}", "attention_grad")
    assert ATTENTION in case.ops and "torch.operator" not in case.mlir
    assert (call.inputs[-1] == 3).all()
    shapes = sorted(output.values.shape for output in call.outputs)
    assert shapes == [(1, 2, 5, 8), (1, 2, 5, 8), (1, 4, 3, 8), (1, 4, 3, 8)]


def test_a_case_has_the_writes_that_came_before_its_assertion(cases):
    ((_, call),) = cases("test_writes_through_views")
    assert call.inputs[0].reshape(-1).tolist() == [0, 1, 2, 3, 4, 5]
    assert (call.outputs[0].values.tolist(), call.writes) == ([0, 12, 4], {})


def test_random_values_become_inputs(cases):
    ((case, call),) = cases("test_random_values_are_inputs")
    assert case.ops == ("aten.sqrt", "aten.add.Tensor")
    np.testing.assert_allclose(call.outputs[0].values, np.sqrt(call.inputs[0]) + call.inputs[1], rtol=1e-6)


def test_modules_and_named_ops_are_captured_with_their_gradients(cases):
    def ops(kind):
        return {case.ops for case, _ in cases("test_modules_and_ops", kind)}

    assert ops("module-") == {("aten.linear", "aten.batch_norm", "aten.tanh")}
    assert ops("op-") == {("aten.tanh",), ("aten.softmax.int",)}
    assert ("aten.tanh", "aten.tanh_backward") in ops("op_grad") and len(ops("op_grad")) == 2
    ((_, call),) = cases("test_modules_and_ops", "module_grad")
    assert sorted(output.values.size for output in call.outputs) == [2, 2, 2, 6, 8]


def test_what_is_left_out_is_counted_by_reason(captured, cases):
    out = captured[1].stdout
    assert set(re.findall(r"::(\w+):\d+: (\w+): ([\w ]+)", out)) == {
        ("test_left_out", "attention", "dropout"),
        ("test_left_out", "asserted", "dropout"),
        ("test_left_out", "attention", "too large"),
        ("test_left_out", "attention", "nested tensors"),
        ("test_undefined", "module", "no single right answer"),
        ("test_many", "asserted", "over the limit for one test"),
        ("test_a_write_that_pytorch_does_not_see", "asserted", "not reproduced"),
    }
    assert re.search(r"too large: a tensor has ([\d,]+) elements; --max-elements \d+ admits it\.$", out, re.MULTILINE)
    assert re.search(r"Buckets \(ordinary_tests.py:\d+\): the result is undefined: aten.\S+ converts", out)
    assert len(cases("test_undefined", "asserted")) == 1
    assert re.search(r"^over the limit for one test( +0)+ +2$", out, re.MULTILINE)
    assert (len(cases("test_many")), cases("test_a_write_that_pytorch_does_not_see")) == (5, [])


def test_a_masked_row_leads_to_the_nan_bug(captured, cases, tmp_path):
    plain, masked = (case.id for case, _ in cases("test_masks")[:2])
    main(["run", plain, masked, "--corpus", str(captured[0]), "--json", str(tmp_path / "results.json")])
    results = {
        r["id"]: (r["status"], r["kind"]) for r in json.loads((tmp_path / "results.json").read_text())["results"]
    }
    assert results == {plain: ("pass", None), masked: ("mismatch", "nan")}


def test_capturing_again_and_regen_change_nothing(captured, monkeypatch, capfd):
    root, _ = captured
    before = {path: path.read_bytes() for path in root.rglob("*.*")}
    monkeypatch.chdir(FIXTURES)
    assert main(["capture", "--corpus", str(root), *FLAGS, *PYTEST, "ordinary_tests.py", "-k", "not fails"]) == 0
    assert "\n0 cases added" in capfd.readouterr().out
    assert main(["regen", "--corpus", str(root), "-j", "1"]) == 0
    assert {path: path.read_bytes() for path in root.rglob("*.*")} == before


def test_a_crash_in_a_test_or_in_the_export_loses_nothing_else(tmp_path, monkeypatch, capfd):
    source = """
        import os, torch
        from torch.testing._internal.common_device_type import instantiate_device_type_tests
        from torch.testing._internal.common_utils import TestCase

        class TestGeneric(TestCase):
            def test_dies(self, device):
                for size in (1, 2, 3):
                    self.assertEqual(torch.ones(size, device=device).neg(), torch.full((size,), -1.0))
                os._exit(1)

        instantiate_device_type_tests(TestGeneric, globals(), only_for="cpu")
    """
    (tmp_path / "test_crash.py").write_text(textwrap.dedent(source))
    make_case = session.make_case

    def dies_on_one(case_id, entry, excerpt, *rest):
        return os._exit(1) if excerpt.inputs[0].shape == (2,) else make_case(case_id, entry, excerpt, *rest)

    monkeypatch.setattr(session, "make_case", dies_on_one)
    assert main(["capture", "--corpus", str(tmp_path), "--suite", "mine", *PYTEST, str(tmp_path)]) == 1
    out, err = capfd.readouterr()
    assert "test_crash.py::TestGenericCPU::test_dies_cpu never finished" in err
    assert re.search(r"export crashed +1\n", out)
    (group,) = stored_groups(Corpus(tmp_path))
    assert [golden.calls[0].inputs[0].size for _, golden in read_stored(Corpus(tmp_path), group)] == [1, 3]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--op", "sofmax"], "did you mean 'softmax'"),
        (["--suite", "suite"], "declares the suite"),
        (["--suite", "a/b"], "a name starts with"),
        (["--only", "gradients"], "invalid choice"),
        ([], "pytest rejected its arguments"),
    ],
)
def test_bad_usage_is_refused(tmp_path, write_suite, capfd, flags, message):
    write_suite(tmp_path, "")
    assert main(["capture", "--corpus", str(tmp_path), *flags, *PYTEST, str(tmp_path / "absent.py")]) == 2
    assert message in capfd.readouterr().err


def test_a_case_that_proves_little_is_named_in_a_warning(captured):
    assert re.search(r"warning: a pass of captured/test_nothing_positive/\S+ proves little", captured[1].stderr)
