import json
import shutil
import signal
import time
from pathlib import Path
from typing import NamedTuple

import pytest

from benchmarks import planted
from conformance.cli.main import main
from conformance.engine.runner import Runner
from conformance.fuzz import search
from conformance.fuzz.journal import Journal
from conformance.fuzz.steering import Steering
from conformance.triage import reduction
from tests import handmade as h
from tests.commands import COMPILER, RUNTIME, install_iree
from tests.conftest import ROOT

START = "opinfo/hardswish/f32-0"


class Search(NamedTuple):
    code: int
    said: str
    results: list

    @property
    def cases(self):
        return {result["id"]: (result["doc"], result["config"], result["status"]) for result in self.results}


@pytest.fixture
def fuzz(tmp_path, capsys):
    """Calls `fuzz` in this process, which has PyTorch loaded already."""

    def fuzz(*flags, start=START, name="found"):
        report = tmp_path / f"{name}.json"
        capsys.readouterr()
        words = "fuzz", *start.split(), "--corpus", tmp_path / name, "--json", report, "-j1", "--budget", 0.1, *flags
        code = main([*map(str, words)])
        return Search(code, "".join(capsys.readouterr()), json.loads(report.read_text())["results"])

    return fuzz


def children():
    return {pid for path in Path("/proc/self/task").glob("*/children") for pid in path.read_text().split()}


def before_journalling(patch, action):
    add = Journal.add
    patch.setattr(Journal, "add", lambda journal, entry: (action(entry), add(journal, entry)))


def test_a_new_bug_with_a_known_signature_is_kept_once_whatever_the_journal_says(fuzz, run, tmp_path, monkeypatch):
    """A wrong `aten.add` has the signature of clone-sees-later-update."""
    iree = install_iree(tmp_path / "iree", f'#!/bin/sh\nexec {tmp_path}/behind "$@"\n')
    (behind := tmp_path / "behind").symlink_to(COMPILER)

    def again(*flags):
        return fuzz("--iree", iree, "--count", 1, "--seed", 0, *flags, start="opinfo/add/f32-1")

    assert again().code == 0
    behind.unlink()
    behind.symlink_to(planted.install(tmp_path / "bad", [{"op": "aten.add.Tensor", "above": 100}]) / "iree-compile")
    assert run("opinfo/add/f32-1", "--iree", iree).code == 0

    def kill(entry):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        before_journalling(patch, kill)
        again()
    (kept,) = tmp_path.glob("found/graphs/fuzz/mismatch-value-float-add-*.mlir")
    resumed, finding = again(), f"fuzz/{kept.stem}"
    assert resumed.code == 1 and f"1 new cause kept in {tmp_path}/found:\n  {finding}" in resumed.said
    assert kept.read_text().count("torch.aten.") == 1 and [kept] == [*kept.parent.iterdir()]
    assert "aten.add" in (tmp_path / "found/repros" / kept.stem / "ISSUE.md").read_text()
    assert [run(finding, "--corpus", tmp_path / "found", *flags).code for flags in (["--iree", iree], [])] == [1, 0]
    other = again("--shard", "1/2")
    assert other.code == 0 and [(result["known"], result["cause"]) for result in other.results] == [(True, finding)]


def test_a_result_of_a_search_from_ones_own_corpus_counts_only_if_this_runtime_executed_it(fuzz, tmp_path):
    (iree := tmp_path / "iree").mkdir()
    (iree / "iree-compile").symlink_to(COMPILER)
    flags = "--iree", iree, "--count", 1, "--from", h.write_corpus(tmp_path / "mine", h.good()).root
    assert fuzz(*flags, start="s").code == 3
    for _ in "built", "rebuilt":
        shutil.copy(RUNTIME, iree)
        done = fuzz(*flags, start="s")
        assert (done.code, done.results[0]["status"]) == (0, "pass") and "1 of them were run again" in done.said
    assert len([*tmp_path.glob("found/searches/*.jsonl")]) == 1 and "from s/good/4 with" in done.results[0]["doc"]


