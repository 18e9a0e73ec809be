"""Large weights are stored once, whichever command and route made the cases. What counts as large is lowered."""

import os
import textwrap

import pytest
import torch

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import is_whole, read_parameters
from conformance.corpus.store import read_stored
from conformance.export import exporter
from conformance.model.case import PARAMETER
from conformance.sources.capture import session
from tests.commands import statuses

MODEL = """
import torch
from torch import nn

def model(seed=0):
    torch.manual_seed(seed)
    layers = nn.Sequential(nn.Linear(8, 256), nn.BatchNorm1d(256), nn.Linear(256, 4)).eval()
    for tensor in (*layers[1].parameters(), layers[1].running_mean, layers[1].running_var):
        nn.init.uniform_(tensor, 1, 2)
    return layers
"""


@pytest.fixture(autouse=True)
def small_weights_count_as_large(monkeypatch):
    for module in (exporter, session):
        monkeypatch.setattr(module, "MAX_INLINE_BYTES", 0)


def files(root):
    """How many names of archives there are, and how many files."""
    found = [path.stat().st_ino for path in root.glob("golden/*/*.irpa")]
    return len(found), len(set(found))


def command(root, name, *arguments):
    return main([name, "--corpus", str(root), *map(str, arguments)])


def test_the_routes_of_a_model_share_one_file_and_each_can_be_replaced_or_repaired(tmp_path, capsys):
    exec(MODEL, names := {})
    for seed in (0, 1):
        torch.export.save(torch.export.export(names["model"](seed), (torch.randn(2, 8),)), tmp_path / f"m{seed}.pt2")
    expanded = [tmp_path / "m0.pt2", "--export", "torch-mlir", "--suite", "other"]
    assert command(tmp_path, "add", tmp_path / "m0.pt2") == command(tmp_path, "add", *expanded) == 0
    assert files(tmp_path) == (2, 1)
    ((case, _),) = read_stored(Corpus(tmp_path), "other/m0")
    keys = [match["key"] for match in PARAMETER.finditer(case.mlir)]
    assert keys != sorted(keys)  # this route meets the weights in another order
    assert statuses(tmp_path, case.id) == {case.id: "pass"}

    (archive,) = tmp_path.glob("golden/other/*.irpa")
    archive.unlink()
    assert command(tmp_path, "add", *expanded) == 0
    assert "other/m0: repaired" in capsys.readouterr().out and files(tmp_path) == (2, 1)

    assert command(tmp_path, "add", tmp_path / "m1.pt2", "--name", "m0", "--replace") == 0
    assert files(tmp_path) == (2, 2) and is_whole(archive)
    assert command(tmp_path, "add", *expanded) == 0
    assert "other/m0: already there" in capsys.readouterr().out


def test_regen_keeps_large_weights_in_an_archive_and_sees_them_change(tmp_path, write_suite, capsys):
    def declare(seed):
        cases = [f"@case\ndef {name}():\n    return Graph(model({seed}), torch.ones(2, 8))\n" for name in "ab"]
        write_suite(tmp_path, MODEL + "".join(cases))

    declare(0)
    assert command(tmp_path, "regen", "-j", 1) == command(tmp_path, "regen", "--check", "suite/a", "-j", 1) == 0
    assert files(tmp_path) == (2, 1)
    ((case, golden),) = read_stored(Corpus(tmp_path), "suite/a")
    assert case.scopes and len(case.mlir) < 10_000

    os.truncate(golden.parameters, 100)
    assert command(tmp_path, "regen", "-j", 1) == 0
    assert files(tmp_path) == (2, 1) and is_whole(golden.parameters)

    declare(10)  # of another length, or Python would take the file for the one that it compiled
    capsys.readouterr()
    assert command(tmp_path, "regen", "suite/a", "-j", 1) == 0
    assert "suite/a: graph" in capsys.readouterr().out
    assert files(tmp_path) == (2, 2) and not golden.parameters.exists()


def test_capture_keeps_large_weights_in_an_archive(tmp_path):
    tests = """
        def test_one():
            model()(torch.randn(2, 8))

        def test_other():
            model()(torch.randn(3, 8))
    """
    (tmp_path / "test_model.py").write_text(MODEL + textwrap.dedent(tests))
    flags = ["--modules", "--only", "module", "-j", 1, "--", "-q", "-p", "no:cacheprovider", tmp_path]
    assert command(tmp_path, "capture", *flags) == 0
    assert files(tmp_path) == (2, 1)
    ((case, golden),) = read_stored(Corpus(tmp_path), "captured/test_one")
    assert max(array.size for array in golden.calls[0].inputs) == 256  # the buffers are still inputs
    assert case.scopes and sorted(map(len, read_parameters(golden.parameters).values())) == [1024] * 3 + [4096, 8192]
