"""Every size here would take gigabytes, so each test runs where that much can't be had."""

import resource
from pathlib import Path

import numpy as np
import pytest
import torch

from conformance import NotCheckedError, assert_conforms
from conformance.ir.parsing import parse
from conformance.reference import limits
from conformance.reference.interpreter import evaluate

COLUMN, ROW, ANY, ONE = (f"!torch.vtensor<[{sizes}],f32>" for sizes in ("?,1", "1,?", "?,?", ""))
CONSTANTS = "%none = torch.constant.none\n%one = torch.constant.int 1\n"


@pytest.fixture(autouse=True)
def little_memory():
    before = resource.getrlimit(resource.RLIMIT_DATA)
    used = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_DATA, (used + (1 << 30), before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_DATA, before)


def module(body, result=ANY):
    return f"func.func @main(%x: {COLUMN}, %y: {ROW}) -> {result} {{\n{CONSTANTS}{body}\nreturn %r : {result}\n}}"


def splat(size):
    type = f"!torch.vtensor<[{size},{size}],f32>"
    return f"%s = torch.vtensor.literal(dense<1.0> : tensor<{size}x{size}xf32>) : {type}\n", type


OUTER = f"%p = torch.aten.mm %x, %y : {COLUMN}, {ROW} -> {ANY}\n"
NEGATED = f"{OUTER}%r = torch.aten.neg %p : {ANY} -> {ANY}"
SUMMED = module(f"{OUTER}%r = torch.aten.sum %p, %none : {ANY}, !torch.none -> {ONE}", ONE)
MISDECLARED = f"%r = torch.aten.mul.Tensor %x, %y : {COLUMN}, {ROW} -> {COLUMN}"


@pytest.mark.parametrize(
    ("text", "size", "message"),
    [
        (module(NEGATED), 20_000, "result 0, 20000x20000, is over the limit of 268,435,456"),
        (SUMMED, 50_000, ":4: the result of aten.mm.default, 50000x50000, is over the limit of 2,147,483,648"),
        (module(MISDECLARED, COLUMN), 50_000, "aten.mul.Tensor, 50000x50000, is over the limit"),
        (module("{}%r = torch.aten.neg %s : {} -> ".format(*splat(50_000)) + ANY), 1, "literal is over the limit"),
        (module("{}%r = torch.aten.neg %s : {} -> ".format(*splat(20_000)) + ANY), 1, "result 0, 20000x20000, is"),
    ],
    ids=["result", "inside", "misdeclared", "splat", "splat as a result"],
)
def test_add_refuses_before_allocating(add, text, size, message):
    assert message in add(text, "--input", f"{size}x1xf32=1", "--input", f"1x{size}xf32=1")


class WithBuffer(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("scale", torch.ones(()))

    def forward(self, x):
        return x[:, None] * x * self.scale


@pytest.mark.parametrize(
    "function",
    [
        WithBuffer(),
        lambda x: torch.outer(x, x).relu(),
        lambda x: x.diag(),
        lambda x: x.expand(20_000, -1),
        lambda x: x + torch.ones(50_000, 50_000).sum(),
        lambda x: x + torch.arange(0, 1, 1e-10).sum(),
        lambda x: x.repeat_interleave(x.long() * 200_000),
        lambda x: torch.nn.functional.interpolate(x[None, None], scale_factor=1e5),
    ],
)
def test_python_code_is_refused_before_it_allocates(function):
    with pytest.raises(NotCheckedError, match="is over the limit of"):
        assert_conforms(function, torch.ones(20_000))


def test_a_tensor_inside_may_be_larger_than_a_result(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ELEMENTS", 100)
    inputs = [np.full((20, 1), 2, np.float32), np.ones((1, 20), np.float32)]
    assert evaluate(parse(SUMMED), inputs).outputs[0] == 800
    assert limits.eagerly_within_limits(lambda: torch.ones(20, 20).sum().item()) == 400
