"""The search against eager PyTorch and a predicate with a planted bug, which no release of IREE has on demand."""

import functools
import math
import os
import time
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from conformance import Graph
from conformance.export.exporter import export_source
from conformance.export.flat_function import FlatFunction
from conformance.ir.printer import parse_with_options
from conformance.ir.program import ProgramError
from conformance.reference.tensors import to_numpy
from conformance.targets.settings import Settings
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Crashed, Sandbox
from conformance.triage.reduce.problem import Answer, OutOfTime, Problem
from conformance.triage.reduce.search import cost, search


def candidate_of(fn, *args, **options):
    source = FlatFunction(Graph(fn, *args, **options))
    program, print_options = parse_with_options(export_source(source).mlir)
    return Candidate(program, tuple(map(to_numpy, source.calls[0])), print_options)


def problem_of(candidate, bug, **options):
    """`bug` takes a program and its inputs, and says whether they fail."""

    def predicate(runnables, _):
        for runnable in runnables:
            fails = bool(bug(parse_with_options(runnable.validated.mlir)[0], runnable.call.inputs))
            yield Answer(fails, passes=not fails)

    first = eager.make_runnable(candidate)
    assert next(predicate([first], True)).interesting
    return Problem(first, predicate, cost, SimpleNamespace(call=lambda function, *args: function(*args)), **options)


def reduced(candidate, bug, **options):
    search(problem := problem_of(candidate, bug, **options))
    return problem


def having(*stems):
    return lambda program, _: set(stems) <= {op.stem for op in program.ops}


def shapes(problem):
    return [array.shape for array in problem.best.candidate.inputs]


def stems(problem):
    return [op.stem for op in problem.best.candidate.compute_ops]


@pytest.fixture(scope="module")
def network():
    layers = [torch.nn.Linear(6, 12), torch.nn.Tanh(), torch.nn.Unflatten(1, (3, 4)), torch.nn.Softmax(-1)]
    torch.manual_seed(0)
    return candidate_of(torch.nn.Sequential(*layers, torch.nn.Flatten(), torch.nn.Linear(12, 5)), torch.randn(7, 6))


def test_one_op_is_left_with_plain_values(network):
    problem = reduced(network, having("softmax"))
    assert (stems(problem), problem.best.validated.largest) == (["softmax"], 1)
    assert problem.best.candidate.inputs[0].item() in (0, 1)
    assert problem.tried < 25


def test_a_pair_of_ops_is_kept_and_its_weights_shrink_with_it(network):
    problem = reduced(network, having("linear", "tanh", "unflatten"))
    assert (stems(problem), problem.best.validated.largest) == (["linear", "tanh", "unflatten"], 1)
    assert "without `aten.tanh`" in problem.passing


def test_the_number_of_jobs_does_not_change_the_outcome(network):
    def bug(program, _):
        return any(op.stem == "linear" and op.results[0].shape[-1:] > (2,) for op in program.ops)

    one, three = (reduced(network, bug, jobs=jobs) for jobs in (1, 3))
    assert [step.validated.mlir for step in one.history] == [step.validated.mlir for step in three.history]
    assert one.best.call.outputs[0].values.shape == (3,)


def test_a_convolution_keeps_only_the_attribute_that_matters():
    def bug(program, _):
        groups = [op.operands[-1].id for op in program.ops if op.stem == "conv2d"]
        return any(op.results[0].id in groups and op.constant > 1 for op in program.ops)

    operands = torch.randn(2, 8, 9, 9), torch.randn(12, 2, 3, 3), torch.randn(12)
    problem = reduced(candidate_of(lambda x, w, b: F.conv2d(x, w, b, 2, 1, groups=4), *operands), bug)
    assert [math.prod(shape) for shape in shapes(problem)] == [2, 2]


def test_indices_stay_in_range_and_keep_their_sign():
    def bug(program, inputs):
        return having("index")(program, inputs) and (inputs[-1] < 0).any()

    problem = reduced(candidate_of(lambda x, i: x[i], torch.randn(40, 3), torch.tensor([31, 7, -22, 9])), bug)
    assert (problem.best.validated.largest, problem.best.candidate.inputs[1].item()) == (1, -1)


def test_a_size_stays_dynamic_only_if_the_bug_needs_it_and_then_stays_above_1():
    sizes = {0: torch.export.Dim("a"), 1: torch.export.Dim("b")}
    dynamic = candidate_of(torch.add, torch.randn(5, 6), torch.randn(5, 6), dynamic_shapes=(sizes, sizes))
    assert "?" not in reduced(dynamic, having("add")).best.validated.mlir
    problem = reduced(dynamic, lambda program, _: program.arguments[0].shape[:1] == (None,))
    assert shapes(problem) == [(2, 1), (2, 1)]
    assert "with static shapes" in problem.passing


def test_no_edit_brings_a_nan_into_the_reference():
    seen = []

    def bug(program, inputs):
        seen.append(inputs)
        return having("acosh")(program, inputs) and inputs[0].size > 1

    reduced(candidate_of(torch.acosh, torch.tensor([1.5, 2.5, 3.5])), bug)
    assert len(seen) > 3 and all((inputs[0] >= 1).all() for inputs in seen)


def test_an_index_that_pytorch_would_not_check_is_refused():
    def backward(dy, x, indices):
        return torch.ops.aten.max_pool2d_with_indices_backward(dy, x, [2, 2], [2, 2], [0, 0], [1, 1], False, indices)

    valid = candidate_of(backward, torch.ones(1, 1, 1), torch.ones(1, 2, 2), torch.tensor([[[3]]]))
    eager.validate(valid)
    with pytest.raises(ProgramError, match="out of range"):
        eager.validate(valid._replace(inputs=(*valid.inputs[:2], np.array([[[4]]]))))


def test_a_cut_gives_the_real_value_and_leaves_no_dead_code(network):
    trace = eager.trace(network)
    id = next(op.results[0].id for op in network.program.ops if op.stem == "flatten")
    cut = network.as_inputs({id: trace[id]})
    assert [op.stem for op in cut.program.ops] == ["literal", "literal", "linear"] and len(cut.inputs) == 1
    assert np.array_equal(eager.reference(cut).outputs[0].values, eager.reference(network).outputs[0].values)


def test_a_spent_budget_leaves_the_best_so_far(network):
    problem = problem_of(network, having("softmax"), deadline=time.monotonic())
    with pytest.raises(OutOfTime):
        search(problem)
    assert len(stems(problem)) == 6


def test_the_sandbox_outlives_a_crash():
    with Sandbox(Settings().limits) as sandbox:
        with pytest.raises(Crashed):
            sandbox.call(os.abort)
        assert sandbox.call(int, "3") == 3


def test_a_bug_of_ours_in_the_sandbox_is_not_taken_for_an_invalid_candidate(network, monkeypatch):
    problem = problem_of(network, having("softmax"))
    monkeypatch.setattr(eager, "_with_true_bindings", lambda *_: {}["ours"])
    with Sandbox(Settings().limits) as sandbox, pytest.raises(KeyError, match="ours"):
        search(Problem(problem.best, None, cost, sandbox))


def hoard():
    held = np.ones(300 << 20, np.uint8)
    time.sleep(60)
    return held.size


@pytest.mark.parametrize(("settings", "limit"), [({"timeout": 0.2}, "time"), ({"memory_mb": 100}, "memory")])
def test_the_sandbox_keeps_to_the_limits(settings, limit):
    with Sandbox(Settings(**settings).limits) as sandbox, pytest.raises(ProgramError, match=f"ran out of {limit}"):
        sandbox.call(functools.partial(time.sleep, 60) if limit == "time" else hoard)
