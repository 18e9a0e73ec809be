import dataclasses

import pytest
import torch
import torch.nn.functional as F

from benchmarks import planted
from conformance import Graph
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.store import write_group
from conformance.engine.runner import Runner
from conformance.failures.known import KnownFailures
from conformance.fuzz.findings import Findings, Fingerprint, Memo, finding_id
from conformance.ir.printer import parse_with_options
from conformance.iree.toolchain import toolchain_at
from conformance.model.case import Expected
from conformance.model.dispatch import Location
from conformance.model.result import Signature, Stage, Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from conformance.triage.failing_case import FailingCase, as_pair
from conformance.triage.predicate import isolate
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Runnable, Sandbox
from conformance.triage.request import ReductionRequest

X = torch.linspace(-2, 2, 24).reshape(4, 6)
CUBE = torch.linspace(-2, 2, 27).reshape(3, 3, 3).half()


def nowhere(failing):
    return Location()


@pytest.fixture(scope="module")
def runner():
    with Runner(make_config(), Settings(jobs=1, batch=False)) as runner:
        yield runner


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    return Findings(Corpus(tmp_path_factory.mktemp("found")), KnownFailures(builtin_corpus()), "llvm-cpu")


@pytest.fixture(scope="module")
def failure(make, runner):
    """As IREE gives it or, with `spoilt`, as if IREE had negated the result."""

    def failure(function, x, spoilt=False):
        case, golden = make(lambda: Graph(function, x.clone()))
        (call,), (program, print_options) = golden.calls, parse_with_options(case.mlir)
        if spoilt:
            call = dataclasses.replace(call, outputs=(Expected(-call.outputs[0].values),))
        runnable = Runnable(eager.validate(Candidate(program, call.inputs, print_options)), call)
        outcome = runner.check(*as_pair(runnable.validated.mlir, call))
        return FailingCase(runnable, outcome)

    return failure


@pytest.mark.parametrize(
    ("function", "x", "spoilt", "cause"),
    [
        (lambda x: torch.ops.aten.fill(x, 2.0).mean(-1), X, False, "reduction-of-a-fill"),
        (lambda x: x.mean(-1), X, True, None),
        (lambda x: x + x, X, True, None),
        (lambda x: x.argmax(1), X.where(X > -1.9, torch.nan).roll(1), False, "argmax-skips-nan"),
        (lambda x: x.argmax(1), X, True, None),
        (lambda x: x.renorm(2, -1, 0.5), CUBE, False, "renorm-negative-dim"),
        (lambda x: x.renorm(2, 0, 0.5), CUBE, True, None),
    ],
    ids=["a fill", "no fill", "no clone", "a NaN", "no NaN", "a negative axis", "another axis"],
)
def test_a_known_signature_excuses_only_what_its_cause_needs(findings, failure, runner, function, x, spoilt, cause):
    failing = failure(function, x, spoilt)
    assert KnownFailures(builtin_corpus()).cause_of(str(failing.failure.signature), "", runner.config.key) or cause
    verdict = findings.verdict(failing, runner, Memo(), nowhere)
    assert (verdict and verdict.cause.name) == cause


def test_a_failure_that_another_pass_causes_is_not_known(failure, runner, tmp_path):
    failing = failure(lambda x: torch.ops.aten.fill(x, 2.0).mean(-1), X)
    findings = Findings(Corpus(tmp_path), KnownFailures(builtin_corpus()), "llvm-cpu")
    assert findings.verdict(failing, runner, Memo(), lambda _: Location(passes=("convert-torch-to-linalg",))) is None


def test_a_reduction_with_no_time_to_locate_does_not_make_such_a_failure_known(failure, runner, tmp_path):
    failing = failure(lambda x: torch.ops.aten.fill(x, 2.0).mean(-1), X)
    findings = Findings(Corpus(tmp_path), KnownFailures(builtin_corpus()), "llvm-cpu")
    request, elsewhere = ReductionRequest(config=runner.config, budget=0, blame_budget=0), Location(passes=("cse",))
    assert findings.keep([failing], "a test", request, runner, Memo(), lambda _: elsewhere).verdict.finding


def test_nothing_is_known_of_an_op_whose_passing_cases_now_fail(failure, tmp_path):
    findings = Findings(Corpus(tmp_path), KnownFailures(builtin_corpus()), "llvm-cpu")  # it remembers what passed
    iree = toolchain_at(planted.install(tmp_path / "iree", [{"op": "aten.renorm"}]))
    with Runner(make_config(), Settings(jobs=1, batch=False), iree) as broken:
        assert findings.verdict(failure(lambda x: x.renorm(2, -1, 0.5), CUBE), broken, Memo(), nowhere) is None


def test_a_finding_stands_only_for_its_own_types_and_is_never_overwritten(failure, runner, tmp_path):
    corpus, verdicts = Corpus(tmp_path), []
    findings = Findings(corpus, KnownFailures(builtin_corpus()), "llvm-cpu")
    narrow, wide, larger = (failure(torch.neg, x, spoilt=True) for x in (X.half(), X, X.repeat(2, 1)))
    case, golden = as_pair(narrow.mlir, narrow.call)
    write_group(corpus, earlier := finding_id(narrow.failure.signature), [(case._replace(id=earlier), golden)])
    assert findings.verdict(narrow, runner, Memo(), nowhere).finding == earlier
    assert findings.verdict(wide, runner, Memo(), nowhere) is None
    for failing in wide, larger:  # with a fresh golden neither fails, so neither can be reduced
        request = ReductionRequest(config=runner.config)
        verdicts.append(findings.keep([failing], "a test", request, runner, Memo(), nowhere).verdict)
    assert [verdict.finding for verdict in verdicts] == [Fingerprint.of(wide).finding] * 2
    assert "[4,6],f32" in corpus.graph_file(verdicts[0].finding).read_text()


def test_isolating_a_wrong_value_does_not_end_at_an_imprecision(failure, runner):
    """`rad2deg` is known to be imprecise."""
    whole = failure(lambda x: F.softshrink(torch.rad2deg(x), 30.0), X)
    with Sandbox(runner.settings.limits) as sandbox:
        part = isolate(whole, runner, sandbox, 24)
    assert str(part.failure.signature) == "mismatch: value: float: aten.softshrink"


def test_one_compile_error_is_a_finding_for_each_set_of_ops():
    signature = Signature(Status.COMPILE_ERROR, place="LLVMGPUVectorDistribute", error="failed to distribute")

    def finding(op, dtype):
        return Fingerprint(signature, Stage.COMPILE, frozenset([op]), frozenset([dtype]), (), frozenset(), None).finding

    assert finding("aten.sum", "f16") == finding("aten.sum", "f32") != finding("aten.argmax", "f32")
