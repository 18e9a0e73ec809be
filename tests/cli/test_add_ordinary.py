"""Models as their users export them get a verdict with no options, and a pass of one proves something."""

import json
import re

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.export import Dim

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.store import read_stored
from conformance.reference.operators import register_quantized_ops


class Calling(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, *args):
        return self.function(*args)


@pytest.fixture
def save(tmp_path):
    def write(model, *args, name="model", shapes=None):
        module = model if isinstance(model, nn.Module) else Calling(model)
        program = torch.export.export(module, args, dynamic_shapes=shapes and {"args": shapes})
        torch.export.save(program, path := tmp_path / f"{name}.pt2")
        return path

    return write


@pytest.fixture
def add(tmp_path, capsys):
    """Gives what was printed, and the stored cases with their goldens."""

    def run(path, *flags, status=0):
        assert main(["add", str(path), *flags, "--corpus", str(tmp_path / "corpus")]) == status
        out, err = capsys.readouterr()
        return out + err, [] if status else read_stored(Corpus(tmp_path / "corpus"), f"imported/{path.stem}")

    return run


def results(tmp_path):
    main(["run", "--corpus", str(tmp_path / "corpus"), "-j1", "--json", str(tmp_path / "results.json")])
    return {
        each["id"].partition("/")[2]: each for each in json.loads((tmp_path / "results.json").read_text())["results"]
    }


def joined_masks(x, padding):
    mask = torch.ones(4, 4, dtype=torch.bool).tril() & padding[:, None, None, :]
    return F.scaled_dot_product_attention(x, x, x, mask)


def buckets(distance):
    """As in T5: log(0) becomes an integer, which `where` discards."""
    return torch.where(distance < 8, distance, 8 + torch.log(distance.float() / 8).long())


def round_trip(x):
    grid, ops = (0.05, 0, -128, 127, torch.int8), torch.ops.quantized_decomposed
    return ops.dequantize_per_tensor(ops.quantize_per_tensor(x, *grid), *grid)


def test_ordinary_models_pass_and_their_rewritten_ops_are_listed(save, add, tmp_path, capsys):
    register_quantized_ops()
    add(save(buckets, torch.arange(32), name="buckets"))
    add(save(round_trip, torch.randn(4, 4), name="quantized"))
    add(save(lambda v, g: torch._weight_norm(v, g, 2), torch.randn(4, 2, 3), torch.rand(1, 1, 3), name="normed"))
    said, [(case, _)] = add(save(joined_masks, torch.randn(1, 2, 4, 8), torch.tensor([[True, True, True, False]])))
    assert "input 1: 1x4xbool (from the archive)\n  rewritten, since IREE has no lowering: aten.__and__.Tensor" in said
    assert {"aten.bitwise_and.Tensor", "aten.scaled_dot_product_attention", "aten.tril"} <= set(case.ops)
    assert {name: (each["status"], each["rewritten"]) for name, each in results(tmp_path).items()} == {
        "buckets": ("pass", []),
        "quantized": ("pass", []),
        "normed": ("pass", ["aten._weight_norm_interface"]),
        "model": ("pass", ["aten.__and__.Tensor"]),
    }
    assert main(["show", "imported/model", "--corpus", str(tmp_path / "corpus")]) == 0
    out = capsys.readouterr().out
    assert "imported/model: aten.__and__.Tensor" in out and "had no lowering: aten.__and__.Tensor" in out


def test_an_op_is_rewritten_only_where_it_has_no_lowering(save, add):
    x, n = torch.randn(3, 3), torch.arange(9, dtype=torch.int32).view(3, 3)
    _, [(case, golden)] = add(save(lambda x, n: (torch.addmm(x, x, x), torch.addmm(n, n, n, beta=2)), x, n))
    assert golden.provenance.rewritten == ("aten.addmm",)
    assert re.findall(r"torch.aten.addmm .*,(\w+)>$", case.mlir, re.M) == ["f32"]


def test_nothing_is_rewritten_if_the_model_would_still_not_compile(save, add):
    _, [(case, golden)] = add(
        save(lambda a, x: x.lgamma() * (a & a.flip(0)), torch.tensor([True, False]), torch.rand(2))
    )
    assert "aten.__and__.Tensor" in case.ops and not golden.provenance.rewritten


class Bucketing(nn.Module):
    def forward(self, distance):
        return buckets(distance) + distance.float().log().int()


def test_an_undefined_result_is_refused_with_its_op_layer_and_line(save, add):
    said, _ = add(save(nn.Sequential(nn.Identity(), Bucketing()), torch.arange(32)), status=2)
    line = Bucketing.forward.__code__.co_firstlineno + 1
    assert f"model.pt2: 1 (test_add_ordinary.py:{line}): the result is undefined: aten.to.dtype converts" in said


def shapes_of(golden):
    return [[array.shape for array in call.inputs] for call in golden.calls]


def test_a_dynamic_model_is_checked_at_three_sizes_and_at_those_that_are_given(save, add, tmp_path):
    axes = {0: Dim("batch", min=1, max=6), 1: Dim("length", min=3, max=64)}
    path = save(lambda x, mask: (x * mask).softmax(1), torch.randn(2, 16), torch.rand(2, 16) < 0.7, shapes=(axes, axes))
    said, [(case, golden)] = add(path, "--more-inputs", "6x64xf32=1", "6x64xi1=1")
    assert shapes_of(golden) == [[shape] * 2 for shape in [(2, 16), (6, 64), (1, 3), (3, 21)]]
    assert "call 2 (given): 6x64xf32, 6x64xbool\n  call 3 (other sizes): 1x3xf32, 1x3xbool" in said
    assert "min_val = 1, max_val = 6" in case.mlir
    assert results(tmp_path)["model"]["status"] == "pass"
    said, _ = add(path, "--more-inputs", "2x65xf32=1", "2x65xi1=1", status=2)
    assert "axis 1 of argument 0 is 65, but the model was exported for 3 to 64" in said


def test_an_input_says_where_it_is_from(add, tmp_path):
    program = torch.export.export(Calling(torch.add), (torch.zeros(2), torch.zeros(2)))
    program.example_inputs = None
    torch.export.save(program, path := tmp_path / "model.pt2")
    said, _ = add(path, "--input", "2xf32=3")
    assert "input 0: 2xf32\n  input 1: 2xf32 (ones, since the archive has no example)" in said


class Cancelling(nn.Module):
    """The sum loses most digits of `x` in bf16, so the bounds of the difference are loose."""

    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Tanh(), nn.Sigmoid()

    def forward(self, x):
        return self.second((self.first(x) + 40) * 1.1 - 44)


def test_loose_bounds_bring_the_layers_along(save, add):
    path = save(Cancelling(), torch.randn(64).bfloat16())
    assert len(add(path, "--no-layers")[1]) == 1
    said, stored = add(path)
    assert [case.id for case, _ in stored] == ["imported/model", "imported/model/first", "imported/model/second"]
    assert "bounds are loose" in said and said.count("proves little") == 1
    assert len(add(save(Cancelling(), torch.randn(64), name="tight"))[1]) == 1
    np.testing.assert_array_equal(stored[1][1].calls[0].inputs[0], stored[0][1].calls[0].inputs[0])
