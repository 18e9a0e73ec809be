"""--iree, with the installed tools laid out as other builds lay them out."""

import json
import shlex
import time
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from conformance.cli.main import main
from conformance.devices.worker_pool import needs_run_module
from conformance.engine.runner import Runner
from conformance.iree.toolchain import Toolchain, toolchain_at
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Kind, Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from tests import handmade as h

COMPILER, RUN_MODULE = Toolchain().find_compiler(), Toolchain().find_run_module()
ASAN = "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000020"
IN_PLACE = """func.func @main(%a: !torch.tensor<[4],f32>) {
  %v = torch.copy.to_vtensor %a : !torch.vtensor<[4],f32>
  %n = torch.aten.neg %v : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  torch.overwrite.tensor.contents %n overwrites %a : !torch.vtensor<[4],f32>, !torch.tensor<[4],f32>
  return
}
"""


def build_folder(root, tools="tools", on_call=None):
    """`on_call` is shell code that runs before each execution, for a fault that can't be had on demand."""
    (root / tools).mkdir(parents=True, exist_ok=True)
    (root / tools / "iree-compile").symlink_to(COMPILER)
    script = root / tools / "iree-run-module"
    script.write_text(f'#!/bin/sh\ncase "$*" in *--module*) {on_call or ":"};; esac\nexec {RUN_MODULE} "$@"\n')
    script.chmod(0o755)
    return root


def results(root, *pairs, **settings):
    with Runner(make_config(), Settings(jobs=1, **settings), toolchain_at(root)) as runner:
        return [outcome.result for outcome in runner.check_all(pairs)]


@pytest.mark.parametrize("tools", ["tools", "bin", "."])
def test_tools_are_found_in_build_and_install_folders(tools, tmp_path):
    toolchain = toolchain_at(build_folder(tmp_path, tools))
    assert toolchain.find_compiler() == tmp_path / tools / "iree-compile"
    assert needs_run_module(make_config(), toolchain) and toolchain.runtime_version() == ""


def test_iree_run_module_carries_every_kind_of_tensor(tmp_path):
    arrays = [np.arange(6).reshape(2, 3).astype(dtype) for dtype in (np.int64, np.float16, ml_dtypes.bfloat16)]
    arrays += [np.array(2.5, np.float32), np.zeros((0, 3), np.float32), np.array([1, 56], np.uint8)]
    pairs = [h.unary(f"neg/{n}", "neg", x, np.asarray(-x)) for n, x in enumerate(arrays)]
    pairs.append(h.unary("not", "logical_not", np.array([True, False]), np.array([False, True])))
    pairs.append(h.unary("alias", "detach", *[np.array([1j, 4], np.complex64)] * 2))
    assert {(r.status, r.message) for r in results(build_folder(tmp_path), *pairs)} == {(Status.PASS, "")}


def test_iree_run_module_shows_writes_mismatches_errors_and_crashes(tmp_path):
    in_place = Case("s/in_place", IN_PLACE)
    found = results(
        build_folder(tmp_path),
        (in_place, h.golden([h.X], [], {0: -h.X})),
        (in_place, h.golden([h.X], [])),
        h.wrong(),
        h.unary("shape", "abs", h.X, h.X)[:1] + h.good(5)[1:],
        h.crashes_worker(),
    )
    assert [result.kind or result.status for result in found] == [
        Status.PASS,
        Kind.CLOBBERED_INPUT,
        Kind.VALUE,
        Status.RUN_ERROR,
        Status.CRASH,
    ]


@pytest.mark.parametrize(
    ("on_call", "named"),
    [
        (f"echo '{ASAN}' >&2; seq 3000 >&2; exit 1", "heap-buffer-overflow"),
        ("echo 'a.c:1:2: runtime error: signed integer overflow' >&2", "signed integer overflow"),
    ],
)
def test_a_sanitizers_report_is_a_crash_even_if_the_results_are_right(on_call, named, tmp_path):
    for result in results(build_folder(tmp_path, on_call=on_call), h.good(), h.good()):
        assert result.status is Status.CRASH and named in result.message and "\0" not in result.message


def test_a_sanitizers_report_from_the_compiler_is_a_crash(tmp_path):
    summary = "SUMMARY: AddressSanitizer: heap-use-after-free /src/iree/Tile.cpp:12:3 in tileLoops"
    (tmp_path / "iree-compile").write_text(f"#!/bin/sh\necho '{summary}' >&2\nexit 1\n")
    (tmp_path / "iree-compile").chmod(0o755)
    [result] = results(tmp_path, h.good())
    assert result.status is Status.CRASH and result.signature.endswith("heap-use-after-free PATH in tileLoops")


def test_a_tool_that_hangs_is_ended(tmp_path):
    results(None, h.good())  # so that the short limit meets no compilation
    root = build_folder(tmp_path, on_call=f"echo $$ > {tmp_path}/pid; exec sleep 600")
    with Runner(make_config(), Settings(jobs=1, timeout=1), toolchain_at(root)) as runner:
        assert runner.check(*h.good()).result.status is Status.TIMEOUT
        status = Path(f"/proc/{(tmp_path / 'pid').read_text().strip()}/cmdline")
        for _ in range(600):
            if not (alive := status.exists() and status.read_bytes()):
                break
            time.sleep(0.05)
        assert not alive


def test_a_runtime_that_loads_no_module_blames_no_case(tmp_path):
    with pytest.raises(InputError, match="loads no module"):
        results(build_folder(tmp_path, on_call="echo not a module > module.vmfb"), h.good())


def test_another_environments_own_bindings_are_used(tmp_path):
    package = tmp_path / "lib/python3.11/site-packages/iree"
    (package / "_runtime").mkdir(parents=True)
    (package / "_runtime_libs").symlink_to(RUN_MODULE.parent)
    (package / "compiler").symlink_to(COMPILER.parent.parent)
    (package / "_runtime/__init__.py").write_text(f"open({str(tmp_path / 'imported')!r}, 'w')")
    (package / "_runtime/libs.py").write_text("from iree._runtime_libs import _runtime")
    assert results(tmp_path, h.good())[0].status is Status.PASS
    assert (tmp_path / "imported").exists() and toolchain_at(tmp_path).runtime_version()


def test_what_a_folder_lacks_is_never_taken_from_the_installed_iree(tmp_path, capsys):
    corpus = h.write_corpus(tmp_path / "corpus", h.wrong())
    root = build_folder(tmp_path / "a build")
    run = ["run", "--corpus", str(corpus.root), "--iree", str(root), "--json", str(tmp_path / "r.json")]
    assert main(run) == 1
    assert str(root) in shlex.split(json.loads((tmp_path / "r.json").read_text())["results"][0]["command"])
    (root / "tools/iree-run-module").rename(tmp_path / "aside")
    assert main(run) == 3 and "has no iree-run-module" in capsys.readouterr().out
    (root / "tools/iree-compile").unlink()
    assert main(run) == 2 and "found neither" in capsys.readouterr().err
    (tmp_path / "aside").rename(root / "tools/iree-run-module")
    assert main(run) == 2 and "has no iree-compile" in capsys.readouterr().err
