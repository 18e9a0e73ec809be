"""`add` of linalg, as IREE prints it and as people write it."""

import runpy
import subprocess

import numpy as np
import pytest

from conformance.cli.main import main
from conformance.engine.batching import can_join
from conformance.failures.signatures import main_ops
from conformance.fuzz.generation import can_be_varied
from conformance.ir import constants
from conformance.iree.toolchain import Toolchain
from conformance.model.tensor import DType
from tests.commands import statuses
from tests.handmade import NEGATE, PASTED

T = "!torch.vtensor<[?,4],f32>"
WRITING = f"""
func.func @step(%x: {T}, %cache: !torch.tensor<[3],f32>) -> {T} {{
  %old = torch.copy.to_vtensor %cache : !torch.vtensor<[3],f32>
  %new = torch.aten.neg %old : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  torch.overwrite.tensor.contents %new overwrites %cache : !torch.vtensor<[3],f32>, !torch.tensor<[3],f32>
  %y = torch.aten.abs %x : {T} -> {T}
  return %y : {T}
}}"""


def elementwise(op, type="tensor<3xf32>"):
    return f"func.func @f(%x: {type}) -> {type} {{\n  %y = {op} %x : {type}\n  return %y : {type}\n}}\n"


def compiled_to(phase, text):
    flags = ["--iree-hal-target-device=hip", "--iree-rocm-target=gfx942", f"--compile-to={phase}"]
    command = [Toolchain().find_compiler(), "-", *flags]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("phase", ["input", "flow"])
def test_what_iree_printed_for_a_gpu_runs_on_the_cpu(add, tmp_path, phase):
    case, call = add(compiled_to(phase, WRITING), "--input", "1x4xf32=1,-2,3,-4", "--input", "3xf32=1,2,3")
    assert call.outputs[0].values.tolist() == [[1, 2, 3, 4]] and call.writes[1].values.tolist() == [-1, -2, -3]
    assert "hal.tensor.alias" in case.mlir and "gfx942" not in case.mlir
    assert statuses(tmp_path / "corpus") == {"imported/case": "pass"}


def test_stream_ir_and_a_function_on_two_devices_are_refused(add):
    assert "--compile-to=flow or an earlier phase" in add(compiled_to("stream", elementwise("math.absf")))
    placed = "{{iree.abi.affinity = #hal.device.promise<@{}>}}".format
    text = f"func.func @f(%x: i32 {placed('a')}) -> (i32 {placed('b')}) {{ return %x : i32 }}"
    assert "case.mlir:1: it uses two devices, @a and @b" in add(text)


def test_generated_integers_have_both_signs_and_indices_are_in_range(add):
    case, call = add(PASTED / "linalg_embedding.mlir")
    table, ids, scales = call.inputs
    assert table.min() < -64 and table.max() > 64 and 0 <= ids.min() < ids.max() < 5
    np.testing.assert_array_equal(call.outputs[0].values, table.view(np.uint8)[ids] * scales[:, None])
    assert main_ops(case) == ("linalg.generic", "tensor.extract") and case.dtypes == (DType.I8, DType.I32, DType.F32)
    said = add(PASTED / "linalg_embedding.mlir", "--input", "5x8xi8", "--input", "2xi32=0,5", "--name", "other")
    assert "linalg_embedding.mlir:" in said and "undefined" in said


def test_dynamic_sizes_agree_with_each_other_and_with_static_ones(add):
    a, b, c, d = "tensor<?x?xi8>", "tensor<?x7xi8>", "tensor<5x?xi32>", "tensor<?x9xi8>"
    text = f"""func.func @f(%a: {a}, %b: {b}, %c: {c}) -> ({c}, {d}) {{
      %y = linalg.matmul ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}
      %z = tensor.cast %a : {a} to {d}
      return %y, %z : {c}, {d}
    }}"""
    _, call = add(text)
    left, right, start = (array.astype(np.int32) for array in call.inputs)
    assert (left.shape, right.shape) == ((5, 9), (9, 7))
    np.testing.assert_array_equal(call.outputs[0].values, left @ right + start)


