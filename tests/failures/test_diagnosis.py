import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select_one
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import compile_failure
from conformance.failures.signatures import crash_site, generalize, main_ops
from conformance.iree.compiler import Rejection
from conformance.model.case import Case
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings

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
def test_shapes_paths_and_addresses_leave_no_trace(sizes, n, address, folder, dtype):
    text = _TEMPLATE.format(
        folder=folder, n=n, shape="x".join(sizes), sizes=", ".join(sizes), address=address, dtype=dtype
    )
    assert generalize(text) == (
        "PATH: 'linalg.generic' op in @main at N has 'tensor' and 'vector', sizes [N], operand #N of N bytes, %N"
    )


def test_the_tensor_in_an_export_error_leaves_no_trace():
    one = "Pending unbacked symbols {u0} not in returned outputs FakeTensor(..., size=(5, 2)) ((2, 1), u2)."
    other = "Pending unbacked symbols {u1, u2} not in returned outputs FakeTensor(..., size=(u0,), dtype=torch.bool)"
    assert generalize(one) == generalize(other) == "Pending unbacked symbols {N} not in returned outputs FakeTensor"


def test_different_bugs_stay_apart():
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
        ("add.Tensor mul.Scalar view", "add mul"),
        ("add.Tensor mul.Scalar gelu linear", "gelu linear"),
    ],
)
def test_main_ops(ops, expected):
    case = Case("s/a", "\n".join(f"torch.aten.{op} %0" for op in ops.split()))
    assert main_ops(case) == tuple(f"aten.{op}" for op in expected.split())


def test_a_crash_keeps_the_compilers_own_error_out_of_its_signature_but_in_its_message():
    log = "<stdin>:3:8: error: 'linalg.generic' op has no such operand\nStack dump:\n"
    with_error, without = (compile_failure(Case("s/a", ""), Rejection(-11, text), Settings()) for text in (log, ""))
    assert with_error.message == "the compiler died with SIGSEGV\nerror: 'linalg.generic' op has no such operand"
    assert with_error.signature == without.signature


def test_the_real_compiler_names_the_pass_and_an_illegal_op_that_a_decomposition_made():
    case = select_one(builtin_corpus(), "opinfo/nll_loss/f32-1")
    with Runner(make_config(), Settings(jobs=1, cache=False)) as runner:
        failure = runner.builder.build_alone(case).failure
    assert (str(failure.signature), failure.failed_pass) == (
        "unsupported: prim.NumToTensor.Scalar",
        "ConvertTorchToLinalg",
    )
    assert failure.message.startswith("no lowering for prim.NumToTensor.Scalar (from aten.nll_loss_forward)")
