import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from msgspec.structs import replace

from conformance.ir.parsing import parse
from conformance.iree.thresholds import thresholds
from conformance.model.case import Call, Expected
from conformance.model.tensor import DType, numpy_dtype
from conformance.targets.configs import make_config
from conformance.triage.repro.regression import check_test, lit_test

CONFIG = make_config()
ELEMENTS = {DType.F16: "f16", DType.BF16: "bf16", DType.F32: "f32", DType.F64: "f64", DType.I8: "i8", DType.I64: "i64"}


def identity(array, element):
    type = f"tensor<{'x'.join([*map(str, array.shape), element])}>"
    mlir = f"func.func @main(%arg0: {type}) -> {type} {{\n  return %arg0 : {type}\n}}\n"
    return mlir, Call((array,), (Expected(array),))


@given(st.sampled_from([*ELEMENTS]), st.data())
def test_a_check_test_holds_any_input_bit_for_bit(dtype, data):
    bits = data.draw(arrays(f"u{dtype.itemsize}", array_shapes(min_dims=0, max_dims=2, max_side=9)))
    with np.errstate(all="ignore"):
        test = check_test("main_dispatch_0", *identity(bits.view(numpy_dtype(dtype)), ELEMENTS[dtype]), CONFIG)
    (literal,) = (op.constant for op in parse(test.unchecked).ops if isinstance(op.constant, np.ndarray))
    assert literal.tobytes() == bits.tobytes() and ("expect_almost_eq" in test.text) is dtype.is_float


def test_neither_a_flag_nor_the_module_can_add_a_line_to_a_test():
    mlir, call = identity(np.float32([1]), "f32")
    limits, broken = thresholds(call, False), replace(CONFIG, extra_flags=("--a=1\n// RUN: false",))
    assert check_test("main_dispatch_0", mlir, call, broken) is None and lit_test(mlir, broken, call, limits) is None
    text = lit_test(f"// RUN: false\n{mlir}", replace(CONFIG, extra_flags=("--a=%s",)), call, limits)
    commands = text.partition("// END.\n")[0]
    assert "--a=%%s" in commands and "RUN: false" not in commands and commands.count("// RUN: ") == 2
