"""Several files, and folders."""

import pytest

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from tests.cli.test_add import NEGATE


@pytest.fixture
def add(tmp_path, capsys, monkeypatch):
    """Writes the files and adds the paths. Gives the exit status, the ids in the corpus and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(files, *args):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["add", *args, "--corpus", "corpus"])
        cases = select(Corpus(tmp_path / "corpus"), []) if (tmp_path / "corpus").exists() else []
        return status, sorted(case.id.removeprefix("imported/") for case in cases), capsys.readouterr().err

    return run


def test_it_goes_on_past_bad_files(add):
    files = {"a.mlir": NEGATE, "bad.mlir": "hello", "z.mlir": NEGATE}
    status, ids, errors = add(files, "a.mlir", "bad.mlir", "missing.mlir", "z.mlir")
    assert (status, ids) == (2, ["a", "z"])
    assert "bad.mlir:1: text that is not MLIR" in errors and "missing.mlir: no such file" in errors


def test_a_folder_gives_its_files_and_repros_at_any_depth_but_not_the_corpus(add, tmp_path):
    files = dict.fromkeys(["a.mlir", "deep/a.mlir", ".hidden/b.mlir", "bug/repro.mlir"], NEGATE)
    files |= {"bug/run_module_io_flags.txt": "--input=2xf32=1\n", "notes.md": "hello"}
    (tmp_path / "loop").symlink_to(tmp_path)
    for _ in range(2):
        assert add(files, ".", "a.mlir") == (0, ["a", "bug", "deep_a"], "")


def test_one_file_does_not_replace_another_of_the_same_command(add):
    files = {"x/a.mlir": NEGATE, "y/a.mlir": NEGATE.replace("neg", "abs")}
    status, ids, errors = add(files, *files, "--replace")
    assert (status, ids) == (2, ["a"]) and "y/a.mlir: its id, imported/a, is that of x/a.mlir" in errors


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["x", "--name", "n"], "--name is for one file, but there are 2"),
        (["x", "--input", "2xf32"], "--input is for one file"),
        (["empty"], "empty: holds no repro"),
    ],
)
def test_refusals(add, args, message):
    status, ids, errors = add({"x/a.mlir": NEGATE, "x/b.mlir": NEGATE, "empty/notes.md": ""}, *args)
    assert (status, ids) == (2, []) and message in errors
