"""`add` of one file: MLIR as it is written, pasted into bug reports or emitted by libraries, and repros."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from iree.compiler import ir as iree_ir
from torch_mlir import ir

from conformance import Graph
from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.store import read_stored
from conformance.engine.batching import can_join
from conformance.export.exporter import import_program
from conformance.ir.parsing import new_context
from conformance.sources.importing.files import LARGEST_MLIR
from conformance.sources.importing.mlir import read_module
from tests.commands import install_iree, statuses
from tests.handmade import NEGATE, PASTED, V, function

HAND_WRITTEN = Path(__file__).parents[1] / "fixtures" / "hand_written.mlir"
MASKED = ["--input", "1x3x2x4xf16=0.5", "--input", "1x3x2x4xf16=2", "--input", "1x2x3x3xf16=-inf"]


def test_the_hand_written_module_shows_the_nan_bug_and_survives_regen(add, tmp_path):
    case, call = add(HAND_WRITTEN, *MASKED)
    assert case.id == "imported/hand_written"
    assert not call.outputs[0].values.any()
    corpus = ["--corpus", str(tmp_path / "corpus")]
    assert main(["regen", "--check", *corpus]) == 0
    assert main(["run", "--json", str(tmp_path / "results.json"), *corpus]) == 1
    (result,) = json.loads((tmp_path / "results.json").read_text())["results"]
    assert (result["status"], result["kind"]) == ("mismatch", "nan")


def test_pasted_text_and_bytecode_give_the_same_case(add, tmp_path):
    plain, _ = add(NEGATE)
    assert add(f"\ufeff```mlir\n{NEGATE}```\n".replace("\n", "\r\n"))[0] == plain
    for module in (ir.Module.parse(NEGATE, new_context()), iree_ir.Module.parse(NEGATE, iree_ir.Context())):
        with (tmp_path / "case.mlirbc").open("wb") as file:
            module.operation.write_bytecode(file)
        assert add(tmp_path / "case.mlirbc")[0] == plain
    assert "bytecode can't be read" in add((tmp_path / "case.mlirbc").read_bytes()[:-9])


def test_function_calls_are_kept_and_each_entry_point_is_a_case(add, tmp_path):
    caller = function(f"call @main(%x) : ({V}) -> {V}", "g")
    callee = NEGATE.replace("@f", "@main")
    assert "--function: main, g" in add(callee + caller, "--input", "2xf32")
    assert "no function @h" in add(callee + caller, "--function", "h")
    case, call = add(callee + caller, "--function", "g", "--input", "2xf32=1,2")
    assert (case.ops, call.outputs[0].values.tolist(), "call @" in case.mlir) == (("aten.neg",), [-1, -2], True)
    assert main(["add", str(tmp_path / "case.mlir"), "--replace", "--corpus", str(tmp_path / "corpus")]) == 0
    stored = {case.id: case for case, _ in read_stored(Corpus(tmp_path / "corpus"), "imported/case")}
    assert list(stored) == ["imported/case/main", "imported/case/g"] and "call" not in stored["imported/case/main"].mlir


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        (f"```\n{NEGATE}```\nThanks in advance!", [], "case.mlir:7: text that is not MLIR"),
        (function("stablehlo.negate %x : tensor<2xf32>"), [], "case.mlir:2: stablehlo.negate: only torch"),
        ("func.func @f(%x: f32) {\n%0 = arith.negf %x : f32\nreturn }", [], "there is nothing to compare"),
        (function(f"torch.vtensor.literal(dense_resource<__elided__> : tensor<2xf32>) : {V}"), [], ":2: the weights"),
        ("\n" + function(f"torch.vtensor.literal(dense_resource<w> : tensor<2xf32>) : {V}"), [], ":3: the weights"),
        (function(f"call @f(%x) : ({V}) -> {V}"), [], "calls itself"),
        (function(f'call @f(%x) : ({V}) -> {V} loc("model.py":70:0)'), [], "case.mlir:2: the function that is called"),
        (function(f'torch.operator "torch.aten.rand_like"(%x) : ({V}) -> {V}'), [], "random"),
        (NEGATE.replace("[2]", "[99999,99999]"), [], "over the limit of 268,435,456"),
        (NEGATE, ["--input", "3xf32=1"], "argument 0 is !torch.vtensor<[2],f32>, but its input is 3xf32"),
        (NEGATE, ["--input", "2xf32", "--input", "2xf32"], "2 inputs are given"),
        (NEGATE, ["--name", "../up"], "a name starts with"),
        (NEGATE, ["--layers"], "it is not a .pt2, so --layers does not apply"),
        ("", [], "holds no func.func"),
    ],
)
def test_refusals_name_the_cause_and_store_nothing(add, tmp_path, text, flags, message):
    assert message in add(text, *flags)
    assert not (tmp_path / "corpus").exists()


def test_a_large_file_is_refused_unread(add, tmp_path):
    with (tmp_path / "big.mlir").open("wb") as file:
        file.truncate(LARGEST_MLIR + 1)
    assert "the limit is 8 GiB" in add(tmp_path / "big.mlir")


def test_an_id_is_overwritten_on_request_only_and_a_declared_one_never(add, tmp_path, write_suite):
    add(NEGATE, "--input", "2xf32=1")
    assert "--replace" in add(NEGATE, "--input", "2xf32=2")
    assert add(NEGATE, "--input", "2xf32=1")[1].inputs[0].tolist() == [1, 1]
    assert add(NEGATE, "--input", "2xf32=2", "--replace")[1].inputs[0].tolist() == [2, 2]
    write_suite(tmp_path / "corpus", "")
    assert "declares the suite" in add(NEGATE, "--suite", "suite", "--replace")


def test_a_repro_folder_gives_its_function_and_inputs(add, tmp_path):
    folder = tmp_path / "my bug"
    folder.mkdir()
    (folder / "repro.mlir").write_text(NEGATE + function(f"torch.aten.abs %x : {V} -> {V}", "g"))
    (folder / "input_0.bin").write_bytes(np.float32([3, -4]).tobytes())
    flags = "--function=g\n--input=2xf32=@input_0.bin\n--expected_output=2xf32=@output_0.bin\n"
    (folder / "run_module_io_flags.txt").write_text(flags)
    case, call = add(folder)
    assert (case.id, call.outputs[0].values.tolist()) == ("imported/my_bug", [3, 4])


class Lookup(torch.nn.Module):
    def forward(self, x, table, rows, other, divisor):
        return table[rows].sum(0).log() + x.reshape(-1, 2).sum(1) @ other, rows // divisor


@pytest.mark.parametrize("symbols", [True, False])
def test_generated_inputs_are_valid(add, symbols):
    args = torch.ones(10), torch.ones(3, 7), torch.zeros(5, dtype=int), torch.ones(5, 7), torch.ones(5, dtype=int)
    half = torch.export.Dim("half", min=5, max=40)
    program = torch.export.export(Lookup(), args, dynamic_shapes=({0: 2 * half}, None, None, {0: half}, None))
    lines = import_program(program).mlir.splitlines()
    _, call = add(
        "\n".join(line for line in lines if symbols or not re.search("symbolic_int|bind_", line)), "--input", "14xf32=1"
    )
    _, _, rows, other, divisor = call.inputs
    assert (set(rows), other.shape, divisor.min() > 0) == ({0, 1, 2}, (7, 7), True)
    assert np.isfinite(call.outputs[0].values).all()


class Counter(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = torch.nn.Linear(3, 2)
        self.register_buffer("calls", torch.ones(()))

    def forward(self, x, *, scale):
        self.calls.add_(1)
        return {"y": self.linear(x) * scale}


def test_an_archive_keeps_its_weights_examples_state_and_dynamic_sizes(add, tmp_path):
    module, x, path = Counter(), torch.arange(12.0).reshape(4, 3), tmp_path / "model.pt2"
    shapes = {"x": {0: torch.export.Dim("batch")}, "scale": None}
    torch.export.save(torch.export.export(module, (x,), {"scale": 3}, dynamic_shapes=shapes), path)
    _, call = add(path)
    np.testing.assert_allclose(call.outputs[0].values, module.linear(x).detach() * 3, rtol=1e-6)
    assert call.writes[1].values == call.inputs[1] + 1
    assert add(path, "--input", "9x3xf32=1", "--replace")[1].outputs[0].values.shape == (9, 2)
    path.write_bytes(path.read_bytes()[:500])
    assert "truncated" in add(path)


# The first line of each pasted file ends with its right verdict on llvm-cpu.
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


@pytest.fixture(scope="module")
def pasted(tmp_path_factory):
    root = tmp_path_factory.mktemp("pasted")
    for case_id in TAKEN:
        assert main(["add", str(PASTED / f"{Path(case_id).name}.mlir"), "--corpus", str(root)]) == 0
    return root


def test_each_pasted_file_gets_its_verdict_and_survives_regen(pasted):
    assert statuses(pasted, "--guard", "--repeat", 2) == TAKEN
    assert main(["regen", "--check", "--corpus", str(pasted), "-j", "1"]) == 0


def test_each_pasted_file_passes_on_the_target_torch(pasted):
    assert set(statuses(pasted, "--target", "torch").values()) == {"pass"}


def test_a_repro_keeps_a_call_that_is_not_inlined(pasted, tmp_path):
    assert main(["reduce", "imported/kept_call", "--corpus", str(pasted), "-o", str(tmp_path)]) == 0
    assert "no_inline" in (tmp_path / "repro.mlir").read_text()


def test_state_goes_from_call_to_call(pasted):
    ((_, golden),) = read_stored(Corpus(pasted), "imported/cache_with_counter")
    append, once, _, twice = golden.calls
    assert [call.function for call in golden.calls] == ["append", "doubled"] * 2
    assert [call.outputs[1].values for call in (once, twice)] == [2, 4]
    np.testing.assert_array_equal(twice.outputs[0].values, np.tile(append.inputs[0] * 2, (2, 1)))


def test_state_goes_from_call_to_call_on_a_build_without_bindings(pasted, tmp_path):
    found = statuses(pasted, "imported/cache_with_counter", "--iree", install_iree(tmp_path))
    assert found == {"imported/cache_with_counter": "pass"}


def test_onnx_ops_reach_the_compiler_and_the_blind_spot_is_named(tmp_path, capsys):
    assert main(["add", str(PASTED / "onnx_operator.mlir"), "--corpus", str(tmp_path)]) == 0
    assert "a bug in that conversion is not seen" in capsys.readouterr().out
    ((case, golden),) = read_stored(Corpus(tmp_path), "imported/onnx_operator")
    assert case.ops == ("onnx.MatMul", "onnx.Relu") and not can_join(case.mlir)
    (call,) = golden.calls
    np.testing.assert_allclose(call.outputs[0].values, np.maximum(np.matmul(*call.inputs), 0), atol=1e-6)


def test_an_onnx_op_that_iree_cannot_convert_is_named(add):
    text = (PASTED / "onnx_operator.mlir").read_text().replace("onnx.Relu", "onnx.NoSuchOp")
    assert "case.mlir:6: IREE can't convert onnx.NoSuchOp" in add(text)


def test_scalar_arguments_and_results_keep_all_their_digits(add, tmp_path):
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


def test_a_product_that_widens_is_computed_in_the_wide_type(add):
    text = (PASTED / "widening_matmul.mlir").read_text()
    assert add(text, "--input", "6x48xi8=-128", "--input", "48x10xi8=127")[1].outputs[0].values[0, 0] == -128 * 127 * 48
    floats = text.replace("si8", "f16").replace("si32", "f32")
    (expected,) = add(floats, "--input", "6x48xf16=300", "--input", "48x10xf16=301", "--replace")[1].outputs
    assert expected.values[0, 0] == 300 * 301 * 48 and expected.bound is None


def test_quantizing_rounds_to_even_and_saturates(add):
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


def test_an_assertion_that_the_inputs_break_is_named(add):
    said = add(PASTED / "runtime_assert.mlir", "--input", "2x3xf32", "--input", "1x1xf32")
    assert "runtime_assert.mlir:7: the assertion fails: each row needs one weight" in said


def test_sections_with_one_name_need_a_choice(add):
    both = NEGATE + "// -----\n" + function(f"torch.aten.abs %x : {V} -> {V}")
    for text in (both, "\n// -----\n".join(f"module {{\n{part}}}" for part in both.split("// -----"))):
        assert "--section" in add(text)
        assert add(text, "--section", "2", "--replace")[0].ops == ("aten.abs",)
    assert "has no section 3" in add(both, "--section", "3")
    assert "case.mlir:7: " in add(both.replace("aten.abs %x", "aten.abs %z"), "--section", "2")


def test_a_device_that_the_file_names_is_replaced_by_the_targets(add, tmp_path):
    promised = NEGATE.replace(f"%x: {V}", f"%x: {V} {{iree.abi.affinity = #hal.device.promise<@gpu>}}")
    assert "#hal.device.promise<@__device_0>" in add(promised)[0].mlir
    targeted = f'\nmodule attributes {{hal.device.targets = [#hal.device.target<"hip">]}} {{\n{NEGATE}}}'
    assert "hal." not in add(targeted, "--name", "other")[0].mlir
    assert set(statuses(tmp_path / "corpus").values()) == {"pass"}


def test_a_pasted_dash_is_named_in_the_error(add):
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


def mlir_of(make, function, *shapes, dtype=torch.float32):
    return make(lambda: Graph(function, *(torch.ones(shape, dtype=dtype) for shape in shapes)))[0].mlir


def test_a_large_product_gets_whole_numbers_and_a_small_golden(add, make, tmp_path):
    small = mlir_of(make, lambda a, b: (a @ b, b @ a), (5, 7), (7, 5), dtype=torch.bfloat16)
    _, call = add(small)
    assert call.outputs[0].bound is not None and (call.inputs[0].astype(np.float32) % 1).any()
    _, call = add(small.replace("5,5", "1024,1024").replace("[5,", "[1024,").replace(",5]", ",1024]"), "--replace")
    assert call.outputs[0].digest
    assert sum(path.stat().st_size for path in (tmp_path / "corpus/golden/imported").iterdir()) < 20_000
    assert statuses(tmp_path / "corpus") == {"imported/case": "pass"}


def test_a_permuted_filter_gets_the_right_golden_though_onednn_misreads_it(add, make):
    def grouped(x, w):
        return torch.conv3d(x.permute(0, 4, 1, 2, 3), w.permute(0, 2, 1, 3, 4), groups=8)

    _, call = add(mlir_of(make, grouped, (2, 2, 4, 3, 128), (256, 2, 16, 1, 1)))
    x, w = (torch.tensor(array, dtype=torch.float64) for array in call.inputs)
    np.testing.assert_allclose(call.outputs[0].values, grouped(x, w), atol=1e-4)


def test_a_long_product_does_not_underflow(add):
    _, call = add((PASTED / "product_keeps_its_axis.mlir").read_text().replace("[3,5]", "[3,4096]"))
    assert (abs(np.log(call.outputs[0].values)) < 10).all()
