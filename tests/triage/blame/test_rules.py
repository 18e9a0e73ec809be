import pytest

from conformance.model.failure import Failure, Signature
from conformance.model.result import Stage, Status
from conformance.triage.blame.experiments import Finding, Variation, Verdict
from conformance.triage.blame.rules import (
    IREE,
    TORCH_MLIR,
    Place,
    blame_compilation,
    blame_execution,
    nearest_passing,
    place_of_passes,
)

WRONG = Failure(Stage.EXECUTE, Signature(Status.MISMATCH), "")


def findings(**verdicts):
    return [
        Finding(Variation[change.upper()], change, Verdict[verdict.upper()]) for change, verdict in verdicts.items()
    ]


@pytest.mark.parametrize(
    ("evidence", "own_op", "place", "repository"),
    [
        (findings(frontend="passes", backend="same"), None, Place.LOWERING, TORCH_MLIR),
        (findings(no_iree="same", backend="same"), None, Place.LOWERING, TORCH_MLIR),
        (findings(no_iree="same", backend="same"), "attention", Place.MIDDLE_END, IREE),
        (findings(no_iree="passes", backend="same"), None, Place.MIDDLE_END, IREE),
        (findings(no_iree="passes", backend="same", relowered="passes"), None, Place.INPUT, IREE),
        (findings(no_iree="passes", backend="passes"), None, Place.BACKEND, IREE),
        (findings(backend="same") + findings(backend="passes"), None, Place.MIDDLE_END, IREE),
        (findings(driver="passes"), None, Place.RUNTIME, IREE),
        (findings(no_iree="passes", backend="other"), None, Place.UNDETERMINED, IREE),
        (findings(no_iree="other", backend="passes"), None, Place.UNDETERMINED, None),
        (findings(backend="same", decomposed="passes"), None, Place.UNDETERMINED, None),
        ([], None, Place.UNDETERMINED, None),
    ],
)
def test_a_wrong_result(evidence, own_op, place, repository):
    blame = blame_execution(WRONG, evidence, "llvm-cpu", own_op)
    assert (blame.place, blame.repository) == (place, repository)


def test_a_crash_that_another_driver_survives_does_not_accuse_the_runtime():
    crash = Failure(Stage.EXECUTE, Signature(Status.CRASH), "")
    assert blame_execution(crash, findings(driver="passes"), "llvm-cpu", None).place is Place.UNDETERMINED


@pytest.mark.parametrize(
    ("failed_pass", "phase", "evidence", "place"),
    [
        ("ConvertTorchToLinalg", "input", [], Place.LOWERING),
        ("ConvertTorchToLinalg", "input", findings(relowered="passes"), Place.INPUT),
        ("ConvertTMTensorToLinalgExt", "input", [], Place.INPUT),
        ("FormDispatchRegions", "stream", [], Place.MIDDLE_END),
        ("ConvertTensorToFlow", "stream", findings(no_iree="other", backend="same"), Place.LOWERING),
        ("LLVMGPUTile", "executable-targets", findings(backend="passes"), Place.BACKEND),
        ("Bufferize", "executable-targets", findings(backend="same"), Place.MIDDLE_END),
        ("Decompose", None, findings(frontend="compiles"), Place.LOWERING),
        ("Link", None, findings(backend="other"), Place.UNDETERMINED),
    ],
)
def test_a_compile_error(failed_pass, phase, evidence, place):
    error = Failure(Stage.COMPILE, Signature(Status.COMPILE_ERROR), "", failed_pass=failed_pass)
    blame = blame_compilation(error, phase, evidence, "rocm")
    assert blame.place is place and failed_pass in blame.reason


def test_a_second_bug_in_a_graph_that_is_not_minimal_does_not_accuse_torch_mlir():
    crash = Failure(Stage.EXECUTE, Signature(Status.CRASH), "")
    error = Failure(Stage.COMPILE, Signature(Status.COMPILE_ERROR), "")
    evidence = findings(no_iree="other", backend="other")
    for is_minimal in (True, False):
        assert (blame_execution(crash, evidence, "rocm", None, is_minimal).repository == TORCH_MLIR) is is_minimal
        blame = blame_compilation(error, "executable-targets", evidence, "rocm", is_minimal)
        assert (blame.repository == TORCH_MLIR) is is_minimal


def test_a_module_that_another_backend_compiles_to_a_wrong_result_is_not_invalid():
    error = Failure(Stage.COMPILE, Signature(Status.COMPILE_ERROR), "")
    evidence = [*findings(no_iree="other"), Finding(Variation.BACKEND, "", Verdict.OTHER, is_compiled=True)]
    assert blame_compilation(error, "executable-targets", evidence, "rocm").place is Place.BACKEND


@pytest.mark.parametrize(
    ("passes", "place"),
    [
        (["convert-torch-to-linalg"], Place.LOWERING),
        (["torch-iree-func-conversion"], Place.INPUT),
        (["iree-dispatch-creation-fold-unit-extent-dims"], Place.MIDDLE_END),
        (["convert-torch-to-tmtensor", "torch-iree-tm-tensor-to-linalg-ext"], None),
        (["canonicalize"], None),
        ([], None),
    ],
)
def test_whose_a_pass_is(passes, place):
    assert place_of_passes(passes) is place


def test_the_nearest_variant_is_a_workaround_if_there_is_one():
    assert nearest_passing(findings(backend="passes", flag="passes"), ["smaller"]) == "flag"
    assert nearest_passing(findings(backend="passes", flag="same"), ["smaller"]) == "smaller"
    assert nearest_passing(findings(no_iree="passes"), []) is None
