"""`add` of models as their users export them, and of weights that are stored beside the graph."""

import json
import re
import subprocess

import numpy as np
import pytest
import safetensors.numpy
import torch
import torch.nn.functional as F
from torch import nn
from torch.export import Dim

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import _new_index, read_parameters, write_parameters
from conformance.corpus.store import read_stored
from conformance.export import exporter
from conformance.ir import constants
from conformance.reference.operators import register_quantized_ops
from tests.commands import TOOLS_PATH, results, statuses
from tests.handmade import PASTED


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
def add_model(tmp_path, capsys):
    """Calls `add` on a .pt2. Returns what it printed, and the stored cases with their goldens."""

    def run(path, *flags, status=0):
        assert main(["add", str(path), *flags, "--corpus", str(tmp_path / "corpus")]) == status
        out, err = capsys.readouterr()
        return out + err, [] if status else read_stored(Corpus(tmp_path / "corpus"), f"imported/{path.stem}")

    return run


def joined_masks(x, padding):
    mask = torch.ones(4, 4, dtype=torch.bool).tril() & padding[:, None, None, :]
    return F.scaled_dot_product_attention(x, x, x, mask)


def buckets(distance):
    """As in T5, log(0) is converted to an integer, and `where` then discards that undefined value."""
    return torch.where(distance < 8, distance, 8 + torch.log(distance.float() / 8).long())


def round_trip(x):
    grid, ops = (0.05, 0, -128, 127, torch.int8), torch.ops.quantized_decomposed
    return ops.dequantize_per_tensor(ops.quantize_per_tensor(x, *grid), *grid)


def test_ordinary_models_pass_and_their_rewritten_ops_are_listed(save, add_model, tmp_path, capsys):
    register_quantized_ops()
    add_model(save(buckets, torch.arange(32), name="buckets"))
    add_model(save(round_trip, torch.randn(4, 4), name="quantized"))
    add_model(save(lambda v, g: torch._weight_norm(v, g, 2), torch.randn(4, 2, 3), torch.rand(1, 1, 3), name="normed"))
    said, [(case, _)] = add_model(
        save(joined_masks, torch.randn(1, 2, 4, 8), torch.tensor([[True, True, True, False]]))
    )
    assert "input 1: 1x4xbool (from the archive)\n  rewritten, since IREE has no lowering: aten.__and__.Tensor" in said
    assert {"aten.bitwise_and.Tensor", "aten.scaled_dot_product_attention", "aten.tril"} <= set(case.ops)
    found = results(tmp_path / "corpus", "-j1")
    assert {name.partition("/")[2]: (each["status"], each["rewritten"]) for name, each in found.items()} == {
        "buckets": ("pass", []),
        "quantized": ("pass", []),
        "normed": ("pass", ["aten._weight_norm_interface"]),
        "model": ("pass", ["aten.__and__.Tensor"]),
    }
    assert main(["show", "imported/model", "--corpus", str(tmp_path / "corpus")]) == 0
    out = capsys.readouterr().out
    assert "imported/model: aten.__and__.Tensor" in out and "had no lowering: aten.__and__.Tensor" in out


def test_an_op_is_rewritten_only_where_it_has_no_lowering(save, add_model):
    x, n = torch.randn(3, 3), torch.arange(9, dtype=torch.int32).view(3, 3)
    _, [(case, golden)] = add_model(save(lambda x, n: (torch.addmm(x, x, x), torch.addmm(n, n, n, beta=2)), x, n))
    assert golden.provenance.rewritten == ("aten.addmm",)
    assert re.findall(r"torch.aten.addmm .*,(\w+)>$", case.mlir, re.M) == ["f32"]


def test_nothing_is_rewritten_if_the_model_would_still_not_compile(save, add_model):
    _, [(case, golden)] = add_model(
        save(lambda a, x: x.lgamma() * (a & a.flip(0)), torch.tensor([True, False]), torch.rand(2))
    )
    assert "aten.__and__.Tensor" in case.ops and not golden.provenance.rewritten


class Bucketing(nn.Module):
    def forward(self, distance):
        return buckets(distance) + distance.float().log().int()


