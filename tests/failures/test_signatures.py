import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.cli.main import main
from conformance.failures.signatures import crash_site, generalize, main_ops
from conformance.model.case import Case
from conformance.report.json_file import read_report

_TEMPLATE = (
    "/tmp/{folder}/a.cc:{n}: 'linalg.generic' op in @main$async_dispatch_{n}_matmul_{shape}_f32 at {address:#x} has "
    "'tensor<{shape}x{dtype}>' and 'vector<{shape}xi32>', sizes [{sizes}], operand #{n} of {n} bytes, %{n}"
)


@given(
    sizes=st.lists(st.integers(0, 9999).map(str), min_size=1, max_size=4),
    n=st.integers(0, 10**6),
    address=st.integers(1 << 16, 1 << 47),
    folder=st.from_regex(r"[a-z0-9_]{1,8}", fullmatch=True),
    dtype=st.sampled_from(["f16", "bf16", "f32"]),
)
def test_generalize_removes_shapes_paths_and_addresses(sizes, n, address, folder, dtype):
    text = _TEMPLATE.format(
        folder=folder, n=n, shape="x".join(sizes), sizes=", ".join(sizes), address=address, dtype=dtype
    )
    assert generalize(text) == (
        "PATH: 'linalg.generic' op in @main at N has 'tensor' and 'vector', sizes [N], operand #N of N bytes, %N"
    )


def test_generalize_removes_the_tensor_from_an_export_error():
    one = "Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=(5, 2)) ((2, 1), u2)."
    other = "Pending unbacked symbols {u1, u2} not in returned outputs FakeTensor(..., size=(u0,), dtype=torch.bool)"
    assert generalize(one) == generalize(other) == "Pending unbacked symbols {N} not in returned outputs FakeTensor"


def test_errors_about_other_ops_or_kinds_of_type_generalize_differently():
    messages = ["'arith.addi' op takes 'i32'", "'arith.addf' op takes 'i32'", "'arith.addi' op takes 'f32'"]
    assert len(set(map(generalize, messages))) == 3


def test_the_crash_site_is_the_pattern_and_not_the_accessor_that_it_misused():
    stack = [
        "llvm::sys::PrintStackTrace(llvm::raw_ostream&, int)",
        "SignalHandler(int, siginfo_t*, void*)",
        "mlir::Type::getIntOrFloatBitWidth() const",
        "(anonymous namespace)::ConvertAtenOp<mlir::torch::Torch::AtenSumOp>::matchAndRewrite(mlir::Operation*) const",
        "mlir::detail::OpToOpPassAdaptor::run(mlir::Pass*)",
    ]
    assert crash_site(stack) == ("ConvertAtenOp<AtenSumOp>::matchAndRewrite", True)
    assert crash_site([*stack[:3], stack[4], stack[3]]) == ("Type::getIntOrFloatBitWidth", False)
    assert crash_site(stack[:2]) == (None, False)


@pytest.mark.parametrize(
    ("ops", "expected"),
    [
        ("view transpose.int softmax.int size.int mul.int", "softmax"),
        ("view permute", "permute view"),
        ("transpose_copy.int unbind_copy.int size.int", "transpose_copy unbind_copy"),
        ("add.Tensor mul.Scalar view", "add mul"),
        ("add.Tensor mul.Scalar gelu linear", "gelu linear"),
    ],
)
def test_main_ops_leave_out_data_movement_and_arithmetic_on_sizes(ops, expected):
    case = Case("s/a", "\n".join(f"torch.aten.{op} %0" for op in ops.split()))
    assert main_ops(case) == tuple(f"aten.{op}" for op in expected.split())


BLAMED = {
    "attention/flex_scores/f32-soft_cap": ("hop_flex_attention",),  # tanh is in its score_mod
    "attention/flex_options/lse": ("hop_flex_attention",),  # mul rescales its logsumexp
    "attention/flex_options/unmasked": ("aten.sort",),
    "found/complex_operand/div": ("aten.div",),  # and not the flip beside it
    "opinfo/nll_loss/f32-1": ("aten.nll_loss_forward",),  # the op that has no lowering comes from this one
}


def test_a_failure_counts_against_the_ops_that_it_is_about(tmp_path):
    main(["run", *BLAMED, "-j1", f"--json={tmp_path / 'r.json'}"])
    assert {result.id: result.blamed_ops for result in read_report(tmp_path / "r.json").results} == BLAMED
