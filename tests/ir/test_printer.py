import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import read_golden
from conformance.ir.generic import PrintOptions
from conformance.ir.parsing import parse
from conformance.ir.printer import parse_with_options, to_mlir
from conformance.ir.program import Op, Program, ProgramError, Value
from conformance.model.tensor import DType, TensorType, from_bytes, identical
from conformance.reference.interpreter import evaluate
from conformance.reference.operators import LARGE_OPERAND, SummingInF32, with_safe_strides
from conformance.reference.tensors import to_numpy, to_torch
from conformance.triage.repro.pytorch_source import function_source, tensor_source

SELECTORS = ["reported", "regressions/kv_cache_buffer/bf16-10", "regressions/masked_rows_backward/f32-inf"]
CASES = [case for case in select(builtin_corpus(), SELECTORS) if not case.export_error]


@st.composite
def arrays(draw):
    type = TensorType(tuple(draw(st.lists(st.integers(0, 3), max_size=3))), draw(st.sampled_from(DType)))
    size = type.size * type.dtype.itemsize
    data = draw(st.binary(min_size=size, max_size=size))
    return from_bytes(bytes(byte % 2 for byte in data) if type.dtype is DType.BOOL else data, type), type


def evaluated(source):
    scope = {}
    exec(f"import math, torch\n{source}", scope)
    return scope


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_stored_case_is_printed_as_it_was(case):
    printed = to_mlir(*parse_with_options(case.mlir))
    if "dense_resource" in printed:  # the name of a weight covers its alignment
        ours, theirs = (
            [op.constant for op in parse(text).ops if "literal" in op.name] for text in (printed, case.mlir)
        )
        assert len(ours) == len(theirs) and all(map(identical, ours, theirs))
        assert [line for line in printed.splitlines() if "w_" not in line] == [
            line for line in case.mlir.splitlines() if "w_" not in line
        ]
    else:
        assert printed == case.mlir


@settings(max_examples=25)
@given(arrays(), st.booleans())
def test_a_literal_keeps_its_bits(drawn, in_resource):
    array, type = drawn
    value = Value(0, f"!torch.vtensor<[{','.join(map(str, type.shape))}],{type.dtype.mlir}>")
    program = Program((), (Op("vtensor.literal", (), (value,), array),), (value,))
    printed = to_mlir(program, PrintOptions(resources=frozenset([0] if in_resource else [])))
    assert identical(parse(printed).ops[0].constant, array)


def test_what_the_verifier_rejects_is_an_error():
    x = Value(0, "!torch.vtensor<[2],f32>")
    with pytest.raises(ProgramError, match="operand"):
        to_mlir(Program((x,), (Op("aten.neg", (x, x), (x._replace(id=1),)),), (x,)), PrintOptions())


class WithSafeStrides(TorchDispatchMode):
    """As in the interpreter. The strides of a convolution's operands decide the order of its sums."""

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        return func(*with_safe_strides(func, args), **kwargs or {})


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_the_python_source_computes_what_the_program_does(case):
    program, inputs = parse_with_options(case.mlir)[0], read_golden(builtin_corpus(), case).calls[0].inputs
    weights = {op.results[0].id: op.constant for op in program.ops if "literal" in op.name}
    names = {id: f"t{id}" for id in (*(value.id for value in program.arguments), *weights)}
    scope = evaluated(function_source(program, names))
    scope.update({names[id]: to_torch(array) for id, array in weights.items()})
    tensors = [to_torch(array) for array in inputs]
    with WithSafeStrides(), SummingInF32(LARGE_OPERAND):  # the kernels that the interpreter uses
        got = [*scope["main"](*tensors), *tensors]
    wanted = evaluate(program, inputs)
    for tensor, array in zip(got, [*wanted.outputs, *wanted.arguments], strict=True):
        assert identical(to_numpy(tensor), array)


@given(arrays())
def test_the_source_of_a_tensor_gives_its_values(drawn):
    array = drawn[0]
    again = to_numpy(evaluated(f"x = {tensor_source(array)}")["x"])
    assert (again.dtype, again.shape) == (array.dtype, array.shape)
    with np.errstate(invalid="ignore"):
        assert ((again == array) | ((again != again) & (array != array))).all()