def test_an_undefined_result_is_refused_with_its_op_layer_and_line(save, add_model):
    said, _ = add_model(save(nn.Sequential(nn.Identity(), Bucketing()), torch.arange(32)), status=2)
    line = Bucketing.forward.__code__.co_firstlineno + 1
    assert f"model.pt2: 1 (test_add_models.py:{line}): the result is undefined: aten.to.dtype converts" in said


def shapes_of(golden):
    return [[array.shape for array in call.inputs] for call in golden.calls]


def test_a_dynamic_model_is_checked_at_three_sizes_and_at_those_that_are_given(save, add_model, tmp_path):
    axes = {0: Dim("batch", min=1, max=6), 1: Dim("length", min=3, max=64)}
    path = save(lambda x, mask: (x * mask).softmax(1), torch.randn(2, 16), torch.rand(2, 16) < 0.7, shapes=(axes, axes))
    said, [(case, golden)] = add_model(path, "--more-inputs", "6x64xf32=1", "6x64xi1=1")
    assert shapes_of(golden) == [[shape] * 2 for shape in [(2, 16), (6, 64), (1, 3), (3, 21)]]
    assert "call 2 (given): 6x64xf32, 6x64xbool\n  call 3 (other sizes): 1x3xf32, 1x3xbool" in said
    assert "min_val = 1, max_val = 6" in case.mlir
    assert statuses(tmp_path / "corpus", "-j1")["imported/model"] == "pass"
    said, _ = add_model(path, "--more-inputs", "2x65xf32=1", "2x65xi1=1", status=2)
    assert "axis 1 of argument 0 is 65, but the model was exported for 3 to 64" in said


def test_add_prints_where_each_input_is_from(add_model, tmp_path):
    program = torch.export.export(Calling(torch.add), (torch.zeros(2), torch.zeros(2)))
    program.example_inputs = None
    torch.export.save(program, path := tmp_path / "model.pt2")
    said, _ = add_model(path, "--input", "2xf32=3")
    assert "input 0: 2xf32\n  input 1: 2xf32 (ones, since the archive has no example)" in said


class Cancelling(nn.Module):
    """The sum loses most digits of `x` in bf16, so the bounds of the difference are loose."""

    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Tanh(), nn.Sigmoid()

    def forward(self, x):
        return self.second((self.first(x) + 40) * 1.1 - 44)


def test_a_model_with_loose_bounds_gets_a_case_for_each_layer(save, add_model):
    path = save(Cancelling(), torch.randn(64).bfloat16())
    assert len(add_model(path, "--no-layers")[1]) == 1
    said, stored = add_model(path)
    assert [case.id for case, _ in stored] == ["imported/model", "imported/model/first", "imported/model/second"]
    assert "bounds are loose" in said and said.count("proves little") == 1
    assert len(add_model(save(Cancelling(), torch.randn(64), name="tight"))[1]) == 1
    np.testing.assert_array_equal(stored[1][1].calls[0].inputs[0], stored[0][1].calls[0].inputs[0])


WIDTH, TOKENS = 32, 6


class Attention(nn.Module):
    def __init__(self):
        super().__init__()
        self.project = nn.Linear(WIDTH, 3 * WIDTH)

    def forward(self, x, mask):
        q, k, v = (part.view(1, TOKENS, 2, -1).transpose(1, 2) for part in self.project(x).split(WIDTH, -1))
        return F.scaled_dot_product_attention(q, k, v, mask).transpose(1, 2).reshape(x.shape)


class Block(nn.Module):
    def __init__(self, activation):
        super().__init__()
        self.norm, self.attn, self.activation = nn.LayerNorm(WIDTH), Attention(), activation

    def forward(self, x, mask):
        return self.activation(x + self.attn(self.norm(x), mask))


class Decoder(nn.Module):
    """GPT-2's shape, with a head that is tied to the embedding."""

    def __init__(self, activation=torch.tanh):
        super().__init__()
        self.embed, self.head = nn.Embedding(50, WIDTH), nn.Linear(WIDTH, 50, bias=False)
        self.h, self.head.weight = nn.ModuleList(Block(activation) for _ in range(2)), self.embed.weight

    def forward(self, tokens, mask):
        x = self.embed(tokens)
        for block in self.h:
            x = block(x, mask)
        return self.head(x)


