from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select_one
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import compile_failure
from conformance.iree.compiler import Rejection
from conformance.model.case import Case
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings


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
