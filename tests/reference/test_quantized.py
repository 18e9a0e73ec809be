import numpy as np
import pytest
import torch

from conformance.ir.generic import PrintOptions
from conformance.ir.parsing import parse
from conformance.ir.printer import to_mlir
from conformance.ir.program import Op, Program, ProgramError, Value
from conformance.oracle.compare import compare
from conformance.reference import operators
from conformance.reference.float64 import Float64
from conformance.reference.goldens import reference_call
from conformance.reference.interpreter import evaluate
from conformance.reference.tensors import to_numpy
from tests.handmade import vtensor

RANDOM = torch.Generator().manual_seed(0)
X = torch.randn(3, 8, generator=RANDOM)
Q = torch.randint(-128, 128, (3, 8), dtype=torch.int8, generator=RANDOM)
INT8 = -128, 127, torch.int8
NUMBERS = {dtype: number for number, dtype in operators.ENUMS["ScalarType"].items()}


def parameters(*shape):
    scale = torch.rand(shape, dtype=torch.float64, generator=RANDOM) / 50 + 0.01
    return scale, torch.randint(-9, 9, shape, generator=RANDOM)


CALLS = [
    ("quantize_per_tensor", X, 0.013, 3, *INT8),
    ("quantize_per_tensor", X, 0.013, 100, 0, 255, torch.uint8),
    ("quantize_per_tensor", X, 0.013, 0, -448, 448, torch.float8_e4m3fn),
    ("quantize_per_tensor.tensor", X, *parameters(1), *INT8),
    ("quantize_per_tensor.tensor2", X, *parameters(), torch.tensor(-8), torch.tensor(7), torch.int8),
    ("quantize_per_channel", X, *parameters(3), 0, *INT8),
    ("quantize_per_channel", X, *parameters(8), -1, *INT8),
    ("quantize_per_token", X, *parameters(3, 1), *INT8),
    ("quantize_per_channel_group", X, *parameters(3, 2), *INT8, 4),
    ("dequantize_per_tensor", Q, 0.013, 3, *INT8, None),
    ("dequantize_per_tensor", Q, 0.013, 3, *INT8, torch.float16),
    ("dequantize_per_tensor.tensor", Q, *parameters(1), *INT8, None),
    ("dequantize_per_channel", Q, *parameters(8), 1, *INT8, None),
    ("dequantize_per_channel", Q, parameters(3)[0], None, 0, *INT8, None),
    ("dequantize_per_token", Q, *parameters(3, 1), *INT8, torch.float32),
    ("dequantize_per_channel_group", Q, *parameters(3, 2), *INT8, 4, torch.float32),
    ("fake_quant_per_channel", X, *parameters(3), 0, -128, 127),
    ("choose_qparams.tensor", X, -128, 127, 1e-7, torch.int8),
    ("choose_qparams_symmetric.tensor", X, 0, 255, 1e-7, torch.uint8),
    ("choose_qparams_per_token", X, torch.int8),
    ("choose_qparams_per_token_asymmetric", X, torch.int8),
]


def called(name, *operands):
    """The op as a program that went through MLIR, its inputs, and what PyTorch's own kernel gives."""
    function = operators.resolve(f"quantized_decomposed.{name}")
    given = operators.call(function, operators.by_name(function, operands, {}))
    outputs = [to_numpy(tensor) for tensor in (given if isinstance(given, tuple) else [given])]
    values, constants, inputs = [], [], {}
    for id, operand in enumerate(operands):
        if isinstance(operand, torch.Tensor):
            values.append(Value(id, vtensor(to_numpy(operand))))
            inputs[values[-1]] = to_numpy(operand)
        else:
            constant = NUMBERS[operand] if isinstance(operand, torch.dtype) else operand
            kind = "none" if constant is None else type(constant).__name__
            values.append(Value(id, f"!torch.{kind}"))
            constants.append(Op(f"constant.{kind}", (), (values[-1],), constant))
    results = tuple(Value(100 + n, vtensor(array)) for n, array in enumerate(outputs))
    program = Program(tuple(inputs), (*constants, Op(f"quantized_decomposed.{name}", tuple(values), results)), results)
    return parse(to_mlir(program, PrintOptions())), [*inputs.values()], outputs


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0])
def test_the_golden_is_the_kernels_result_and_float64_agrees_with_it(call):
    program, inputs, outputs = called(*call)
    golden = reference_call(program, inputs)
    for expected, wide, eager in zip(
        golden.outputs, evaluate(program, inputs, Float64()).outputs, outputs, strict=True
    ):
        assert expected.values.tobytes() == eager.tobytes()
        np.testing.assert_allclose(wide, eager.astype(np.float64), rtol=2e-3 if eager.dtype == np.float16 else 1e-6)
    off_by_one_percent = (outputs[0].astype(np.float64) * 1.01 + (outputs[0].itemsize == 1)).astype(outputs[0].dtype)
    assert compare(golden, [off_by_one_percent, *outputs[1:]], inputs)


def test_a_tie_rounds_to_even_unless_the_scale_is_rounded_too():
    halves = torch.tensor([0.5, 1.5, 2.5, -2.5])
    for scale, is_free in (0.125, False), (0.1, True):
        program, inputs, _ = called("quantize_per_tensor", halves * scale, scale, 0, *INT8)
        golden = reference_call(program, inputs)
        assert compare(golden, [np.array([0, 2, 2, -2], np.int8)], inputs) is None
        assert (compare(golden, [np.array([1, 2, 3, -3], np.int8)], inputs) is None) == is_free


def test_quantizing_a_nan_is_undefined():
    program, inputs, _ = called("quantize_per_tensor", torch.tensor([torch.nan]), 1.0, 0, *INT8)
    with pytest.raises(ProgramError, match="undefined"):
        reference_call(program, inputs)
