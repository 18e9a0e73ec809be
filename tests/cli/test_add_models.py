"""Models with weights beside the graph. They are small, and the size from which weights count as large is lowered."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
import torch
import torch.nn.functional as F
from torch import nn

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import _new_index, read_parameters, write_parameters
from conformance.corpus.store import read_stored
from conformance.export import exporter
from conformance.ir import constants
from tests.cli.test_add import add  # noqa: F401
from tests.cli.test_add_pasted import PASTED, statuses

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


def added(root, *flags, padding=0, activation=torch.tanh):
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
    return added(tmp_path_factory.mktemp("model"), "--layers")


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
    path = {"PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin"}
    done = subprocess.run([tmp_path / "kept/imported/gpt/head/commands.sh"], env=path, capture_output=True, text=True)
    assert "1x6x50xf32=" in done.stdout


def test_a_left_padded_model_is_traced_to_its_first_attention(tmp_path, capsys):
    added(tmp_path, padding=2)
    assert main(["reduce", "imported/gpt", "--corpus", str(tmp_path), "-o", str(tmp_path / "repro")]) == 0
    said = capsys.readouterr().out
    assert re.search(r"first: +aten.scaled_dot_product_attention in h.0.attn \(test_add_models.py:\d+\)", said)
    assert "to:       1 op" in said and "iree/issues/24175" in said


def test_every_blocker_is_reported_at_once(tmp_path, capsys):
    added(tmp_path, activation=lambda x: x.cummax(-1)[0].lgamma())
    assert statuses(tmp_path) == {"imported/gpt": "unsupported"}
    (result,) = json.loads((tmp_path / "results.json").read_text())["results"]
    found = {each["op"]: (each["count"], [place.split()[0] for place in each["places"]]) for each in result["blockers"]}
    assert found == dict.fromkeys(["aten.cummax", "aten.lgamma"], (2, ["h.0", "h.1"]))
    assert "2 x aten.lgamma in h.0 (test_add_models.py:" in capsys.readouterr().out


@pytest.fixture
def external():
    """The text of a linear layer whose weights are elsewhere, and those."""
    names = iter(["fc.weight", "fc.bias"])
    text = (PASTED / "global_weights.mlir").read_text()
    text = re.sub(r"dense<.*?>", lambda _: f'#stream.parameter.named<"model"::"{next(names)}">', text)
    return text, {"fc.weight": np.arange(12, dtype=np.float32).reshape(3, 4), "fc.bias": np.float32([1, 2, 3])}


def test_external_weights_come_from_either_kind_of_file(add, external, tmp_path):  # noqa: F811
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
def test_a_weight_of_another_shape_or_type_is_refused(add, external, tmp_path, wrong):  # noqa: F811
    text, weights = external
    safetensors.numpy.save_file(weights | {"fc.weight": wrong}, tmp_path / "w.SAFETENSORS")
    index, described = _new_index(), {"type": "Tensor", "dtype": str(wrong.dtype), "shape": wrong.shape}
    index.add_buffer("fc.weight", wrong, metadata=f"PYTORCH:{json.dumps(described)}")  # as iree-turbine does
    index.create_archive_file(str(tmp_path / "w.irpa"))
    for file in (tmp_path / "w.SAFETENSORS", tmp_path / "w.irpa"):
        message = f"{file}: 'fc.weight' is {[*wrong.shape]} {wrong.dtype}, but the module takes [3, 4] float32"
        assert message in add(text, "--parameters", str(file))


def test_other_weights_are_another_case_and_damaged_ones_give_no_verdict(add, external, tmp_path, cli):  # noqa: F811
    text, weights = external
    file, corpus = tmp_path / "w.safetensors", tmp_path / "corpus"
    safetensors.numpy.save_file(weights, file)
    add(text, "--parameters", str(file))
    safetensors.numpy.save_file({key: -array for key, array in weights.items()}, file)
    assert "--replace" in add(text, "--parameters", str(file))
    add(text, "--parameters", str(file), "--replace")
    (archive,) = corpus.rglob("*.irpa")
    archive.write_bytes(archive.read_bytes().replace(np.float32(-11).tobytes(), bytes(4)))
    done = cli("run", "--corpus", corpus)
    assert done.returncode == 2 and "truncated or damaged" in done.stderr


def test_large_weights_in_the_text_become_parameters(add, tmp_path, monkeypatch):  # noqa: F811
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
