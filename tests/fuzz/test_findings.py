import pytest
import torch

from conformance import Graph
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.failures.known import KnownFailures
from conformance.fuzz.findings import Findings
from conformance.ir.printer import read
from conformance.model.failure import Failure, Signature
from conformance.model.result import Stage, Status
from conformance.oracle.compare import compare
from conformance.triage.attempt import Attempt
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.problem import Specimen


@pytest.mark.parametrize(
    ("function", "dtype", "is_known"),
    [
        (lambda x: x.mean(-1), torch.float16, True),
        (lambda x: x.mean(-1), torch.float32, False),
        (lambda x: torch.ops.aten.fill(x, 2.0).mean(-1), torch.float32, True),
    ],
)
def test_a_known_signature_excuses_only_what_is_like_its_case(make, tmp_path, function, dtype, is_known):
    case, golden = make(lambda: Graph(function, torch.rand(2, 3).to(dtype)))
    (call,), (program, spelling) = golden.calls, read(case.mlir)
    mismatch = compare(call, [-call.outputs[0].values], call.inputs)
    signature = Signature(Status.MISMATCH, symptom="value", dtype_class="float", ops=("aten.mean",))
    specimen = Specimen(eager.fit(Candidate(program, call.inputs, spelling)), call)
    findings = Findings(Corpus(tmp_path), KnownFailures(builtin_corpus()), "llvm-cpu")
    standing = findings.standing(Attempt(specimen, None, Failure(Stage.EXECUTE, signature, "", mismatch)))
    assert bool(standing and standing.known) == is_known
