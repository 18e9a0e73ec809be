"""--iree-torch-externalize-transients, from the workers to the scripts that we write."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from iree.compiler import compile_str
from msgspec.structs import replace

from conformance.backend.protocol import Tensor
from conformance.cli.main import main
from conformance.devices.bindings import open_device
from conformance.engine.check import stray_access
from conformance.engine.runner import Runner
from conformance.iree.commands import FLAG_FILE, call_files, flags_in_flag_file
from conformance.iree.run_inputs import read_flags, read_inputs
from conformance.iree.thresholds import thresholds
from conformance.iree.transients import FLAG, are_external
from conformance.model.case import Case, Golden
from conformance.model.result import Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from conformance.triage.repro.script import RunMethod, check_script, repro_script
from tests import handmade as h

CONFIG = replace(make_config(), extra_flags=(FLAG,))
B = np.arange(36, dtype=np.float32).reshape(6, 6) % 3


def two_products(name, *rows, error=0):
    """The first product lies in scratch memory. With several numbers of rows, that size is dynamic."""
    inputs = [np.arange(6 * n, dtype=np.float32).reshape(n, 6) for n in rows]
    body = "%t = torch.aten.mm %a0, %a1 : $0, $1 -> $r", "%r = torch.aten.mm %t, %a1 : $r, $1 -> $r"
    case, golden = h.made(name, [inputs[0], B], inputs[0], *body)
    calls = [h.golden([a, B], [a @ B @ B + error]).calls[0] for a in inputs]
    mlir = case.mlir.replace(f"[{rows[0]},6]", "[?,6]") if rows[1:] else case.mlir
    return Case(case.id, mlir), Golden(tuple(calls), golden.provenance)


STATIC, DYNAMIC, WRONG = (
    two_products("static", 4),
    two_products("dynamic", 2, 50),
    two_products("wrong", 50, 2, error=1),
)
NO_KERNEL = h.made("no_kernel", [h.X], h.X, "%r = torch.aten.alias %a0 : $0 -> $r")


def shell(folder, *command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(command, cwd=folder, env={**os.environ, "PATH": path}, capture_output=True, text=True)


@pytest.mark.parametrize(
    "config",
    [
        CONFIG,
        replace(CONFIG, guard=True),
        replace(CONFIG, target=replace(CONFIG.target, run_flags=("--task_topology_group_count=1",))),
    ],
    ids=["bindings", "guard", "iree-run-module"],
)
def test_each_function_of_a_batch_gets_its_buffer(config):
    with Runner(config, Settings(jobs=1)) as runner:
        outcomes = runner.check_all([STATIC, DYNAMIC, NO_KERNEL, h.good()])
    assert [(each.result.status, each.result.message) for each in outcomes] == [(Status.PASS, "")] * 4
    assert all(bool(each.executable.batch) for each in outcomes)


def test_the_buffer_is_poisoned_and_guarded():
    """No compiler on hand reads or writes scratch memory wrongly, so this module uses the buffer itself."""
    mlir = """
      util.func public @main(%scratch: !hal.buffer) -> i32 {
        %c0 = arith.constant 0 : index
        %byte = hal.buffer.load<%scratch : !hal.buffer>[%c0] : i8
        %wide = arith.extui %byte : i8 to i32
        util.return %wide : i32
      }"""
    device = open_device("local-sync")
    device.load(compile_str(mlir, target_backends=["vmvx"], extra_args=["--iree-native-bindings-support=false"]))
    assert device.call("main", []).outputs == [Tensor("i64", (), np.int64(0xFF).tobytes(), scalar=True)]

    def overrun(poison):
        reply = device.call_guarded("main", [], poison)
        assert reply.scratch_margins == (poison, poison)
        return replace(reply, scratch_margins=(poison, bytes(2) + poison[2:]))

    access, mismatch = stray_access(overrun, 0)
    assert access == "out-of-bounds write"
    assert mismatch.message == "the scratch buffer: written from 1 to 2 bytes past its end"


@pytest.mark.parametrize("method", [RunMethod.STOCK, RunMethod.PYTHON])
def test_a_repro_shows_the_wrong_result(tmp_path, method):
    case, golden = WRONG
    with Runner(CONFIG, Settings(jobs=1)) as runner:
        outcome = runner.check(case, golden)
    failing = SimpleNamespace(call=golden.calls[0], failure=outcome.failure, outcome=outcome, parameters=None)
    files = call_files(failing.call, thresholds(failing.call, False))
    text = repro_script(outcome.failure, CONFIG, Settings(), method, flags_in_flag_file(files))
    sources = {"repro.mlir": case.mlir, "repro.sh": text, "check.py": check_script(failing, CONFIG)}
    for name, data in (files | {name: source.encode() for name, source in sources.items()}).items():
        (tmp_path / name).write_bytes(data)
    done = shell(tmp_path, "sh", "repro.sh")
    assert done.returncode == 1 and "[FAILED]" in done.stdout, done.stdout + done.stderr


def test_kept_commands_and_exported_tests_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    h.write_corpus(tmp_path / "corpus", STATIC, WRONG, NO_KERNEL)
    options = ["--corpus=corpus", f"--compile-flag={FLAG}"]
    assert main(["run", "s/wrong", *options, "--keep=kept"]) == 1
    done = shell(tmp_path, "sh", "-e", next(tmp_path.rglob("commands.sh")))
    assert (done.returncode, re.findall(r"^(\d+)x6xf32", done.stdout, re.M)) == (0, ["50", "2"]), done.stderr

    assert main(["export", *options, "-o", "out"]) == 0
    last = {path.parent.name: read_flags(path).inputs[-1] for path in tmp_path.glob(f"out/s/*/{FLAG_FILE}")}
    assert last == {"static": "&128xi8=-1", "wrong": "&1216xi8=-1", "wrong@2": "&64xi8=-1", "no_kernel": "&1xi8=-1"}
    folder, config = tmp_path / "out/s/static", json.loads(next(tmp_path.glob("out/*.json")).read_text())
    assert shell(folder, "iree-compile", "model.mlir", *config["iree_compile_flags"], "-o", "m.vmfb").returncode == 0
    flags = *config["iree_run_module_flags"], f"--flagfile={FLAG_FILE}"
    assert shell(folder, "iree-run-module", "--module=m.vmfb", *flags).returncode == 0
    assert len(read_inputs(read_flags(folder / FLAG_FILE).inputs, folder)) == 2


def test_the_last_mention_of_the_flag_counts():
    assert are_external([FLAG]) and are_external([f"{FLAG}=false", f"{FLAG}=true"])
    assert not are_external([]) and not are_external([FLAG, f"{FLAG}=false"])
