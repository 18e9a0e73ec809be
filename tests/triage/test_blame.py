import pytest

from conformance.model.result import Failure, Signature, Stage, Status
from conformance.triage.blame import (
    IREE,
    TORCH_MLIR,
    Component,
    blame_compilation,
    blame_execution,
    component_of_passes,
    nearest_passing,
)
from conformance.triage.experiments import Experiment, VariantStatus, Variation

WRONG = Failure(Stage.EXECUTE, Signature(Status.MISMATCH), "")


def experiments(**statuses):
    return [
        Experiment(Variation[variation.upper()], variation, VariantStatus[status.upper()])
        for variation, status in statuses.items()
    ]


@pytest.mark.parametrize(
    ("evidence", "own_op", "component", "repository"),
    [
        (experiments(frontend="passes", backend="same"), None, Component.LOWERING, TORCH_MLIR),
        (experiments(no_iree="same", backend="same"), None, Component.LOWERING, TORCH_MLIR),
        (experiments(no_iree="same", backend="same"), "attention", Component.MIDDLE_END, IREE),
        (experiments(no_iree="passes", backend="same"), None, Component.MIDDLE_END, IREE),
        (experiments(no_iree="passes", backend="same", relowered="passes"), None, Component.INPUT, IREE),
        (experiments(no_iree="passes", backend="passes"), None, Component.BACKEND, IREE),
        (experiments(backend="same") + experiments(backend="passes"), None, Component.MIDDLE_END, IREE),
        (experiments(driver="passes"), None, Component.RUNTIME, IREE),
        (experiments(no_iree="passes", backend="other"), None, Component.UNDETERMINED, IREE),
        (experiments(no_iree="other", backend="passes"), None, Component.UNDETERMINED, None),
        (experiments(backend="same", decomposed="passes"), None, Component.UNDETERMINED, None),
        ([], None, Component.UNDETERMINED, None),
    ],
)
def test_a_wrong_result_is_blamed_on_the_component_that_the_evidence_shows(evidence, own_op, component, repository):
    blame = blame_execution(WRONG, evidence, "llvm-cpu", own_op)
    assert (blame.component, blame.repository) == (component, repository)


def test_a_crash_that_another_driver_survives_does_not_accuse_the_runtime():
    crash = Failure(Stage.EXECUTE, Signature(Status.CRASH), "")
    assert blame_execution(crash, experiments(driver="passes"), "llvm-cpu", None).component is Component.UNDETERMINED


@pytest.mark.parametrize(
    ("failed_pass", "phase", "evidence", "component"),
    [
        ("ConvertTorchToLinalg", "input", [], Component.LOWERING),
        ("ConvertTorchToLinalg", "input", experiments(relowered="passes"), Component.INPUT),
        ("ConvertTMTensorToLinalgExt", "input", [], Component.INPUT),
        ("FormDispatchRegions", "stream", [], Component.MIDDLE_END),
        ("ConvertTensorToFlow", "stream", experiments(no_iree="other", backend="same"), Component.LOWERING),
        ("LLVMGPUTile", "executable-targets", experiments(backend="passes"), Component.BACKEND),
        ("Bufferize", "executable-targets", experiments(backend="same"), Component.MIDDLE_END),
        ("Decompose", None, experiments(frontend="compiles"), Component.LOWERING),
        ("Link", None, experiments(backend="other"), Component.UNDETERMINED),
    ],
)
def test_a_compile_error_is_blamed_by_its_pass_its_phase_and_the_evidence(failed_pass, phase, evidence, component):
    error = Failure(Stage.COMPILE, Signature(Status.COMPILE_ERROR), "", failed_pass=failed_pass)
    blame = blame_compilation(error, phase, evidence, "rocm")
    assert blame.component is component and failed_pass in blame.reason


def test_a_second_bug_in_a_graph_that_is_not_minimal_does_not_accuse_torch_mlir():
    crash = Failure(Stage.EXECUTE, Signature(Status.CRASH), "")
    error = Failure(Stage.COMPILE, Signature(Status.COMPILE_ERROR), "")
    evidence = experiments(no_iree="other", backend="other")
    for is_minimal in (True, False):
        assert (blame_execution(crash, evidence, "rocm", None, is_minimal).repository == TORCH_MLIR) is is_minimal
        blame = blame_compilation(error, "executable-targets", evidence, "rocm", is_minimal)
        assert (blame.repository == TORCH_MLIR) is is_minimal


def test_a_module_that_another_backend_compiles_to_a_wrong_result_is_not_invalid():
    error = Failure(Stage.COMPILE, Signature(Status.COMPILE_ERROR), "")
    evidence = [*experiments(no_iree="other"), Experiment(Variation.BACKEND, "", VariantStatus.OTHER, is_compiled=True)]
    assert blame_compilation(error, "executable-targets", evidence, "rocm").component is Component.BACKEND


@pytest.mark.parametrize(
    ("passes", "component"),
    [
        (["convert-torch-to-linalg"], Component.LOWERING),
        (["torch-iree-func-conversion"], Component.INPUT),
        (["iree-dispatch-creation-fold-unit-extent-dims"], Component.MIDDLE_END),
        (["convert-torch-to-tmtensor", "torch-iree-tm-tensor-to-linalg-ext"], None),
        (["canonicalize"], None),
        ([], None),
    ],
)
def test_passes_name_a_component_only_if_they_all_belong_to_it(passes, component):
    assert component_of_passes(passes) is component


def test_the_nearest_variant_is_a_workaround_if_there_is_one():
    assert nearest_passing(experiments(backend="passes", flag="passes"), ["smaller"]) == "flag"
    assert nearest_passing(experiments(backend="passes", flag="same"), ["smaller"]) == "smaller"
    assert nearest_passing(experiments(no_iree="passes"), []) is None
