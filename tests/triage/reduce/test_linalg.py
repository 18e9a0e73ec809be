"""The search on linalg, against eager PyTorch and a predicate with a planted bug."""

import re
import subprocess
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from conformance.ir.parsing import parse
from conformance.iree.toolchain import Toolchain
from conformance.model.case import Case
from conformance.reference.interpreter import evaluate
from conformance.sources.importing.inputs import complete
from conformance.sources.importing.mlir import entry_points, extract, read_module
from conformance.triage.reduce.eager import make_runnable
from conformance.triage.reduce.linalg import sizes, unwrapping
from conformance.triage.reduce.linalg.passes import without_parameters
from conformance.triage.reduce.main_function import MainFunction, as_candidate, edited
from conformance.triage.reduce.problem import Answer, Problem
from conformance.triage.reduce.search import cost, search

PASTED = Path(__file__).parents[2] / "fixtures" / "pasted"
CALLED = PASTED / "linalg_called_from_torch.mlir"
MOVES = """
func.func @main(%x: tensor<6x20xf32>, %y: tensor<4x20xf32>) -> tensor<3x3x4x2xf32> {
  %joined = tensor.concat dim(0) %x, %y : (tensor<6x20xf32>, tensor<4x20xf32>) -> tensor<10x20xf32>
  %split = tensor.expand_shape %joined [[0], [1, 2]] output_shape [10, 4, 5] : tensor<10x20xf32> into tensor<10x4x5xf32>
  %part = tensor.extract_slice %split[0, 1, 0] [9, 1, 5] [1, 1, 1] : tensor<10x4x5xf32> to tensor<9x5xf32>
  %half = arith.constant dense<0.5> : tensor<9x5xf32>
  %scaled = arith.mulf %part, %half : tensor<9x5xf32>
  %empty = tensor.empty() : tensor<3x3x4x2xf32>
  %zero = arith.constant 0.0 : f32
  %packed = linalg.pack %scaled padding_value(%zero : f32) inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %empty
      : tensor<9x5xf32> -> tensor<3x3x4x2xf32>
  return %packed : tensor<3x3x4x2xf32>
}"""


def stored(path):
    module = read_module(path, None)
    mlir = extract(module, entry_points(module, [])).mlir
    return mlir, complete(parse(mlir), [], "seed").arrays


def reduced(mlir, inputs, bug):
    """`bug` takes what would be compiled and its inputs, and says whether they fail."""

    def predicate(runnables, _):
        return (Answer(bool(bug(runnable.validated.mlir, runnable.call.inputs))) for runnable in runnables)

    assert bug(mlir, inputs)
    in_process = SimpleNamespace(call=lambda function, *args: function(*args))
    search(problem := Problem(make_runnable(as_candidate(mlir, inputs)), predicate, cost, in_process))
    return problem.best.validated.mlir, problem.best.call.inputs


def ops(mlir):
    return [op for op in Case("", mlir).ops if op not in ("tensor.empty", "linalg.fill")]


@pytest.fixture(scope="module")
def flow(tmp_path_factory):
    path = tmp_path_factory.mktemp("flow") / "flow.mlir"
    flags = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=vmvx", "--compile-to=flow"]
    subprocess.run([Toolchain().find_compiler(), CALLED, *flags, "-o", path], check=True)
    return stored(path)


def test_a_kernel_is_cut_out_of_torch_and_its_sizes_stay_consistent():
    def bug(mlir, _):
        return "tensor.pad" in mlir and re.search(r"conv_1d.*, tensor<3x\d+x[34]xf32>\) outs", mlir)

    mlir, inputs = reduced(*stored(CALLED), bug)
    assert ops(mlir) == ["tensor.pad", "linalg.conv_1d_nwc_wcf"] and "torch" not in mlir and "call" not in mlir
    assert sorted(array.shape for array in inputs) == [(1, 1, 1), (3, 1, 3)]
    assert all((array == 1).all() for array in inputs)


def test_what_a_dropped_op_gave_becomes_an_input_with_its_values():
    mlir, (x, w) = stored(CALLED)
    wanted = np.tanh(x)[1, 7, 4]

    def bug(mlir, inputs):
        is_there = "aten.tanh" in mlir or any(np.isclose(array, wanted, rtol=1e-6).any() for array in inputs)
        return "tensor.pad" in mlir and is_there

    mlir, (kept,) = reduced(mlir, (x, w), bug)
    assert ops(mlir) == ["tensor.pad"] and np.isclose(kept, wanted).any() and kept.size < x.size / 8


def test_a_module_with_only_torch_ops_left_is_reduced_as_a_program():
    mlir, inputs = reduced(*stored(CALLED), lambda mlir, _: "aten.relu" in mlir)
    assert ops(mlir) == ["aten.relu"] and [array.shape for array in inputs] == [()]


def test_a_body_loses_ops_and_operands_and_sizes_become_static():
    mlir, inputs = reduced(*stored(PASTED / "linalg_embedding.mlir"), lambda mlir, _: "arith.uitofp" in mlir)
    assert "?" not in mlir and "arith.mulf" not in mlir and "linalg.generic" in mlir
    assert all(array.size == 1 and array.dtype.kind == "i" for array in inputs)


def test_a_dynamic_size_that_is_needed_stays():
    mlir, inputs = reduced(*stored(PASTED / "linalg_embedding.mlir"), lambda m, _: "?" in m and "arith.mulf" in m)
    assert "?" in mlir and max(array.size for array in inputs) == 2


def test_parameters_become_inputs():
    mlir = """util.global private @w = #flow.parameter.named<"model"::"w"> : tensor<2xf32>
    func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
      %w = util.global.load @w : tensor<2xf32>
      %y = arith.subf %x, %w : tensor<2xf32>
      return %y : tensor<2xf32>
    }"""
    runnable = without_parameters(mlir, [np.float32([5, 7])], {"w": np.float32([1, 2]).view(np.uint8)})
    assert "global" not in runnable.validated.mlir and runnable.call.inputs[1].tolist() == [1, 2]
    assert runnable.call.outputs[0].values.tolist() == [4, 5]


def test_unwrapping_keeps_what_a_module_computes(flow):
    mlir, inputs = flow
    (before,) = evaluate(parse(mlir), inputs).outputs
    for change, gone in (unwrapping.remove_abi, "hal."), (unwrapping.inline_dispatches, "flow.dispatch"):
        assert gone in mlir
        program, inputs, _, mlir = edited(mlir, inputs, change)
        assert gone not in mlir
        np.testing.assert_allclose(evaluate(program, inputs).outputs[0], before, atol=1e-6)


def test_dispatches_that_are_needed_stay_as_they_are(flow):
    mlir, _ = reduced(*flow, lambda mlir, _: "flow.executable" in mlir and "math.tanh" in mlir)
    assert mlir.count("flow.executable private") == mlir.count("flow.dispatch @") == 1 and "hal." not in mlir


def test_every_size_of_ops_that_move_data_can_shrink():
    inputs = complete(parse(MOVES), [], "seed").arrays
    count = len(sizes.AxisGroups(MainFunction(MOVES, inputs)).sizes)
    program, inputs, _, _ = edited(MOVES, inputs, sizes.shrink, dict.fromkeys(range(count), 1), sizes.KeptPart(), False)
    assert [array.shape[0] for array in inputs] == [1, 1]
    assert evaluate(program, inputs).outputs[0].shape == (1, 1, 4, 2)
