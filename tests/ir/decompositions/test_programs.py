"""Whole programs: tiles, mixed dialects, what is undefined, and what is refused."""

import numpy as np
import pytest

from conformance.ir.parsing import parse, parse_module
from conformance.ir.program import ProgramError
from conformance.reference.goldens import reference_call
from conformance.reference.undefined import NoGolden
from tests.ir.decompositions.snippets import function, results

VECTOR = "tensor<4xf32>"
TILED = """%e = tensor.empty() : tensor<7x5xf32>
  %zero = arith.constant 0.0 : f32
  %r0 = scf.forall (%i, %j) = (0, 0) to (ROWS, 5) step (2, 3) shared_outs(%out = %e) -> tensor<7x5xf32> {
    %m = affine.min affine_map<(i) -> (2, 7 - i)>(%i)
    %n = affine.min affine_map<(j) -> (3, 5 - j)>(%j)
    %a = tensor.extract_slice %a0[%i, 0] [%m, 4] [1, 1] : tensor<7x4xf32> to tensor<?x4xf32>
    %b = tensor.extract_slice %a1[0, %j] [4, %n] [1, 1] : tensor<4x5xf32> to tensor<4x?xf32>
    %c = tensor.extract_slice %out[%i, %j] [%m, %n] [1, 1] : tensor<7x5xf32> to tensor<?x?xf32>
    %z = linalg.fill ins(%zero : f32) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
    %p = linalg.matmul ins(%a, %b : tensor<?x4xf32>, tensor<4x?xf32>) outs(%z : tensor<?x?xf32>) -> tensor<?x?xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %out[%i, %j] [%m, %n] [1, 1] : tensor<?x?xf32> into tensor<7x5xf32>
    }
  }"""


def test_tiles_give_the_whole_product_and_missing_or_overlapping_tiles_are_refused():
    a, b = np.arange(28, dtype="f4").reshape(7, 4), np.arange(20, dtype="f4").reshape(4, 5)
    mlir = function(["tensor<7x4xf32>", "tensor<4x5xf32>"], ["tensor<7x5xf32>"], TILED)
    call = reference_call(parse(mlir.replace("ROWS", "7")), [a, b])
    assert call.is_exact and np.array_equal(call.outputs[0].values, a @ b)
    bounded = reference_call(parse(mlir.replace("ROWS", "7")), [a / 3, b]).outputs[0]
    assert (bounded.bound > 0).all() and (bounded.bound < 1e-5 * bounded.values).all()
    with pytest.raises(NoGolden, match=r"line 2: tensor\.empty: .* nothing has written"):
        reference_call(parse(mlir.replace("ROWS", "6")), [a, b])
    with pytest.raises(ProgramError, match="no two iterations write to one element"):
        reference_call(parse(mlir.replace("ROWS", "7").replace("step (2, 3)", "step (1, 3)")), [a, b])


def test_a_loop_in_a_body_runs_for_each_element():
    body = """%c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %one = arith.constant 1.0 : f32
      %r0 = linalg.map ins(%a0 : tensor<4xf32>) outs(%a0 : tensor<4xf32>) (%x: f32, %unused: f32) {
        %power = scf.for %i = %c0 to %a1 step %c1 iter_args(%running = %one) -> f32 {
          %next = arith.mulf %running, %x : f32
          scf.yield %next : f32
        }
        linalg.yield %power : f32
      }"""
    assert run(body, 3) == [0, 1, 8, 27] and run(body, 0) == [1] * 4


def test_a_mapped_store_skips_what_is_masked_and_a_mapped_load_pads():
    body = """%c3 = arith.constant 3 : index
      %nine = arith.constant 9.0 : f32
      %stored = iree_linalg_ext.map_store %a0 into %a0 {
      ^bb0(%i: index):
        %to = affine.apply affine_map<(i) -> (i * 2 + 1)>(%i)
        %inside = arith.cmpi ule, %to, %c3 : index
        iree_linalg_ext.yield %to, %inside : index, i1
      } : tensor<4xf32> into tensor<4xf32> -> tensor<4xf32>
      %r0 = iree_linalg_ext.map_load %stored into %a0 {
      ^bb0(%i: index):
        %from = arith.addi %i, %a1 : index
        iree_linalg_ext.yield %from, %nine : index, f32
      } : tensor<4xf32> into tensor<4xf32> -> tensor<4xf32>"""
    assert run(body, 1) == [0, 2, 1, 9] and run(body, -1) == [9, 0, 0, 2]


