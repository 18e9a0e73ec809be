import itertools
import multiprocessing
import os
import shutil
import signal
import sys

import pytest

from conformance.failures import known_files
from conformance.failures.known import KnownFailures
from conformance.model.errors import InputError
from conformance.model.result import Stage
from tests.failures.test_migration import OLD, TWINS
from tests.known_failures import GPU, Known, failed, passed

FORK = multiprocessing.get_context("fork")
NEWS = [passed("s/a"), passed("s/b", GPU), failed("s/c", "new"), failed("s/d", "no export", stage=Stage.EXPORT)]
CHANGES = ("os.rename", "os.remove", "os.mkdir", "os.rmdir", "open")


def meaning(known):
    stored = KnownFailures(known.corpus)
    return stored.causes, stored.record.ran, sorted(map(repr, stored.record.all_failures))


def files(known):
    return {path.relative_to(known.corpus.root): path.read_bytes() for path in known.corpus.root.rglob("*.*")}


def update_until(known, step, number):
    """Whether the update ended before its `step`th change of a file, at which it gets the signal."""

    def count(event, args):
        is_change = event in CHANGES and (event != "open" or args[2] & (os.O_WRONLY | os.O_RDWR))
        if is_change and next(steps) == step:
            os.kill(os.getpid(), number)

    def update():
        signal.signal(signal.SIGINT, lambda *_: sys.exit(1))
        sys.addaudithook(count)
        known.update(*NEWS)

    steps = itertools.count()
    (process := FORK.Process(target=update)).start()
    process.join()
    return process.exitcode == 0


@pytest.mark.parametrize(("format", "number"), [(3, signal.SIGKILL), (3, signal.SIGINT), (1, signal.SIGKILL)])
def test_an_update_that_is_killed_at_any_step_is_all_or_nothing(tmp_path, format, number):
    start = Known(tmp_path / "start")
    if format == 1:
        start.causes.parent.mkdir(parents=True)
        start.causes.write_text(OLD)
        start.causes.with_name("twins.toml").write_text(TWINS)
    else:
        start.update(failed("s/a"), failed("s/b", "other", GPU))
        start.record.with_name("notes.txt").write_text("Someone's own file.")
    whole = Known(shutil.copytree(start.corpus.root, tmp_path / "whole"))
    whole.update(*NEWS)
    assert whole.record.with_name("notes.txt").exists() == (format == 3)
    either, seen = [meaning(start), meaning(whole)], []
    for step in itertools.count():
        known = Known(shutil.copytree(start.corpus.root, tmp_path / str(step)))
        if update_until(known, step, number):
            break
        seen.append(either.index(meaning(known)))
        known.update(*NEWS)
        assert files(known) == files(whole)
    assert seen == sorted(seen) and set(seen) == {0, 1}


def test_a_reader_does_not_mix_the_files_of_two_records(known, monkeypatch):
    def read_while_updated(*args):
        monkeypatch.undo()
        known.update(*NEWS)
        return known_files.read_toml(*args)

    known.update(failed("s/a"))
    monkeypatch.setattr(known_files, "read_toml", read_while_updated)  # after the folder was listed
    assert meaning(known) == meaning(known)


def test_the_case_of_a_suffix_does_not_matter(known):
    known.update(failed())
    known.explain()
    clean = meaning(known)
    for path in (known.causes, known.record, known.ran):
        path.rename(path.with_suffix(".TOML"))
    assert meaning(known) == clean and known.judge(failed()).cause == "ours"
    known.update(passed())
    assert not known.judge(failed()).known


@pytest.mark.parametrize("name", ["causes.toml.txt", "causes.tml", "causes"])
def test_causes_under_another_suffix_are_refused_but_a_backup_is_not(known, name):
    known.update(failed())
    known.explain()
    for harmless in ("causes.toml~", "causes.toml.orig", "README.md"):
        shutil.copy(known.causes, known.causes.with_name(harmless))
    assert known.judge(failed()).cause == "ours"
    known.causes.rename(known.causes.with_name(name))
    with pytest.raises(InputError, match=rf"{name}: not read, since its name does not end in \.toml"):
        known.judge(failed())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("reason = \u201cwrong\u201d", "curly quote"),
        ('reason = "wrong\u201d', "curly quote"),
        ('reason =\u00a0"wrong"', "no-break space"),
        ("```", "code fence"),
        ('reason = "it\u2019s fine"\nnotes = wrong', r"column \d+\)$"),
    ],
)
def test_a_syntax_error_names_a_pasted_character(known, line, cause):
    known.update(failed())
    known.explain(line)
    with pytest.raises(InputError, match=cause):
        known.judge(failed())