def test_an_initializer_is_kept_and_is_no_state(add, tmp_path):
    type = "tensor<3xf32>"
    initializer = f"""util.global private @w : {type}
    util.initializer {{
      %0 = arith.constant dense<[1.0, 4.0, 9.0]> : {type}
      %1 = math.sqrt %0 : {type}
      util.global.store %1, @w : {type}
      util.return
    }}\n"""
    function = elementwise("LOAD").replace("%y = LOAD", f"%w = util.global.load @w : {type}\n%y = arith.mulf %w,")
    case, call = add(initializer + function, "--input", "3xf32=2")
    assert call.outputs[0].values.tolist() == [2, 4, 6] and not case.has_state
    assert statuses(tmp_path / "corpus") == {"imported/case": "pass"}


def test_linalg_can_be_batched_is_not_fuzzed_and_skips_the_frontend(add, tmp_path):
    cases = [
        add(text, "--name", f"c{n}")[0]
        for n, text in enumerate([*map(elementwise, ("math.absf", "math.ceil")), NEGATE])
    ]
    assert all(can_join(case.mlir) for case in cases) and [*map(can_be_varied, cases)] == [False, False, True]
    assert set(statuses(tmp_path / "corpus").values()) == {"pass"}
    options = "--op", "math.ceil", "--frontend", "torch-mlir", "--keep", str(tmp_path / "kept")
    assert statuses(tmp_path / "corpus", *options) == {"imported/c1": "pass"}
    assert "\niree-compile case.mlir" in (tmp_path / "kept/imported/c1/commands.sh").read_text()


def test_narrow_numbers_and_the_storage_of_a_result_can_be_arguments(add, tmp_path):
    type = "tensor<3xf32>"
    text = f"""func.func @f(%s: f32, %i: i32, %out: {type} {{iree.abi.output = 0 : index}}) -> ({type}, f32, i32) {{
      %y = linalg.fill ins(%s : f32) outs(%out : {type}) -> {type}
      return %y, %s, %i : {type}, f32, i32
    }}"""
    assert "a f16 can't be passed" in add(text.replace("f32", "f16"))
    _, call = add(text, "--input", "0.1", "--input", "7")
    assert call.writes[2].values.tolist() == [np.float32(0.1)] * 3
    assert statuses(tmp_path / "corpus") == {"imported/case": "pass"}


def test_a_file_that_brings_native_code_is_not_stored(add):
    objects = '{hal.executable.objects = [#hal.executable.object<{path = "a.o"}>]}'
    assert "case.mlir:2: hal.executable.object can bring native" in add(
        elementwise("math.absf").replace("%x :", f"%x {objects} :", 1)
    )


def test_large_constants_become_parameters(add, tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "MAX_INLINE_BYTES", 0)
    values, type = np.arange(512, dtype=np.float32), "tensor<512xf32>"
    constant = f'%w = arith.constant dense<"0x{values.tobytes().hex()}"> : {type}\n  %y = arith.addf %w,'
    case, call = add(elementwise("math.absf", type).replace("%y = math.absf", constant), "--input", "512xf32=1")
    assert case.scopes and call.outputs[0].values.tolist() == (values + 1).tolist()
    assert statuses(tmp_path / "corpus") == {"imported/case": "pass"}


def test_a_real_failure_is_reduced_to_linalg_that_can_be_added_again(add, tmp_path, capsys):
    """IREE's sine of a large number is not finite."""
    body = f"%s = torch.aten.sin %x : {T} -> {T}\n%y = torch.aten.neg %s : {T} -> {T}\nreturn %y : {T}"
    add(compiled_to("input", f"func.func @f(%x: {T}) -> {T} {{\n{body}\n}}"), "--input", "2x4xf32=1,2,3,4,5,6,1e30,8")
    assert main(["reduce", "imported/case", "--corpus", str(tmp_path / "corpus"), "-o", str(tmp_path / "repro")]) == 0
    assert "torch-mlir" not in capsys.readouterr().out
    case, call = add(tmp_path / "repro")
    assert main_ops(case) == ("linalg.generic", "math.sin") and "hal." not in case.mlir and "?" not in case.mlir
    assert call.inputs[0].reshape(-1).tolist() == [np.float32(1e30)]
    runpy.run_path(str(tmp_path / "repro/repro.py"))
    assert f"{call.outputs[0].values.item():.4f}" in capsys.readouterr().out