def add_decoder(root, *flags, padding=0, activation=torch.tanh):
    """Adds a small decoder to the corpus `root`, with the limit lowered so that its weights become parameters."""
    torch.manual_seed(0)
    mask = torch.ones(1, 2, TOKENS, TOKENS, dtype=torch.bool).tril()
    mask[..., :padding] = False
    torch.export.save(torch.export.export(Decoder(activation), (torch.arange(TOKENS)[None], mask)), root / "gpt.pt2")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(exporter, "MAX_INLINE_BYTES", 0)
        assert main(["add", str(root / "gpt.pt2"), "--corpus", str(root), *flags]) == 0
    return root


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return add_decoder(tmp_path_factory.mktemp("model"), "--layers")


def test_weights_are_stored_once_and_outside_the_graph(model):
    (case, golden), *layers = read_stored(Corpus(model), "imported/gpt")
    assert sorted(array.size // 4 for array in read_parameters(golden.parameters).values()) == [1600, 3072, 3072]
    assert case.scopes == ("model",) and len(case.mlir) < 20_000
    assert [*model.rglob("*.irpa")] == [golden.parameters]
    assert {each.parameters for _, each in layers} == {golden.parameters, None}


def test_each_distinct_layer_is_a_case_with_its_real_activations(model):
    found = statuses(model)
    layers = ["embed", "h.0", "h.0.norm", "h.0.attn", "h.0.attn.project", "head"]
    assert found == {"imported/gpt": "pass"} | {f"imported/gpt/{name}": "pass" for name in layers}
    calls = {case.id: golden.calls[0] for case, golden in read_stored(Corpus(model), "imported/gpt")}
    np.testing.assert_array_equal(
        calls["imported/gpt/h.0.norm"].inputs[0], calls["imported/gpt/embed"].outputs[0].values
    )
    np.testing.assert_allclose(
        calls["imported/gpt/head"].outputs[0].values, calls["imported/gpt"].outputs[0].values, atol=1e-4
    )
    assert main(["regen", "--check", "--corpus", str(model), "-j", "1"]) == 0


def test_weights_travel_in_a_pack_and_to_the_stock_tools(model, tmp_path):
    assert main(["pack", "imported/gpt/head", "--corpus", str(model), "-o", str(tmp_path / "p.pack")]) == 0
    assert main(["run", "--pack", str(tmp_path / "p.pack")]) == 0
    assert main(["export", "imported/gpt/head", "--corpus", str(model), "-o", str(tmp_path / "suite")]) == 0
    assert main(["add", str(tmp_path / "suite/imported/gpt/head"), "--corpus", str(tmp_path / "again")]) == 0
    assert statuses(model, "imported/gpt/head", "--keep", tmp_path / "kept") == {"imported/gpt/head": "pass"}
    path = {"PATH": TOOLS_PATH}
    done = subprocess.run([tmp_path / "kept/imported/gpt/head/commands.sh"], env=path, capture_output=True, text=True)
    assert "1x6x50xf32=" in done.stdout


def test_a_left_padded_model_is_traced_to_its_first_attention(tmp_path, capsys):
    add_decoder(tmp_path, padding=2)
    assert main(["reduce", "imported/gpt", "--corpus", str(tmp_path), "-o", str(tmp_path / "repro")]) == 0
    said = capsys.readouterr().out
    assert re.search(r"first: +aten.scaled_dot_product_attention in h.0.attn \(test_add_models.py:\d+\)", said)
    assert "to:       1 op" in said and "iree/issues/24175" in said


def test_both_ops_that_do_not_compile_are_reported_with_their_layers(tmp_path, capsys):
    add_decoder(tmp_path, activation=lambda x: x.cummax(-1)[0].lgamma())
    (result,) = results(tmp_path).values()
    assert (result["id"], result["status"]) == ("imported/gpt", "unsupported")
    found = {each["op"]: (each["count"], [place.split()[0] for place in each["places"]]) for each in result["blockers"]}
    assert found == dict.fromkeys(["aten.cummax", "aten.lgamma"], (2, ["h.0", "h.1"]))
    assert "2 x aten.lgamma in h.0 (test_add_models.py:" in capsys.readouterr().out


@pytest.fixture
def external():
    """The MLIR of a linear layer with external weights, and those weights."""
    names = iter(["fc.weight", "fc.bias"])
    text = (PASTED / "global_weights.mlir").read_text()
    text = re.sub(r"dense<.*?>", lambda _: f'#stream.parameter.named<"model"::"{next(names)}">', text)
    return text, {"fc.weight": np.arange(12, dtype=np.float32).reshape(3, 4), "fc.bias": np.float32([1, 2, 3])}


def test_external_weights_come_from_either_kind_of_file(add, external, tmp_path):
    text, weights = external
    assert "'fc.weight' are external; name their file with --parameters" in add(text)
    safetensors.numpy.save_file(weights, tmp_path / "w.safetensors")
    archive = write_parameters({key: array.reshape(-1).view(np.uint8) for key, array in weights.items()}, tmp_path, "w")
    for file in (tmp_path / "w.safetensors", f"model={archive}"):
        _, call = add(text, "--parameters", str(file), "--input", "2x4xf32=1")
        assert call.outputs[0].values[0].tolist() == [7, 24, 41]
    assert (
        statuses(tmp_path / "corpus") == statuses(tmp_path / "corpus", "--target", "torch") == {"imported/case": "pass"}
    )
    archive.write_bytes(archive.read_bytes()[:100])
    assert "not a whole .irpa file" in add(text, "--parameters", str(archive))


@pytest.mark.parametrize("wrong", [np.ones((4, 3), np.float32), np.ones((3, 4), np.int32), np.ones(1, np.float32)])
def test_a_weight_of_another_shape_or_type_is_refused(add, external, tmp_path, wrong):
    text, weights = external
    safetensors.numpy.save_file(weights | {"fc.weight": wrong}, tmp_path / "w.SAFETENSORS")
    index, described = _new_index(), {"type": "Tensor", "dtype": str(wrong.dtype), "shape": wrong.shape}
    index.add_buffer("fc.weight", wrong, metadata=f"PYTORCH:{json.dumps(described)}")  # as iree-turbine does
    index.create_archive_file(str(tmp_path / "w.irpa"))
    for file in (tmp_path / "w.SAFETENSORS", tmp_path / "w.irpa"):
        message = f"{file}: 'fc.weight' is {[*wrong.shape]} {wrong.dtype}, but the module takes [3, 4] float32"
        assert message in add(text, "--parameters", str(file))


def test_other_weights_are_another_case_and_damaged_ones_give_no_verdict(add, external, tmp_path, run):
    text, weights = external
    file, corpus = tmp_path / "w.safetensors", tmp_path / "corpus"
    safetensors.numpy.save_file(weights, file)
    add(text, "--parameters", str(file))
    safetensors.numpy.save_file({key: -array for key, array in weights.items()}, file)
    assert "--replace" in add(text, "--parameters", str(file))
    add(text, "--parameters", str(file), "--replace")
    (archive,) = corpus.rglob("*.irpa")
    archive.write_bytes(archive.read_bytes().replace(np.float32(-11).tobytes(), bytes(4)))
    done = run("--corpus", corpus)
    assert done.code == 2 and "truncated or damaged" in done.err


def test_large_weights_in_the_text_become_parameters(add, tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "MAX_INLINE_BYTES", 0)
    data, type, torch_type = (
        np.arange(256, dtype=np.int32).tobytes().hex(),
        "tensor<256xi32>",
        "!torch.vtensor<[256],si32>",
    )
    text = f"""
    util.global private @a = dense<"0x{data}"> : {type}
    func.func @f() -> ({torch_type}, {torch_type}) {{
      %a = util.global.load @a : {type}
      %0 = torch_c.from_builtin_tensor %a : {type} -> {torch_type}
      %1 = torch.vtensor.literal(dense_resource<b.c> : tensor<256xsi32>) : {torch_type}
      %2 = torch.aten.mul.Tensor %0, %1 : {torch_type}, {torch_type} -> {torch_type}
      return %2, %1 : {torch_type}, {torch_type}
    }}
    {{-# dialect_resources: {{ builtin: {{ b.c: "0x04000000{data}" }} }} #-}}"""
    case, call = add(text)
    assert "0x" not in case.mlir and call.outputs[0].values.tolist() == [n * n for n in range(256)]
    assert statuses(tmp_path / "corpus") == {"imported/case": "pass"}
