import itertools

from hypothesis import given
from hypothesis import strategies as st

from conformance.cli.main import main
from conformance.corpus.files import CHECKSUMS, write_outputs
from tests import handmade as h

NAMES = st.sampled_from(["ISSUE.md", "repro.sh", "call_0/input_0.bin"])


@given(steps=st.lists(NAMES | st.sets(NAMES) | st.none(), max_size=8))
def test_every_edit_survives_and_nothing_else_piles_up(tmp_path_factory, steps):
    """A name is an edit, a set is a run that writes those files, and None loses the checksums."""
    folder, numbers = tmp_path_factory.mktemp("output"), itertools.count()
    edits, current, warnings = set(), [], []
    for step in steps:
        if step is None:
            (folder / CHECKSUMS).unlink(missing_ok=True)
        elif isinstance(step, set):
            files = {name: b"ours %d" % next(numbers) for name in sorted(step)}
            warnings += write_outputs(folder, files, current)
            current = [folder / name for name in files]
            assert [path.read_bytes() for path in current] == list(files.values())
        elif (path := folder / step) in current:
            edits.discard(path.read_bytes())
            path.write_bytes(b"theirs %d" % next(numbers))
            edits.add(path.read_bytes())
    kept = [path for path in folder.rglob("*") if path.is_file() and path.name != CHECKSUMS and path not in current]
    assert edits <= {path.read_bytes() for path in (*kept, *current)} and len(warnings) == len(kept)
    assert None in steps or {path.read_bytes() for path in kept} <= edits


def test_each_command_keeps_what_was_edited(tmp_path, capsys):
    corpus, out = h.write_corpus(tmp_path / "corpus", h.bystander()).root, tmp_path / "out"
    run = ["run", "--json", tmp_path / "r.json", "--keep", out / "kept"]
    reduce = ["reduce", "--from", tmp_path / "r.json", "--budget", "0.001", "-o", out / "repros"]

    def write_all():
        for command in (run, reduce, ["export", "-o", out / "exported"]):
            assert main([*map(str, command), "--corpus", str(corpus)]) == (command is run)
        return capsys.readouterr().err.count("was edited")

    assert write_all() == 0
    files = [path for path in out.rglob("*") if path.is_file() and path.name != CHECKSUMS]
    assert {"ISSUE.md", "README.md", "repro.mlir", "commands.sh", "model.mlir"} <= {path.name for path in files}
    for path in files:
        path.write_text("mine")
    assert write_all() == len(files)
    assert {path.with_name(f"{path.name}.edited-1").read_text() for path in files} == {"mine"}

    (tmp_path / "README.md").write_text("# My project")
    assert main([*map(str, reduce[:-1]), str(tmp_path), "--corpus", str(corpus)]) == 2
    assert (tmp_path / "README.md").read_text() == "# My project"