def test_im2col_pads_its_input_and_its_result():
    body = """%nine = arith.constant 9.0 : f32
      %e = tensor.empty() : tensor<2x4xf32>
      %image = tensor.expand_shape %a0 [[0, 1]] output_shape [4, 1] : tensor<4xf32> into tensor<4x1xf32>
      %r0 = iree_linalg_ext.im2col strides = [2] dilations = [1] kernel_size = [3] offsets = [0, 0]
          output_sizes = [[2], [3, 1]] batch_pos = [] m_pos = [0] k_pos = [1] input_k_perm = [0, 1] output_perm = [0, 1]
          input_pad_low = [1, 0] input_pad_high = [0, 0] output_pad_low = [0, 0] output_pad_high = [0, 1]
          pad_value(%nine : f32) ins(%image : tensor<4x1xf32>) outs(%e : tensor<2x4xf32>) -> tensor<2x4xf32>"""
    (found,) = results(function([VECTOR], ["tensor<2x4xf32>"], body), np.arange(4, dtype="f4"))
    assert found.tolist() == [[9, 0, 1, 9], [1, 2, 3, 9]]


def test_torch_and_linalg_share_the_bits_of_unsigned_integers():
    body = """%b = torch_c.to_builtin_tensor %a0 : !torch.vtensor<[2],ui8> -> tensor<2xi8>
      %n = torch_c.to_i64 %a1
      %small = arith.trunci %n : i64 to i8
      %by = tensor.splat %small : tensor<2xi8>
      %q = arith.divsi %b, %by : tensor<2xi8>
      %r0 = torch_c.from_builtin_tensor %q : tensor<2xi8> -> !torch.vtensor<[2],ui8>"""
    mlir = function(["!torch.vtensor<[2],ui8>", "!torch.int"], ["!torch.vtensor<[2],ui8>"], body)
    (found,) = results(mlir, np.array([250, 6], "u1"), 2)
    assert found.dtype == np.uint8 and found.tolist() == [253, 3]


def test_an_initializer_runs_before_the_first_call():
    mlir = """util.global private mutable @count : i32
    util.initializer {
      %seven = arith.constant 7 : i32
      util.global.store %seven, @count : i32
      util.return
    }
    util.func @step(%by: i32) -> i32 {
      %old = util.global.load @count : i32
      %new = arith.addi %old, %by : i32
      util.global.store %new, @count : i32
      util.return %new : i32
    }"""
    module = parse_module(mlir)
    call = reference_call(module.program("step", "step"), [np.array(n, "i4") for n in (1, 2)])
    assert [each.values for each in call.outputs] == [8, 10] and module.interface("step") == ((True,), (True,))


SCATTER = """%at = arith.constant dense<[{}]> : tensor<4xi32>
  %r0 = iree_linalg_ext.scatter dimension_map = [0] unique_indices({}) ins(%a0, %at : tensor<4xf32>, tensor<4xi32>)
      outs(%a0 : tensor<4xf32>) {{
  ^bb0(%new: f32, %old: f32):
    %sum = arith.addf %new, %old : f32
    iree_linalg_ext.yield %{} : f32
  }} -> tensor<4xf32>"""
SORT = """%key = arith.constant dense<[{}]> : tensor<4xf32>
  %k, %r0 = iree_linalg_ext.sort dimension(0) ins(%key, %a0 : tensor<4xf32>, tensor<4xf32>)
      outs(%key, %a0 : tensor<4xf32>, tensor<4xf32>) {{
  ^bb0(%a: f32, %b: f32, %u: f32, %v: f32):
    %c = arith.cmpf olt, %a, %{} : f32
    iree_linalg_ext.yield %c : i1
  }} -> tensor<4xf32>, tensor<4xf32>"""
EXTRACT = "%v = tensor.extract %a0[%a1] : tensor<4xf32>\n%r0 = tensor.splat %v : tensor<4xf32>"
SLICE = "%r0 = tensor.extract_slice %a0[%a1] [4] [1] : tensor<4xf32> to tensor<4xf32>"


def run(body, number=0):
    return results(function([VECTOR, "index"], [VECTOR], body), np.arange(4, dtype="f4"), number)[0].tolist()


def test_repeated_indices_are_written_in_turn():
    assert run(SCATTER.format("3, 0, 3, 0", "false", "new")) == [3, 1, 2, 2]