def test_neither_jobs_nor_a_slow_reduction_nor_an_interruption_changes_the_cases(fuzz, tmp_path, monkeypatch):
    """The first case fails. In one search its reduction outlasts all later rounds, and is then interrupted."""
    monkeypatch.setattr(search, "ROUND", 1)
    iree = planted.install(tmp_path / "iree", [{"op": "aten.add.Tensor", "above": 100}])
    monkeypatch.setattr(Runner, "identity", lambda _: "it stays the same")
    flags, start = ("--iree", iree, "--count", 3, "--seed", 8), f"opinfo/add/f32-1 {START}"

    def learn(steering, entries, learn=Steering.learn):
        learnt.extend(entries := [*entries])
        learn(steering, entries)

    def reduce_for_ever(problem):
        (tmp_path / "reducing").touch()
        time.sleep(600)

    def interrupt(entry):
        while entry.number == 2 and not (tmp_path / "reducing").exists():
            time.sleep(0.1)
        if entry.number == 2:
            signal.raise_signal(signal.SIGINT)

    learnt, before = [], children()
    monkeypatch.setattr(Steering, "learn", learn)
    whole = fuzz(*flags, start=start, name="whole")
    assert [(status, "O3" in config) for _, config, status in whole.cases.values()] == [
        ("mismatch", False),
        ("pass", True),
        ("pass", False),
    ]
    with monkeypatch.context() as patch:
        patch.setattr(reduction, "search", reduce_for_ever)
        before_journalling(patch, interrupt)
        stopped = fuzz(*flags, "-j2", start=start)
    assert stopped.code == 130 and "stopped by SIGINT" in stopped.said and "1 new cause kept" in stopped.said
    assert children() <= before
    resumed = fuzz(*flags, start=start)
    assert "had been run before" in resumed.said and resumed.cases == whole.cases
    assert [(entry.number, entry.traits) for entry in learnt] == [(0, {"add f32"})] * 3
    assert "<polyline" in next(tmp_path.glob("found/searches/*.svg")).read_text()


def test_a_journal_of_release_0_1_0_goes_on_with_its_cases_and_shards_have_the_same(fuzz, tmp_path):
    searches = shutil.copytree(ROOT / "tests/fixtures/searches-0.1.0", tmp_path / "found/searches")
    before = next(searches.iterdir()).read_text()
    done = fuzz("--count", 2)
    (journal,) = searches.glob("*.jsonl")
    assert journal.read_text().startswith(before) and "2 of them were run again" in done.said
    assert [each["doc"] for each in done.results] == [json.loads(x)["result"]["doc"] for x in before.splitlines()[1:]]
    for index in (1, 2):
        fuzz("--count", 2, "--shard", f"{index}/2", name=f"b{index}")
    assert main(["merge", *(str(tmp_path / f"b{n}.json") for n in (1, 2)), "-o", str(tmp_path / "b.json")]) == 0
    assert Search(0, "", json.loads((tmp_path / "b.json").read_text())["results"]).cases == done.cases


def test_rounds_take_the_presets_and_the_archs_in_turn_unless_one_is_named(tmp_path, monkeypatch):
    def rounds(*flags):
        def stop(request, _):
            raise SystemExit([config.name for config in request.run.configs])

        monkeypatch.setattr(search, "Search", stop)
        with pytest.raises(SystemExit) as stopped:
            main(["fuzz", START, "--corpus", str(tmp_path), "--target", "rocm", "--emulate", *flags])
        return stopped.value.code

    assert rounds()[2:4] == ["rocm gfx1100 fusilli emulated", "rocm gfx1201 boo emulated"]
    assert set(rounds("--preset", "boo", "--arch", "gfx950")) == {"rocm gfx950 boo emulated"}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["reported/argmax_nan"], "known to fail"),
        (["--count", 1, "--minutes", 1], "not allowed with"),
        (["--seed", "-1"], "whole number"),
        (["--target", "torch"], "no compile step"),
    ],
)
def test_bad_usage_is_refused(tmp_path, capsys, flags, cause):
    assert main(["fuzz", "--corpus", str(tmp_path), *map(str, flags)]) == 2 and cause in capsys.readouterr().err
