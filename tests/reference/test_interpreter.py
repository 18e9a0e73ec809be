import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.ir.parsing import parse
from conformance.ir.program import ProgramError
from conformance.model.tensor import DType, TensorType, from_bytes, identical, numpy_dtype
from conformance.reference.float64 import Float64
from conformance.reference.interpreter import evaluate
from conformance.reference.tensors import to_numpy, to_torch

T = "!torch.vtensor<[2],f32>"
X = np.array([1, 2], np.float32)


def function(body, result=T, tail=""):
    return f"func.func @main(%x: {T}) -> {result} {{\n{body}\nreturn %y : {result}\n}}\n{tail}"


def test_lists_sizes_several_results_and_writes_are_evaluated():
    program = parse("""
    func.func @main(%x: !torch.tensor<[?],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>, !torch.vtensor<[?],f32>) {
      %v = torch.copy.to_vtensor %x : !torch.vtensor<[?],f32>
      %0 = torch.constant.int 0
      %2 = torch.constant.int 2
      %no = torch.constant.bool false
      %n = torch.aten.size.int %v, %0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
      %half = torch.aten.floordiv.int %n, %2 : !torch.int, !torch.int -> !torch.int
      %list = torch.aten.split.Tensor %v, %half, %0 : !torch.vtensor<[?],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
      %parts:2 = torch.prim.ListUnpack %list : !torch.list<vtensor> -> !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>
      %max, %at = torch.aten.max.dim %v, %0, %no : !torch.vtensor<[?],f32>, !torch.int, !torch.bool
        -> !torch.vtensor<[],f32>, !torch.vtensor<[],si64>
      %negated = torch.aten.neg %v : !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
      torch.overwrite.tensor.contents %negated overwrites %x : !torch.vtensor<[?],f32>, !torch.tensor<[?],f32>
      return %max, %at, %parts#1 : !torch.vtensor<[],f32>, !torch.vtensor<[],si64>, !torch.vtensor<[?],f32>
    }""")  # noqa: E501
    x = np.array([1, 7, 3, 4], np.float32)
    outcome = evaluate(program, [x])
    assert [array.tolist() for array in outcome.outputs] == [7, 1, [3, 4]]
    assert outcome.arguments[0].tolist() == [-1, -7, -3, -4] and x.tolist() == [1, 7, 3, 4]


def test_float64_keeps_what_f32_rounds_away():
    add = f"%y = torch.aten.add.Scalar %x, %tiny, %1 : {T}, !torch.float, !torch.int -> {T}"
    program = parse(function(f"%tiny = torch.constant.float 1.0e-10\n%1 = torch.constant.int 1\n{add}"))
    assert evaluate(program, [X]).outputs[0].tolist() == [1, 2]
    assert evaluate(program, [X], Float64()).outputs[0].tolist() == [1 + 1e-10, 2 + 1e-10]


@given(
    st.data(), st.sampled_from([d for d in DType if d is not DType.BOOL]), st.sampled_from([1, 3, 101]), st.booleans()
)
def test_literals_are_read_bit_for_bit(data, dtype, size, as_resource):
    raw = data.draw(st.binary(min_size=size * dtype.itemsize, max_size=size * dtype.itemsize))
    expected = from_bytes(raw, TensorType((size,), dtype))
    attribute = "dense_resource<w>" if as_resource else f'dense<"0x{raw.hex()}">'
    tail = f'{{-# dialect_resources: {{ builtin: {{ w: "0x10000000{raw.hex()}" }} }} #-}}' * as_resource
    type = f"!torch.vtensor<[{size}],{dtype.mlir}>"
    program = parse(
        function(f"%y = torch.vtensor.literal({attribute} : tensor<{size}x{dtype.mlir}>) : {type}", type, tail)
    )
    (actual,) = evaluate(program, [X]).outputs
    assert identical(actual, expected)


@pytest.mark.parametrize(
    "name", ["aten.save", "aten.from_file", "aten._print", "prim.Print", "aten.warn", "profiler._record_function_enter"]
)
def test_only_tensor_ops_are_called(name, tmp_path):
    target = tmp_path / "file"
    call = f'%y = torch.operator "torch.{name}"(%x, %path) : ({T}, !torch.str) -> {T}'
    with pytest.raises(ProgramError, match=r"line 3: .* is not a tensor op"):
        evaluate(parse(function(f'%path = torch.constant.str "{target}"\n{call}')), [X])
    assert not target.exists()


@pytest.mark.parametrize(
    ("mlir", "message"),
    [
        (function(f"%y = torch.aten.sum %x, %x : {T} -> {T}"), "line 2"),
        (function(f"%y = torch.vtensor.literal(dense_resource<gone> : tensor<2xf32>) : {T}"), "elided"),
        (
            function(f"%y = torch.aten.neg %x : {T} -> !torch.vtensor<[3],f32>", "!torch.vtensor<[3],f32>"),
            r"line 2: the result is declared .*\[3\].* PyTorch gives \[2\]",
        ),
    ],
)
def test_an_invalid_program_is_named_by_its_line(mlir, message):
    with pytest.raises(ProgramError, match=message):
        evaluate(parse(mlir), [X])


@given(st.integers(1, 300), st.sampled_from(DType))
def test_a_tensor_is_aligned_as_pytorchs_kernels_expect(size, dtype):
    array = from_bytes(bytes([1]) * size * dtype.itemsize, TensorType((size,), dtype))
    assert to_torch(array).data_ptr() % 64 == 0 and identical(to_numpy(to_torch(array)), array)


def test_a_bf16_product_with_int8_weights_may_have_rows_of_any_length():
    types = "!torch.vtensor<[2,5],bf16>", "!torch.vtensor<[3,5],si8>", "!torch.vtensor<[3],bf16>"
    result = "!torch.vtensor<[2,3],bf16>"
    program = parse(f"""func.func @main(%x: {types[0]}, %w: {types[1]}, %s: {types[2]}) -> {result} {{
      %y = torch.operator "torch.aten._weight_int8pack_mm"(%x, %w, %s) : ({", ".join(types)}) -> {result}
      return %y : {result}
    }}""")
    x, weights = np.arange(10).reshape(2, 5), np.arange(-7, 8, dtype=np.int8).reshape(3, 5)
    bf16 = numpy_dtype(DType.BF16)
    (got,) = evaluate(program, [x.astype(bf16), weights, np.full(3, 0.5, bf16)]).outputs
    assert got.tolist() == (x @ weights.T / 2).tolist()