@pytest.mark.parametrize(
    ("body", "number", "reason"),
    [
        (EXTRACT, 4, r"line 2: tensor\.extract: .* out of bounds"),
        (EXTRACT, -1, "out of bounds"),  # PyTorch would count from the end
        (SLICE, 1, r"line 2: tensor\.extract_slice: .* out of bounds"),
        (f"%i = util.assume.int %a1<umin = 0, umax = 2> : index\n{EXTRACT}", 3, "not as it is assumed"),
        ("%e = tensor.empty() : tensor<4xf32>\n%r0 = arith.maxnumf %a0, %e : tensor<4xf32>", 0, "nothing has written"),
        (SCATTER.format("0, 1, 2, 4", "true", "new"), 0, "out of bounds"),
        (SCATTER.format("0, 1, 2, 2", "true", "new"), 0, "different values to one element"),
        (SCATTER.format("0, 1, 2, 2", "true", "sum"), 0, "declared unique"),
        (SORT.format("1.0, 2.0, 1.0, 0.0", "b"), 0, "different elements tie"),
        (SORT.format("1.0, 2.0, 0x7FC00000, 0.0", "b"), 0, "NaN no place"),
    ],
)
def test_undefined_behaviour_has_no_golden(body, number, reason):
    with pytest.raises(NoGolden, match=reason):
        run(body, number)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            "%v = vector.broadcast %a1 : index to vector<4xindex>\n" + SLICE,
            r"line 2: vector\.broadcast: it can't be evaluated",
        ),
        ("%v = arith.constant dense<1.0> : vector<4xf32>\n" + SLICE, r"line 2: arith\.constant: .* type vector<4xf32>"),
        ("%v = tensor.empty() : tensor<4xf4E2M1FN>\n" + SLICE, r"line 2: tensor\.empty: .* tensor<4xf4E2M1FN>"),
        ("%v = arith.truncf %a0 downward : tensor<4xf32> to tensor<4xf16>\n" + SLICE, "nearest"),
        (SORT.format("1.0, 2.0, 3.0, 0.0", "v"), r"line 3: iree_linalg_ext\.sort: only a comparator that orders"),
        ("cf.br ^next\n^next:\n" + SLICE, r"line 2: cf\.br: a jump to another block"),
        ('%no = arith.constant false\ncf.assert %no, "too small"\n' + SLICE, "line 3: .* assertion fails: too small"),
    ],
)
def test_a_refusal_names_the_op_and_its_line(body, message):
    with pytest.raises(ProgramError, match=message):
        run(body)


@pytest.mark.parametrize(
    ("name", "branch"),
    [
        ("scf.if", "scf.if %a0 {{ {store} }}"),
        (
            "torch.prim.If",
            "%c = torch_c.from_i1 %a0 torch.prim.If %c -> () {{ {store} torch.prim.If.yield }} else {{"
            " torch.prim.If.yield }}",
        ),
    ],
)
def test_a_store_in_a_branch_is_refused(name, branch):
    body = branch.format(store="util.global.store %a1, @state : i64") + "\n%r0 = util.global.load @state : i64"
    mlir = "util.global private mutable @state = 0 : i64\n" + function(["i1", "i64"], ["i64"], body)
    with pytest.raises(ProgramError, match=f"line 3: {name}: a store to a global"):
        parse(mlir)


def test_a_store_through_a_call_is_evaluated_only_in_a_loop_that_is_unrolled():
    def total(steps):
        mlir = f"""util.global private mutable @state = 0 : i64
        func.func private @add(%n: i64) {{
          %old = util.global.load @state : i64
          %new = arith.addi %old, %n : i64
          util.global.store %new, @state : i64
          return
        }}
        func.func @main(%n: i64) -> i64 {{
          %zero = arith.constant 0 : index
          %one = arith.constant 1 : index
          %end = arith.constant {steps} : index
          scf.for %i = %zero to %end step %one {{ func.call @add(%n) : (i64) -> () }}
          %total = util.global.load @state : i64
          return %total : i64
        }}"""
        return results(mlir, 7)[0]

    assert total(4) == 28
    with pytest.raises(ProgramError, match=r"scf\.for: a store to a global"):
        total(5)


def test_an_argument_whose_bytes_are_not_an_array_is_refused():
    with pytest.raises(ProgramError, match=r"line 1: an argument or a result of type tensor<4xi4>"):
        parse(function(["tensor<4xi4>"], ["tensor<4xi8>"], "%r0 = arith.extsi %a0 : tensor<4xi4> to tensor<4xi8>"))
