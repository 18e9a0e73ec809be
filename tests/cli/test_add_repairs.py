"""Adding a file again repairs its case, and overwrites nothing else unless --replace is given."""

import shutil

import numpy as np
import pytest

from conformance.cli.main import main
from conformance.corpus.parameters import write_parameters

TYPE = "!torch.vtensor<[4],f32>"
MODULE = f"""
util.global private @w = #stream.parameter.named<"model"::"w"> : tensor<4xf32>
func.func @scale(%x: {TYPE}) -> {TYPE} {{
  %0 = util.global.load @w : tensor<4xf32>
  %w = torch_c.from_builtin_tensor %0 : tensor<4xf32> -> {TYPE}
  %r = torch.aten.mul.Tensor %x, %w : {TYPE}, {TYPE} -> {TYPE}
  return %r : {TYPE}
}}
"""
GRAPH, GOLDEN, WEIGHTS = "*.mlir", "*.zst", "*.irpa"
DAMAGES = {
    "missing": lambda data: None,
    "empty": lambda data: b"",
    "truncated": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: data[: len(data) // 2] + bytes(16) + data[len(data) // 2 + 16 :],
    "not text": lambda data: b"\xff" * len(data),
}


def files(corpus):
    return {path.relative_to(corpus): path.read_bytes() for path in corpus.rglob("*") if path.is_file()}


def damage(corpus, pattern, change):
    (path,) = corpus.rglob(pattern)
    data = path.read_bytes()
    assert change(data) != data
    path.unlink() if change(data) is None else path.write_bytes(change(data))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    (folder / "m.mlir").write_text(MODULE)
    weights = write_parameters({"w": np.arange(4, dtype=np.float32).view(np.uint8)}, folder, "w")
    command = ["add", str(folder / "m.mlir"), "--parameters", str(weights)]
    assert main([*command, "--corpus", str(folder / "corpus")]) == 0
    return command, folder / "corpus"


@pytest.fixture
def corpus(original, tmp_path):
    return shutil.copytree(original[1], tmp_path / "corpus")


@pytest.fixture
def add_again(original, corpus, capsys):
    return lambda *flags: (main([*original[0], "--corpus", str(corpus), *flags]), "".join(capsys.readouterr()))


@pytest.mark.parametrize("flags", [(), ("--replace",)])
@pytest.mark.parametrize("kind", DAMAGES)
@pytest.mark.parametrize("pattern", [GRAPH, GOLDEN, WEIGHTS])
def test_a_damaged_file_is_repaired(original, corpus, add_again, pattern, kind, flags):
    damage(
        corpus, pattern, (lambda data: data[:-1] + b"\1") if (pattern, kind) == (WEIGHTS, "zeroed") else DAMAGES[kind]
    )
    status, said = add_again(*flags)
    assert status == 0 and "imported/m: repaired" in said
    assert files(corpus) == files(original[1])
    assert add_again(*flags) == (0, "imported/m: already there\n")


def test_all_files_are_repaired_at_once(original, corpus, add_again):
    for pattern in (GRAPH, GOLDEN, WEIGHTS):
        damage(corpus, pattern, DAMAGES["truncated"])
    assert add_again()[0] == 0 and files(corpus) == files(original[1])


@pytest.mark.parametrize("golden_too", [False, True])
def test_an_edited_graph_is_overwritten_only_on_request(original, corpus, add_again, golden_too):
    damage(corpus, GRAPH, lambda data: data.replace(b"aten.mul", b"aten.div"))
    if golden_too:
        damage(corpus, GOLDEN, DAMAGES["truncated"])
    before = files(corpus)
    status, said = add_again()
    assert status == 2 and "--replace" in said and files(corpus) == before
    assert add_again("--replace")[0] == 0 and files(corpus) == files(original[1])


@pytest.mark.parametrize("pattern", [GRAPH, WEIGHTS])
def test_other_inputs_are_no_repair(corpus, add_again, pattern):
    damage(corpus, pattern, DAMAGES["missing"])
    before = files(corpus)
    assert add_again("--input", "4xf32=7")[0] == 2 and files(corpus) == before


def test_other_weights_are_no_repair(corpus, add_again, tmp_path):
    damage(corpus, GOLDEN, DAMAGES["truncated"])
    before, other = files(corpus), write_parameters({"w": np.ones(4, np.float32).view(np.uint8)}, tmp_path, "w")
    assert "--replace" in add_again("--parameters", str(other))[1] and files(corpus) == before


def test_a_users_own_file_and_a_newer_format_are_never_overwritten(corpus, add_again):
    damage(corpus, GRAPH, lambda data: data.replace(b"format 1", b"format 9"))
    assert "format 9 is newer" in add_again("--replace")[1]
    damage(corpus, GRAPH, lambda _: MODULE.encode())
    damage(corpus, GOLDEN, DAMAGES["missing"])
    before = files(corpus)
    assert "not written by regen" in add_again("--replace")[1] and files(corpus) == before
