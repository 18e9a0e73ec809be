import codecs
import itertools
import multiprocessing
import os
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.cli.main import main
from conformance.corpus.files import CHECKSUMS, locked, read_text, write_atomically, write_outputs
from conformance.model.errors import InputError
from tests import handmade as h

FORK = multiprocessing.get_context("fork")


def test_a_lock_lets_one_process_at_a_time_change_a_file(tmp_path):
    counter = tmp_path / "counter"
    counter.write_text("0")

    def count():
        for _ in range(20):
            with locked(tmp_path):
                seen = int(counter.read_text())
                time.sleep(0.001)
                counter.write_text(str(seen + 1))

    processes = [FORK.Process(target=count) for _ in range(3)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert counter.read_text() == "60"


def test_a_killed_holder_leaves_no_lock_and_no_file(tmp_path):
    taken = FORK.Event()

    def hold():
        with locked(tmp_path):
            taken.set()
            time.sleep(600)

    holder = FORK.Process(target=hold)
    holder.start()
    taken.wait()
    holder.kill()
    with locked(tmp_path):
        assert not list(tmp_path.iterdir())
    holder.join()


def test_the_next_writer_removes_a_killed_writers_file_and_not_a_living_ones(tmp_path):
    staged, finish = FORK.Event(), FORK.Event()

    def write(name, before_rename):
        sys.addaudithook(lambda event, _: event == "os.rename" and before_rename())
        write_atomically(tmp_path / name, b"whole")

    living = FORK.Process(target=write, args=("living", lambda: staged.set() or finish.wait()), daemon=True)
    living.start()
    staged.wait()
    killed = FORK.Process(target=write, args=("killed", lambda: os.kill(os.getpid(), 9)))
    killed.start()
    killed.join()
    assert len(list(tmp_path.glob(".*.staged"))) == 2
    write_atomically(tmp_path / "next", b"whole")
    finish.set()
    living.join()
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"living": b"whole", "next": b"whole"}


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_with_a_byte_order_mark_and_any_line_ends_reads_the_same(tmp_path, encoding, end):
    (tmp_path / "text").write_bytes(f"\ufeffé{end}b{end}".encode(encoding))
    assert read_text(tmp_path / "text") == "é\nb\n"


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_bad_bytes_are_reported_with_their_line(tmp_path, mark):
    (tmp_path / "text").write_bytes(mark + b"a\n" * 9999 + b"\xe9\n")
    with pytest.raises(InputError, match="text:10000: not UTF-8 text"):
        read_text(tmp_path / "text")
