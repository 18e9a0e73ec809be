"""What a reduction must keep, with the real compiler."""

import torch

from conformance import Graph
from conformance.model.result import Failure, Signature, Stage, Status
from conformance.targets.configs import make_config
from conformance.triage.reduction import reduce_case
from conformance.triage.request import ReductionRequest


def test_an_op_that_the_signature_does_not_name_is_dropped(make):
    case, golden = make(lambda: Graph(lambda x: torch.erfc(torch.exp(x)), torch.randn(4)))
    reduction = reduce_case(case, golden, ReductionRequest(config=make_config()))
    assert reduction.original.signature == "unsupported: aten.erfc"
    assert [op.stem for op in reduction.repro.failing.candidate.compute_ops] == ["erfc"]


def test_a_reduction_does_not_drift_from_one_missing_lowering_to_another(make):
    case, golden = make(lambda: Graph(lambda x: torch.lgamma(torch.erfc(x)), torch.randn(4)))
    reduction = reduce_case(case, golden, ReductionRequest(config=make_config()))
    (op,) = reduction.repro.failing.candidate.compute_ops
    assert reduction.original.signature == f"unsupported: {op.name}"


def test_a_reduction_does_not_drift_from_a_bug_of_code_generation_to_one_of_the_lowering(make):
    """Both ops give a wrong NaN. `hardtanh` is the first suspect, but its NaN never reaches the result."""

    def function(x, base, exponent, never):
        return torch.where(never, torch.nn.functional.hardtanh(x), base**exponent)

    inputs = map(torch.tensor, (torch.nan, -1.0, 1.0, False))
    case, golden = make(lambda: Graph(function, *inputs))
    stages = []
    reduction = reduce_case(case, golden, ReductionRequest(config=make_config()), on_stage=stages.append)
    assert any("another bug" in stage for stage in stages)
    assert [op.stem for op in reduction.repro.failing.candidate.compute_ops] == ["pow"]


def test_the_failure_mode_is_the_signature_without_the_graphs_ops_and_types():
    def way(stage=Stage.EXECUTE, status=Status.CRASH, **parts):
        return Failure(stage, Signature(status, **parts), "").mode

    assert way(ops=("aten.add", "aten.exp"), dtype_class="float") == way(ops=("aten.exp",), dtype_class="int")
    others = [{"stage": Stage.COMPILE}, {"status": Status.TIMEOUT}, {"symptom": "a"}, {"place": "a"}, {"error": "a"}]
    assert len({way(), *(way(**parts) for parts in others)}) == 6
