"""`add` of several files, of folders, of driver lines, and of a file whose stored case is damaged."""

import shutil

import numpy as np
import pytest

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import write_parameters
from conformance.corpus.selection import select
from tests.commands import snapshot, statuses
from tests.handmade import NEGATE


@pytest.fixture
def add_files(tmp_path, capsys, monkeypatch):
    """Writes `files`, and calls `add` with `args`. Returns the exit status, the ids in the corpus and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(files, *args):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["add", *args, "--corpus", "corpus"])
        cases = select(Corpus(tmp_path / "corpus"), []) if (tmp_path / "corpus").exists() else []
        return status, sorted(case.id.removeprefix("imported/") for case in cases), capsys.readouterr().err

    return run


def test_good_files_are_added_beside_bad_ones(add_files):
    files = {"a.mlir": NEGATE, "bad.mlir": "hello", "z.mlir": NEGATE}
    status, ids, errors = add_files(files, "a.mlir", "bad.mlir", "missing.mlir", "z.mlir")
    assert (status, ids) == (2, ["a", "z"])
    assert "bad.mlir:1: text that is not MLIR" in errors and "missing.mlir: no such file" in errors


def test_a_folder_gives_its_files_and_repros_at_any_depth_but_not_the_corpus(add_files, tmp_path):
    files = dict.fromkeys(["a.mlir", "deep/a.mlir", ".hidden/b.mlir", "bug/repro.mlir"], NEGATE)
    files |= {"bug/run_module_io_flags.txt": "--input=2xf32=1\n", "notes.md": "hello"}
    (tmp_path / "loop").symlink_to(tmp_path)
    for _ in range(2):
        assert add_files(files, ".", "a.mlir") == (0, ["a", "bug", "deep_a"], "")


def test_one_file_does_not_replace_another_of_the_same_command(add_files):
    files = {"x/a.mlir": NEGATE, "y/a.mlir": NEGATE.replace("neg", "abs")}
    status, ids, errors = add_files(files, *files, "--replace")
    assert (status, ids) == (2, ["a"]) and "y/a.mlir: its id, imported/a, is that of x/a.mlir" in errors


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["x", "--name", "n"], "--name is for one file, but there are 2"),
        (["x", "--input", "2xf32"], "--input is for one file"),
        (["empty"], "empty: holds no repro"),
    ],
)
def test_options_for_one_file_and_an_empty_folder_are_refused(add_files, args, message):
    status, ids, errors = add_files({"x/a.mlir": NEGATE, "x/b.mlir": NEGATE, "empty/notes.md": ""}, *args)
    assert (status, ids) == (2, []) and message in errors


CONV = "convbfp16 -n 1 -c 2 -H 5 -W 5 -k 3 -y 2 -x 2 -F 1 --in_layout NHWC"
CONV_ID = "conv-bf16-fwd-1x2x5x5-k3-f2x2-nhwc_nchw_nchw"
LINES = f"""# kernels
{CONV}
{CONV} \\
    --tf32 1
{CONV} -t 1
matmul -M 3 -N 5 -K 7 --a_type f32 --b_type bf16 --out_type f32
layernorm -X 2x3x4 -t bf16 --layout NHC --elementwise_affine
bnormbfp16 -n 4 -c 3 -H 4 -W 5 -s 1
aten::mm "[[3, 4], [4, 5]]" "['float', 'float']" "[[1, 3], [5, 1]]" "['', '']"
"""


def test_good_lines_become_cases_that_pass_beside_a_bad_one(add_files, tmp_path, capsys):
    status, ids, errors = add_files({"lines.txt": LINES.replace("\n", "\r\n").encode("utf-16")}, "lines.txt")
    assert (status, len(ids)) == (2, 5)
    assert errors.startswith("error: lines.txt:3: --tf32 is not a known option") and errors.count("error") == 1
    assert main(["show", f"imported/{CONV_ID}", "--corpus", "corpus"]) == 0
    assert f"{CONV}\n\nimported: lines.txt:2\n" in capsys.readouterr().out
    assert statuses(tmp_path / "corpus") == {f"imported/{name}": "pass" for name in ids}
    assert main(["regen", "--check", "--corpus", "corpus", "-j", "1"]) == 0


def test_a_kernel_has_one_id_in_every_file_unless_it_is_named(add_files):
    assert add_files({"x/a.txt": CONV, "x/b.txt": f"MIOpenDriver {CONV}"}, "x") == (0, [CONV_ID], "")
    assert add_files({}, "x/a.txt", "--name", "stem") == (0, [CONV_ID, "stem"], "")
    assert "--replace" in add_files({"c.txt": f"{CONV} -n 2"}, "c.txt", "--name", "stem")[2]
    assert (
        "--name is for one kernel, but there are 2" in add_files({"c.txt": f"{CONV} -F 0"}, "c.txt", "--name", "n")[2]
    )
    assert "driver lines, so --input does not apply" in add_files({}, "c.txt", "--input", "2xf32")[2]


def test_a_txt_may_hold_mlir_but_not_prose(add_files):
    status, ids, errors = add_files({"pasted.txt": NEGATE, "notes.txt": "one\ntwo\n"}, "pasted.txt", "notes.txt")
    assert (status, ids) == (2, ["pasted"]) and "notes.txt: holds no driver line" in errors


# Adding a file again repairs its case, and overwrites nothing else unless --replace is given.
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
    assert snapshot(corpus) == snapshot(original[1])
    assert add_again(*flags) == (0, "imported/m: already there\n")


def test_all_files_are_repaired_at_once(original, corpus, add_again):
    for pattern in (GRAPH, GOLDEN, WEIGHTS):
        damage(corpus, pattern, DAMAGES["truncated"])
    assert add_again()[0] == 0 and snapshot(corpus) == snapshot(original[1])


@pytest.mark.parametrize("golden_too", [False, True])
def test_an_edited_graph_is_overwritten_only_on_request(original, corpus, add_again, golden_too):
    damage(corpus, GRAPH, lambda data: data.replace(b"aten.mul", b"aten.div"))
    if golden_too:
        damage(corpus, GOLDEN, DAMAGES["truncated"])
    before = snapshot(corpus)
    status, said = add_again()
    assert status == 2 and "--replace" in said and snapshot(corpus) == before
    assert add_again("--replace")[0] == 0 and snapshot(corpus) == snapshot(original[1])


@pytest.mark.parametrize("pattern", [GRAPH, WEIGHTS])
def test_a_damaged_case_is_not_overwritten_with_other_inputs(corpus, add_again, pattern):
    damage(corpus, pattern, DAMAGES["missing"])
    before = snapshot(corpus)
    assert add_again("--input", "4xf32=7")[0] == 2 and snapshot(corpus) == before


def test_a_damaged_case_is_not_overwritten_with_other_weights(corpus, add_again, tmp_path):
    damage(corpus, GOLDEN, DAMAGES["truncated"])
    before, other = snapshot(corpus), write_parameters({"w": np.ones(4, np.float32).view(np.uint8)}, tmp_path, "w")
    assert "--replace" in add_again("--parameters", str(other))[1] and snapshot(corpus) == before


def test_a_users_own_file_and_a_newer_format_are_never_overwritten(corpus, add_again):
    damage(corpus, GRAPH, lambda data: data.replace(b"format 1", b"format 9"))
    assert "format 9 is newer" in add_again("--replace")[1]
    damage(corpus, GRAPH, lambda _: MODULE.encode())
    damage(corpus, GOLDEN, DAMAGES["missing"])
    before = snapshot(corpus)
    assert "not written by regen" in add_again("--replace")[1] and snapshot(corpus) == before
