"""The evaluator against the real compiler: on what it computes, and on the forms that it gives a module."""

from pathlib import Path

import iree.compiler
import iree.runtime
import numpy as np
import pytest

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from conformance.ir.parsing import parse, parse_module
from conformance.model.tensor import numpy_dtype
from conformance.oracle.compare import compare
from conformance.reference.goldens import reference_call
from conformance.reference.interpreter import evaluate, trace

TEXT = (Path(__file__).parents[2] / "fixtures" / "linalg_ops.mlir").read_text()
FUNCTIONS = "slices packs named lookup attention online_attention scatters scans sort best control".split()
TARGET = {"target_backends": ["llvm-cpu"]}


def compiled(text, *flags):
    return iree.compiler.compile_str(text, extra_args=["--iree-llvmcpu-target-cpu=generic", *flags], **TARGET)


def inputs_of(program):
    draw = np.random.default_rng(1)

    def drawn(shape, dtype):
        return draw.normal(size=shape) if dtype.is_float else draw.integers(-128, 128, shape)

    shapes = [[size or 5 for size in value.shape] for value in program.arguments]
    return [
        drawn(shape, v.dtype).astype(numpy_dtype(v.dtype)) for shape, v in zip(shapes, program.arguments, strict=True)
    ]


@pytest.fixture(scope="module")
def calls():
    module = parse_module(TEXT)
    programs = {name: module.program(name) for name in FUNCTIONS}
    return {name: reference_call(program, inputs_of(program)) for name, program in programs.items()}


@pytest.fixture(scope="module")
def executable():
    return iree.runtime.load_vm_flatbuffer(compiled(TEXT), driver="local-sync")


@pytest.mark.parametrize("name", FUNCTIONS)
def test_iree_computes_the_golden(calls, executable, name):
    call = calls[name]
    returned = executable[name](*(array.copy() for array in call.inputs))
    outputs = [each.to_host() for each in (returned if isinstance(returned, tuple) else [returned])]
    assert compare(call, outputs, call.inputs) is None
    for position, output in enumerate(outputs):  # and the bounds are no wider than rounding errors
        wrong = [*outputs[:position], output + (1e-3 if output.dtype.kind == "f" else 1), *outputs[position + 1 :]]
        assert compare(call, wrong, call.inputs)


@pytest.mark.parametrize("phase", ["abi", "dispatch-creation", "flow"])
def test_each_phase_gives_the_same_results(calls, phase):
    module = parse_module(compiled(TEXT, f"--compile-to={phase}").decode())
    for name, call in calls.items():
        assert compare(call, *evaluate(module.program(name), call.inputs)) is None, name


@pytest.mark.parametrize(
    ("case_id", "shows"),
    [
        ("opinfo/stft/f32-0", "iree_linalg_ext.fft"),
        ("opinfo/view_as_complex/f32-0", "iree_tensor_ext.bitcast"),
        ("attention/flex_masks/f32-window", "iree_linalg_ext.index"),
        ("reported/masked_row_bool", "iree_linalg_ext.attention"),
    ],
)
def test_a_lowered_case_gives_its_golden(case_id, shows):
    case = select_one(builtin_corpus(), case_id)
    call, mlir = read_golden(builtin_corpus(), case).calls[0], compiled(case.mlir, "--compile-to=input").decode()
    assert shows in mlir and compare(call, *evaluate(parse(mlir), call.inputs)) is None


IN_PLACE = """func.func @main(%x: !torch.tensor<[?,4],f32>, %w: !torch.vtensor<[4,4],f32>,
    %same: !torch.vtensor<[2],ui8>) -> (!torch.vtensor<[?,4],f32>, !torch.vtensor<[2],ui8>) {
  %0 = torch.copy.to_vtensor %x : !torch.vtensor<[?,4],f32>
  %1 = torch.aten.mm %0, %w : !torch.vtensor<[?,4],f32>, !torch.vtensor<[4,4],f32> -> !torch.vtensor<[?,4],f32>
  %2 = torch.aten.mm %1, %w : !torch.vtensor<[?,4],f32>, !torch.vtensor<[4,4],f32> -> !torch.vtensor<[?,4],f32>
  torch.overwrite.tensor.contents %2 overwrites %x : !torch.vtensor<[?,4],f32>, !torch.tensor<[?,4],f32>
  return %1, %same : !torch.vtensor<[?,4],f32>, !torch.vtensor<[2],ui8>
}"""


def test_a_lowered_torch_module_keeps_its_interface_and_shows_its_dispatches():
    x, w, same = np.arange(12, dtype="f4").reshape(3, 4), np.arange(16, dtype="f4").reshape(4, 4), np.ones(2, "u1")
    module = parse_module(compiled(IN_PLACE, "--compile-to=flow").decode())
    program, dispatches = module.dispatches("main")
    assert module.interface("main") == module.interface("main$async") == ((False,) * 3, (False,) * 2)
    call = reference_call(program, [x, w, same])
    assert compare(call, *evaluate(parse(IN_PLACE), call.inputs)) is None and [*call.writes] == [0]
    values = trace(program, call.inputs)
    assert [each.function.split("_")[3] for each in dispatches] == ["matmul", "matmul"]
    for dispatch, given in zip(dispatches, (x, x @ w), strict=True):
        assert np.array_equal(values[dispatch.operands[0].id], given)
        assert np.array_equal(values[dispatch.results[0].id], given @ w)


CONVOLUTION = """func.func @main(%x: tensor<2x9x9x4xf32>, %w: tensor<3x2x4x6xf32>,
    %c: tensor<2x4x7x6xf32>) -> tensor<2x4x7x6xf32> {
  %r = linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
      ins(%x, %w : tensor<2x9x9x4xf32>, tensor<3x2x4x6xf32>) outs(%c : tensor<2x4x7x6xf32>) -> tensor<2x4x7x6xf32>
  return %r : tensor<2x4x7x6xf32>
}"""


@pytest.mark.parametrize(
    ("passes", "shows"),
    [
        (["iree-linalg-ext-convert-conv-to-im2col-op"], "iree_linalg_ext.im2col"),
        (["iree-linalg-ext-convert-conv-to-im2col-op", "iree-linalg-ext-decompose-im2col{unroll=false}"], "scf.for"),
        (["iree-dispatch-creation-form-dispatch-regions"], "flow.dispatch.region"),
    ],
)
def test_a_pass_keeps_the_result_of_a_convolution(passes, shows):
    from iree.compiler.passmanager import PassManager

    module = parse_module(CONVOLUTION)
    inputs = [array.round() for array in inputs_of(module.program("main"))]
    (expected,) = evaluate(module.program("main"), inputs).outputs
    with module.parsed.context:
        PassManager.parse(f"builtin.module(func.func({','.join(passes)}))").run(module.parsed.operation)
    assert shows in str(module.parsed)
    assert np.array_equal(evaluate(parse(str(module.parsed)), inputs).outputs[0], expected)
