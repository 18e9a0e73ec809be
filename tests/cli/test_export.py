import json
import signal
import subprocess
import sys
import time

import pytest

from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.selection import select, select_one
from conformance.corpus.store import read_golden, write_group
from tests.commands import TOOLS_PATH, command

PASSING = ["reported/uint8_result", "reported/matmul_f32_constant"]
FAILING = ["reported/argmax_nan", "reported/index_put_out_of_place", "reported/masked_rank2_mask"]


@pytest.fixture(scope="module")
def exported(cli, tmp_path_factory):
    corpus, suite = Corpus(tmp_path_factory.mktemp("corpus")), tmp_path_factory.mktemp("onnx_ops")
    for id in PASSING + FAILING:
        case = select_one(builtin_corpus(), id)
        write_group(corpus, id, [(case, read_golden(builtin_corpus(), case))])
    command("run", *FAILING, "--corpus", corpus.root, "--update-known", "--no-batch")
    (suite / "conftest.py").write_text('TEST_DATA_FLAGFILE_NAME = "run_module_io_flags.txt"\n')
    done = cli("export", "--corpus", corpus.root, "-o", suite / "torch")
    assert done.returncode == 0, done.stderr
    return suite / "torch", json.loads((suite / "torch/llvm_cpu_x86_64_v3.json").read_text()), done.stdout


@pytest.mark.parametrize("id", PASSING)
def test_what_passes_here_passes_with_the_stock_tools_and_a_wrong_answer_does_not(exported, id):
    folder, config, _ = exported
    environment = {"PATH": TOOLS_PATH}

    def status(*words):
        return subprocess.run(words, cwd=folder / id, env=environment, capture_output=True).returncode

    run = ["iree-run-module", "--module=m.vmfb", *config["iree_run_module_flags"], "--flagfile=run_module_io_flags.txt"]
    assert status("iree-compile", "model.mlir", *config["iree_compile_flags"], "-o", "m.vmfb") == 0
    assert status(*run) == 0
    (output := folder / id / "output_0.bin").write_bytes(bytes(output.stat().st_size))
    assert status(*run) == 1


def test_the_config_expects_only_the_failures_that_the_stock_tools_see(exported):
    _, config, printed = exported
    assert config["expected_compile_failures"] == ["torch/reported/masked_rank2_mask"]
    assert config["expected_run_failures"] == ["torch/reported/argmax_nan"]
    assert "the stock tools don't see it\n    reported/index_put_out_of_place" in printed


def test_each_call_is_a_test(tmp_path):
    case = select(builtin_corpus(), ["regressions/broadcast_add_dynamic"])[0]
    assert command("export", case.id, "-o", tmp_path) == 0
    calls = len(read_golden(builtin_corpus(), case).calls)
    assert len(list(tmp_path.rglob("run_module_io_flags.txt"))) == calls > 1


def test_a_frontend_is_refused(tmp_path, capsys):
    assert command("export", "reported", "--frontend", "torch-mlir", "-o", tmp_path) == 2
    assert "can't hold" in capsys.readouterr().err


def test_sigterm_ends_an_export_with_143_and_leaves_no_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    export = [sys.executable, "-m", "conformance", "export", "opinfo", "-o", tmp_path / "tests"]
    with subprocess.Popen(export, stderr=subprocess.PIPE) as process:
        while process.poll() is None and not (tmp_path / "tests").exists():
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        assert (process.communicate()[1], process.returncode) == (b"", 143)
    assert [path.name for path in tmp_path.iterdir()] == ["tests"]
