import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.engine.runner import Runner
from conformance.iree import dispatches, kernel_ir
from conformance.iree.toolchain import Toolchain
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from tests import handmade as h


def product(name, *, after_a_sum=False):
    """Both forms have the same matmul, so a batch keeps one executable for them."""
    x = np.ones((32, 32), np.float16)
    lines = ["%r = torch.aten.mm %a0, %a1 : $0, $1 -> $r"]
    if not after_a_sum:
        return h.made(name, [x, x], 32 * x, *lines)
    return h.made(name, [x, x], 64 * x, "%t = torch.aten.exp %a0 : $0 -> $0", lines[0].replace("%a0", "%t"))


@pytest.mark.parametrize(("target", "pipeline"), [("llvm-cpu", "DoubleTilingExpert"), ("rocm", "TileAndFuse")])
def test_a_case_has_its_own_dispatches_in_a_batch_and_from_the_cache(run, tmp_path, target, pipeline):
    corpus = h.write_corpus(tmp_path / "corpus", product("first"), product("second", after_a_sum=True))
    command = "--corpus", corpus.root, "--compile-only", "-j1", "--target", target
    batched, cached, alone = run(*command).results, run(*command).results, run(*command, "--no-batch").results
    assert cached == batched
    assert [each["shared"] for each in batched["second"]["dispatches"]] == [False, True]
    for name in batched:
        assert [each | {"shared": False} for each in batched[name]["dispatches"]] == alone[name]["dispatches"]
        names = [each["name"] for each in alone[name]["dispatches"]] * (target == "rocm")
        assert [kernel["name"] for kernel in batched[name]["kernels"]] == names
    matmul = batched["second"]["dispatches"][1]
    assert matmul["name"].startswith("dispatch_1_matmul_32x32x32") and matmul["pipeline"] == pipeline
    assert ("mma_layout<MFMA_" if target == "rocm" else "vector_reduction = [") in json.dumps(
        matmul["lowering_configs"]
    )


def test_a_compiler_that_has_renamed_a_pass_still_gives_verdicts(run, tmp_path):
    (wrapper := tmp_path / "iree-compile").write_text(
        f'#!/bin/bash\nexec {Toolchain().find_compiler()} "${{@/iree-stream-schedule-execution/no-such-pass}}"\n'
    )
    wrapper.chmod(0o755)
    done = run("--corpus", h.write_corpus(tmp_path / "corpus", h.good()).root, "--iree", tmp_path, "--compile-only")
    assert (done.code, done.results["good/4"]["dispatches"]) == (0, [])


def test_prints_are_taken_out_of_the_log_and_older_spellings_are_read():
    printed = """\
// -----// IR Dump Before ScheduleExecutionPass (iree-stream-schedule-execution) //----- //
util.func public @main$async() {
  cf.br ^bb1
^bb1:
  %0 = stream.async.dispatch @main$async_dispatch_0::@main$async_dispatch_0_sort_4xf32[%c1](%1) : () -> ()
}

// -----// IR Dump Before TranslateTargetExecutableVariantsPass //----- //
hal.executable.variant public @rocm {
    func.func @main$async_dispatch_0_sort_4xf32() attributes {translation_info = INFO} {
      sort {lowering_config = #iree_gpu.lowering_config<{map = affine_map<(d0) -> (d0)>}>} : tensor<4xf32>
    }
}

""".replace("INFO", "#iree_codegen.translation_info<pipeline = LLVMGPUDistribute workgroup_size = [1]>")
    found, log = dispatches.split_log(f"a warning\n{printed}an error\n")
    assert log == "a warning\nan error\n"
    assert [*map(str, found.of_module().values())] == [
        "dispatch_0_sort_4xf32: Distribute; workgroup_size = [1]; {map = affine_map<(d0) -> (d0)>}"
    ]


@given(st.lists(st.sampled_from(["<", ">", "->", "\n", " ", "func.func @k(", "lowering_config = #a.lowering_config<"])))
def test_a_print_that_a_crash_cut_short_can_be_read(pieces):
    head = "func.func @f() attributes {translation_info = #iree_codegen.translation_info<"
    assert dispatches.configured(head + "".join(pieces) + "\n")["f"].path.kind == "f"


def test_what_a_batch_prints_to_files_still_tells_the_emulator_where_tensors_lie():
    with Runner(make_config("rocm", emulate=True), Settings(jobs=1, compile_only=True, cache=False)) as runner:
        outcome, _ = runner.check_all([h.good(4), h.good(5)])
    (ir,) = [ir for ir in kernel_ir.as_files(outcome.executable.kernel_ir).values() if b"elementwise_4_" in ir]
    assert outcome.batched and b"\n; subspan " in ir
