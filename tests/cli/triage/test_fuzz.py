import json
import signal
import subprocess
import sys

import pytest

from benchmarks import planted

START = "opinfo/hardswish/f32-0"


def results(path):
    return json.loads(path.read_text())["results"]


def test_a_bug_that_the_case_misses_is_found_reduced_and_kept_once(cli, tmp_path):
    iree = planted.install(tmp_path / "iree", [{"op": "aten.hardswish", "above": 100}])
    corpus, report = tmp_path / "found", tmp_path / "r.json"
    assert cli("run", START, "--iree", iree).returncode == 0
    search = "fuzz", START, "--corpus", corpus, "--iree", iree, "--count", 3, "--budget", 2, "--json", report
    done = cli(*search)
    assert done.returncode == 1 and len(results(report)) == 3
    (kept,) = corpus.glob("graphs/fuzz/mismatch-value-float-hardswish-*.mlir")
    assert kept.read_text().count("torch.aten.") == 1 and f"fuzz/{kept.stem}" in done.stdout
    assert "hardswish" in (corpus / "repros" / kept.stem / "ISSUE.md").read_text()
    assert cli("run", f"fuzz/{kept.stem}", "--corpus", corpus, "--iree", iree).returncode == 1
    assert cli("run", f"fuzz/{kept.stem}", "--corpus", corpus).returncode == 0
    cli(*search, "--seed", 1)
    assert {result["known"] for result in results(report) if result["cause"] == f"fuzz/{kept.stem}"} == {True}


def test_an_interrupted_search_goes_on_to_the_same_cases_and_shards_merge(cli, tmp_path):
    def search(name, *flags):
        return "fuzz", START, "--corpus", tmp_path / name, "--json", tmp_path / f"{name}.json", *flags

    def cases(name):
        return {result["id"]: (result["doc"], result["status"]) for result in results(tmp_path / f"{name}.json")}

    cli(*search("a", "--count", 3))
    command = [sys.executable, "-m", "conformance", *map(str, search("a", "--count", 10_000))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert "cases" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert "stopped by SIGINT" in process.communicate()[0] and process.returncode == 130
    assert "had been run before" in cli(*search("a", "--count", 6, "-j", 1)).stdout
    for index in (1, 2):
        cli(*search(f"b{index}", "--count", 6, "--shard", f"{index}/2"))
    cli("merge", tmp_path / "b1.json", tmp_path / "b2.json", "-o", tmp_path / "b.json")
    assert cases("a") == cases("b") and len(cases("a")) == 6
    assert "<polyline" in next(tmp_path.glob("a/searches/*.svg")).read_text()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["reported/argmax_nan"], "known to fail"),
        (["--count", 1, "--minutes", 1], "not allowed with"),
        (["--seed", "-1"], "whole number"),
        (["--target", "torch"], "no compile step"),
    ],
)
def test_bad_usage_is_refused(cli, tmp_path, flags, cause):
    done = cli("fuzz", "--corpus", tmp_path, *flags)
    assert done.returncode == 2 and cause in done.stderr
