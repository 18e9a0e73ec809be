"""MLIR as bug reports have it. The first line of each fixture ends with its right verdict on llvm-cpu."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.store import read_stored
from conformance.engine.batching import can_join
from conformance.iree.toolchain import Toolchain
from conformance.sources.importing.mlir import read_module
from tests.cli.test_add import NEGATE, V, add, function  # noqa: F401

PASTED = Path(__file__).parents[1] / "fixtures" / "pasted"
VERDICTS = {path.stem: path.read_text().partition("\n")[0].rpartition(". ")[2] for path in PASTED.glob("*.mlir")}
TAKEN = {f"imported/{name}": verdict for name, verdict in VERDICTS.items() if not verdict.startswith("refused")}
F64 = "!torch.vtensor<[2],f64>"
SCALARS = f"""
func.func @f(%x: {F64}, %i: !torch.int, %f: !torch.float, %b: !torch.bool)
    -> ({F64}, !torch.int, !torch.float, !torch.bool) {{
  %0 = torch.aten.add.Scalar %x, %f, %i : {F64}, !torch.float, !torch.int -> {F64}
  %1 = torch.aten.add.int %i, %i : !torch.int, !torch.int -> !torch.int
  return %0, %1, %f, %b : {F64}, !torch.int, !torch.float, !torch.bool
}}"""


def statuses(corpus, *flags):
    main(["run", "--corpus", str(corpus), "--json", str(corpus / "results.json"), *map(str, flags)])
    return {result["id"]: result["status"] for result in json.loads((corpus / "results.json").read_text())["results"]}


@pytest.fixture(scope="module")
def pasted(tmp_path_factory):
    root = tmp_path_factory.mktemp("pasted")
    for case_id in TAKEN:
        assert main(["add", str(PASTED / f"{Path(case_id).name}.mlir"), "--corpus", str(root)]) == 0
    return root


def test_each_gets_its_verdict_and_survives_regen(pasted):
    assert statuses(pasted, "--guard", "--repeat", 2) == TAKEN
    assert main(["regen", "--check", "--corpus", str(pasted), "-j", "1"]) == 0


def test_eager_pytorch_passes_each(pasted):
    assert set(statuses(pasted, "--target", "torch").values()) == {"pass"}


def test_a_kept_call_is_reported_as_it_was_written(pasted, tmp_path):
    assert main(["reduce", "imported/kept_call", "--corpus", str(pasted), "-o", str(tmp_path)]) == 0
    assert "no_inline" in (tmp_path / "repro.mlir").read_text()


def test_state_goes_from_call_to_call(pasted):
    ((_, golden),) = read_stored(Corpus(pasted), "imported/cache_with_counter")
    append, once, _, twice = golden.calls
    assert [call.function for call in golden.calls] == ["append", "doubled"] * 2
    assert [call.outputs[1].values for call in (once, twice)] == [2, 4]
    np.testing.assert_array_equal(twice.outputs[0].values, np.tile(append.inputs[0] * 2, (2, 1)))


def test_state_goes_from_call_to_call_on_a_build_without_bindings(pasted, tmp_path):
    for tool in Toolchain().find_compiler(), Toolchain().find_run_module():
        (tmp_path / tool.name).symlink_to(tool)
    found = statuses(pasted, "imported/cache_with_counter", "--iree", tmp_path)
    assert found == {"imported/cache_with_counter": "pass"}


def test_onnx_ops_reach_the_compiler_and_the_blind_spot_is_named(tmp_path, capsys):
    assert main(["add", str(PASTED / "onnx_operator.mlir"), "--corpus", str(tmp_path)]) == 0
    assert "a bug in that conversion is not seen" in capsys.readouterr().out
    ((case, golden),) = read_stored(Corpus(tmp_path), "imported/onnx_operator")
    assert case.ops == ("onnx.MatMul", "onnx.Relu") and not can_join(case.mlir)
    (call,) = golden.calls
    np.testing.assert_allclose(call.outputs[0].values, np.maximum(np.matmul(*call.inputs), 0), atol=1e-6)


def test_an_onnx_op_that_iree_cannot_convert_is_named(add):  # noqa: F811
    text = (PASTED / "onnx_operator.mlir").read_text().replace("onnx.Relu", "onnx.NoSuchOp")
    assert "case.mlir:6: IREE can't convert onnx.NoSuchOp" in add(text)


def test_numbers_go_in_and_come_out_whole(add, tmp_path):  # noqa: F811
    _, call = add(SCALARS, "--input", "2xf64=0,1", "--input", "5000000000", "--input", "0.1", "--input", "1")
    assert [each.values.tolist() for each in call.outputs] == [[5e8, 5e8 + 1], 10**10, 0.1, True]
    corpus = tmp_path / "corpus"
    assert statuses(corpus, "--keep", tmp_path / "kept") == {"imported/case": "pass"}
    assert "--input=5000000000 --input=0.1 --input=1" in (tmp_path / "kept/imported/case/commands.sh").read_text()
    (corpus / "runners").mkdir()
    flags = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu"]
    flags += ["--iree-input-demote-f64-to-f32=false"]
    target = f'format = 1\ndevice = "local-sync"\ncompile_flags = {flags}\nrun_flags = ["--print_statistics=false"]\n'
    (corpus / "runners/tool.toml").write_text(target)
    assert statuses(corpus, "--target", "tool") == {"imported/case": "pass"}
    assert "argument 1 is" in add(SCALARS, "--input", "2xf64", "--input", "0.5", "--name", "other")


def test_a_product_that_widens_is_computed_in_the_wide_type(add):  # noqa: F811
    text = (PASTED / "widening_matmul.mlir").read_text()
    assert add(text, "--input", "6x48xi8=-128", "--input", "48x10xi8=127")[1].outputs[0].values[0, 0] == -128 * 127 * 48
    floats = text.replace("si8", "f16").replace("si32", "f32")
    (expected,) = add(floats, "--input", "6x48xf16=300", "--input", "48x10xf16=301", "--replace")[1].outputs
    assert expected.values[0, 0] == 300 * 301 * 48 and expected.bound is None


def test_quantizing_rounds_to_even_and_saturates(add):  # noqa: F811
    x, q = "!torch.vtensor<[4],f32>", "!torch.vtensor<[4],!torch.quint8>"
    text = f"""func.func @f(%x: {x}) -> (!torch.vtensor<[4],ui8>, {x}) {{
      %scale = torch.constant.float 0.5
      %zero = torch.constant.int 10
      %type = torch.constant.int 13
      %q = torch.aten.quantize_per_tensor %x, %scale, %zero, %type : {x}, !torch.float, !torch.int, !torch.int -> {q}
      %i = torch.aten.int_repr %q : {q} -> !torch.vtensor<[4],ui8>
      %y = torch.aten.dequantize.self %q : {q} -> {x}
      return %i, %y : !torch.vtensor<[4],ui8>, {x}
    }}"""
    integers, floats = add(text, "--input", "4xf32=1.25,1.1,-100,1000")[1].outputs
    assert (integers.values.tolist(), floats.values.tolist()) == ([12, 12, 0, 255], [1, 1, -5, 122.5])


def test_an_assertion_that_the_inputs_break_is_named(add):  # noqa: F811
    said = add(PASTED / "runtime_assert.mlir", "--input", "2x3xf32", "--input", "1x1xf32")
    assert "runtime_assert.mlir:7: the assertion fails: each row needs one weight" in said


def test_sections_with_one_name_need_a_choice(add):  # noqa: F811
    both = NEGATE + "// -----\n" + function(f"torch.aten.abs %x : {V} -> {V}")
    for text in (both, "\n// -----\n".join(f"module {{\n{part}}}" for part in both.split("// -----"))):
        assert "--section" in add(text)
        assert add(text, "--section", "2", "--replace")[0].ops == ("aten.abs",)
    assert "has no section 3" in add(both, "--section", "3")
    assert "case.mlir:7: " in add(both.replace("aten.abs %x", "aten.abs %z"), "--section", "2")


def test_a_device_becomes_the_targets_own(add, tmp_path):  # noqa: F811
    promised = NEGATE.replace(f"%x: {V}", f"%x: {V} {{iree.abi.affinity = #hal.device.promise<@gpu>}}")
    assert "#hal.device.promise<@__device_0>" in add(promised)[0].mlir
    targeted = f'\nmodule attributes {{hal.device.targets = [#hal.device.target<"hip">]}} {{\n{NEGATE}}}'
    assert "hal." not in add(targeted, "--name", "other")[0].mlir
    assert set(statuses(tmp_path / "corpus").values()) == {"pass"}


def test_a_character_that_is_not_mlirs_is_named(add):  # noqa: F811
    assert "en dash" in add(NEGATE.replace(") -> ", ") \u2013> "))


@settings(max_examples=30)
@given(
    st.lists(st.tuples(st.integers(0, len(NEGATE)), st.sampled_from("\u200b\u200d\u2060\ufeff\xad\u202a"))),
    st.sampled_from(" \xa0\u2009\u3000"),
)
def test_invisible_characters_change_nothing(tmp_path_factory, marks, space):
    text, path = re.sub(" ", space, NEGATE), tmp_path_factory.getbasetemp() / "invisible.mlir"
    for position, mark in marks:
        text = text[:position] + mark + text[position:]
    printed = []
    for each in (text, NEGATE):
        path.write_text(each, encoding="utf-8")
        printed.append(str(read_module(path, None).parsed))
    assert printed[0] == printed[1]


def test_a_terminals_colours_change_nothing(tmp_path):
    (plain := tmp_path / "plain.mlir").write_text(NEGATE)
    (coloured := tmp_path / "coloured.mlir").write_text(NEGATE.replace("func.func", "\x1b[1;35mfunc.func\x1b[0m"))
    assert str(read_module(coloured, None).parsed) == str(read_module(plain, None).parsed)
