"""Loops and branches have goldens and bounds, can be printed again, and are reduced."""

import math

import numpy as np
import pytest
import torch
from torch._higher_order_ops.while_loop import while_loop

from conformance import Graph
from conformance.ir.parsing import parse
from conformance.ir.printer import parse_with_options, to_mlir
from conformance.ir.program import ProgramError, every_op
from conformance.oracle.compare import compare
from conformance.reference import interpreter
from conformance.reference.goldens import reference_call
from conformance.reference.interpreter import evaluate
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.repro.pytorch_source import function_source
from tests.cli.test_add_models import add_model, save  # noqa: F401
from tests.commands import statuses
from tests.triage.reduce.test_search import reduced

V, INT, BOOL = "!torch.vtensor<[8],f32>", "!torch.int", "!torch.bool"
S, FLAG = "!torch.vtensor<[],f32>", "!torch.vtensor<[],i1>"

# A branch inside a counted loop: x becomes tanh(x * y) while its sum is positive, and y - x otherwise.
NESTED = f"""
func.func @main(%x: {V}, %y: {V}) -> {V} {{
  %true = torch.constant.bool true
  %none = torch.constant.none
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %count = torch.constant.int 5
  %r = torch.prim.Loop %count, %true, init(%x) {{
  ^bb0(%i: {INT}, %a: {V}):
    %sum = torch.aten.sum %a, %none : {V}, !torch.none -> {S}
    %positive = torch.aten.gt.Scalar %sum, %zero : {S}, {INT} -> {FLAG}
    %flag = torch.aten.Bool.Tensor %positive : {FLAG} -> {BOOL}
    %next = torch.prim.If %flag -> ({V}) {{
      %p = torch.aten.mul.Tensor %a, %y : {V}, {V} -> {V}
      %t = torch.aten.tanh %p : {V} -> {V}
      torch.prim.If.yield %t : {V}
    }} else {{
      %d = torch.aten.sub.Tensor %y, %a, %one : {V}, {V}, {INT} -> {V}
      torch.prim.If.yield %d : {V}
    }}
    torch.prim.Loop.condition %true, iter(%next : {V})
  }} : ({INT}, {BOOL}, {V}) -> {V}
  return %r : {V}
}}
"""
X, Y = np.linspace(-2, 1, 8, dtype=np.float32), np.linspace(0.5, 1.5, 8, dtype=np.float32)


def nested(x, y, steps=5):
    for _ in range(steps):
        x = np.tanh(x * y) if x.sum() > 0 else y - x
    return x


def test_a_branch_in_a_loop_has_tight_bounds():
    call = reference_call(parse(NESTED), [X, Y])
    assert compare(call, [nested(X, Y)], [X, Y]) is None
    assert compare(call, [nested(X, Y) * np.float32(1.0001)], [X, Y]) and compare(call, [nested(X, Y, 4)], [X, Y])


def test_control_flow_is_printed_as_mlir_and_as_python():
    program, print_options = parse_with_options(NESTED)
    np.testing.assert_allclose(
        evaluate(parse(to_mlir(program, print_options)), [X, Y]).outputs[0], nested(X, Y), rtol=1e-5
    )
    scope = {"torch": torch, "math": math}
    exec(function_source(program, {value.id: name for value, name in zip(program.arguments, "xy", strict=True)}), scope)
    np.testing.assert_allclose(scope["main"](torch.tensor(X), torch.tensor(Y))[0], nested(X, Y), rtol=1e-5)


def test_a_loop_that_does_not_end_is_refused(monkeypatch):
    monkeypatch.setattr(interpreter, "MAX_STEPS", 3)
    with pytest.raises(ProgramError, match="more than the limit of 3 steps"):
        reference_call(parse(NESTED), [X, Y])


class Recurrent(torch.nn.Module):
    """Its body reads weights, which the importer can only carry, and has an op with no lowering."""

    def __init__(self):
        super().__init__()
        self.cell = torch.nn.Linear(4, 4)

    def forward(self, x):
        def step(i, h):
            return i + 1, torch.where((h > -1) & (x < 1), self.cell(h).tanh(), x)

        return while_loop(lambda i, h: i < 3, step, (torch.tensor(0), x))[1]


def doubling(x):
    return while_loop(lambda x: x.sum() < 50, lambda x: (x * 2,), (x,))[0]


def test_models_with_loops_pass(save, add_model, tmp_path):  # noqa: F811
    _, [(case, golden)] = add_model(save(Recurrent(), torch.randn(2, 4)))
    assert "torch.prim.Loop" in case.mlir and golden.provenance.rewritten == ("aten.__and__.Tensor",)
    _, [(_, golden)] = add_model(save(doubling, torch.ones(4), name="doubling"))
    assert golden.calls[0].outputs[0].values.tolist() == [16] * 4
    assert set(statuses(tmp_path / "corpus", "-j1").values()) == {"pass"}


def test_a_loop_that_waits_to_converge_has_bounds(make, verdict):
    def square_roots(x):
        """Newton's method, until no element changes by as much as a simulated error does."""

        def step(y, change):
            better = (y + x / y) / 2
            return better, ((better - y) / better).abs().max()

        return while_loop(lambda y, change: change > 1.3e-7, step, (x.clone(), torch.tensor(1.0)))[0]

    x = torch.linspace(1, 1.01, 64)
    _, golden = make(lambda: Graph(square_roots, x))
    assert verdict(golden, x.sqrt()) is None and verdict(golden, x.sqrt() * 1.00001) == "precision"


def test_cond_is_refused_with_the_importers_reason(save, add_model):  # noqa: F811
    said, _ = add_model(save(lambda x: torch.cond(x.sum() > 0, torch.sin, torch.cos, (x,)), torch.ones(2)), status=2)
    assert "'cond' not implemented in the FxImporter" in said


@pytest.mark.parametrize(("needed", "left"), [({"tanh"}, {"tanh"}), ({"Loop", "tanh"}, {"Loop", "If", "tanh"})])
def test_a_loop_is_reduced_to_the_op_that_fails_unless_it_is_needed(needed, left):
    def stems(program):
        return {op.stem for op in every_op(program)}

    program, print_options = parse_with_options(NESTED.replace("constant.int 5", "constant.int 2"))
    problem = reduced(Candidate(program, (X, Y), print_options), lambda program, _: needed <= stems(program))
    assert stems(problem.best.candidate.program) & {"Loop", "If", "tanh"} == left
