import json
import re
from pathlib import Path

import numpy as np
import pytest
import torch
from iree.compiler import ir as iree_ir
from torch_mlir import ir

from conformance.cli import add as add_command
from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.store import read_stored
from conformance.export.exporter import import_program
from conformance.ir.parsing import new_context

HAND_WRITTEN = Path(__file__).parents[1] / "fixtures" / "hand_written.mlir"
MASKED = ["--input", "1x3x2x4xf16=0.5", "--input", "1x3x2x4xf16=2", "--input", "1x2x3x3xf16=-inf"]
V = "!torch.vtensor<[2],f32>"


def function(body, name="f", visibility=""):
    return f"func.func {visibility} @{name}(%x: {V}) -> {V} {{\n  %y = {body}\n  return %y : {V}\n}}\n"


NEGATE = function(f"torch.aten.neg %x : {V} -> {V}")


@pytest.fixture
def add(tmp_path, capsys):
    """Gives the stored case and its call, or the message of a refusal."""

    def run(source, *flags):
        if not isinstance(source, Path):
            (tmp_path / "case.mlir").write_bytes(source if isinstance(source, bytes) else source.encode())
            source = tmp_path / "case.mlir"
        status = main(["add", str(source), *flags, "--corpus", str(tmp_path / "corpus")])
        out, err = capsys.readouterr()
        if status:
            assert status == 2
            return err
        ((case, golden),) = read_stored(Corpus(tmp_path / "corpus"), out.partition(":")[0])
        return case, golden.calls[0]

    return run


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


def test_calls_are_kept_and_each_entry_point_is_a_case(add, tmp_path):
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
        file.truncate(add_command.LARGEST_MLIR + 1)
    assert "the limit is 8 GiB" in add(tmp_path / "big.mlir")


def test_an_id_is_overwritten_on_request_only_and_a_declared_one_never(add, tmp_path, write_suite):
    add(NEGATE, "--input", "2xf32=1")
    assert "--replace" in add(NEGATE, "--input", "2xf32=2")
    assert add(NEGATE, "--input", "2xf32=1")[1].inputs[0].tolist() == [1, 1]
    assert add(NEGATE, "--input", "2xf32=2", "--replace")[1].inputs[0].tolist() == [2, 2]
    write_suite(tmp_path / "corpus", "")
    assert "declares the suite" in add(NEGATE, "--suite", "suite", "--replace")


def test_a_repro_folder(add, tmp_path):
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
