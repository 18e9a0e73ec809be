import json
import os
import resource
import shlex
import signal
import subprocess
import sys
import time
import uuid
from pathlib import Path

import numpy as np
import pytest

from conformance.cli.main import main
from conformance.corpus.layout import builtin_corpus
from conformance.iree.toolchain import Toolchain
from tests import handmade as h


@pytest.fixture
def corpus(tmp_path):
    return h.write_corpus(tmp_path / "corpus", h.good(4), h.good(5), h.wrong(), h.unsupported())


@pytest.fixture
def run(corpus, tmp_path, capsys):
    def run(*args):
        path = tmp_path / "results.json"
        path.unlink(missing_ok=True)
        code = main(["run", "--corpus", str(corpus.root), "--json", str(path), *map(str, args)])
        run.out, run.err = capsys.readouterr()
        run.report = json.loads(path.read_text()) if path.exists() else None
        run.statuses = run.report and {result["id"]: result["status"] for result in run.report["results"]}
        return code

    return run


def test_a_run_reports_each_case_and_explains_each_cause(run, capsys):
    assert run() == 1
    assert run.statuses == {
        "s/good/4": "pass",
        "s/good/5": "pass",
        "s/unsupported": "unsupported",
        "s/wrong": "mismatch",
    }
    assert run.report["schema"] == 1 and run.report["versions"]["compiler"] and not run.report["partial"]
    assert all({"id", "status", "kind", "known", "signature", "message"} <= set(r) for r in run.report["results"])
    assert "2 of 4 elements differ" in run.out and "expected -4.0, got 4.0" in run.out
    command = run.report["results"][-1]["command"]
    assert command in run.out and main(shlex.split(command)[1:]) == 1
    assert "1 case in" in capsys.readouterr().out


def test_stored_results_are_recorded_and_lent_to_another_configuration(run, corpus, tmp_path, capsys):
    stored, markdown = tmp_path / "stored.json", tmp_path / "summary.md"
    assert run("s/wrong") == 1
    (tmp_path / "results.json").rename(stored)
    update = ["merge", str(stored), "--update-known", "--corpus"]
    assert main([*update, str(h.write_corpus(tmp_path / "other", h.good(4)).root)]) == 2
    assert "has none of these cases" in capsys.readouterr().err
    assert main([*update, str(corpus.root)]) == 0 and "1 entries added" in capsys.readouterr().out
    lender = run.report["configs"][0]["name"]
    assert run("s/wrong") == 0 and run.report["results"][0]["borrowed_from"] is None
    assert run("s/wrong", "--opt-level", "O1", "--markdown", markdown) == 0
    assert run.report["results"][0]["borrowed_from"] == lender
    assert all(f"borrowed from {lender}: 1 case" in text for text in (run.out, markdown.read_text()))


def test_a_known_failure_is_recorded_excused_reported_when_fixed_and_removed(run, corpus):
    assert run("--update-known") == 0
    assert run() == 0 and [result["known"] for result in run.report["results"]] == [False, False, True, True]
    assert run("--strict") == 1
    h.write_corpus(corpus.root, h.good(4, "wrong"))
    assert run("--compile-only") == 0 and "only compiled" in run.out
    assert run() == 1 and "now pass" in run.out
    assert run("s/wrong", "--update-known") == 0 and run() == 0


def test_filters_maxfail_and_last_failed_narrow_a_run(run, tmp_path):
    assert run("--op", "neg", "--dtype", "f32") == 0 and len(run.statuses) == 2
    assert run("--maxfail", "1") == 1
    assert sum(status != "pass" for status in run.statuses.values()) == 1
    run()
    (last := tmp_path / "last.json").write_text(json.dumps(run.report))
    assert run("--last-failed", last) == 1 and set(run.statuses) == {"s/unsupported", "s/wrong"}


def test_shards_merge_into_the_whole(run, tmp_path, capsys):
    run()
    whole, parts = run.report["results"], [str(tmp_path / f"{n}.json") for n in range(1, 6)]
    for n, part in enumerate(parts, 1):
        run("--shard", f"{n}/5", "--json", part)
    assert main(["merge", *parts[1:]]) == 2 and "missing shard 1/5" in capsys.readouterr().err
    assert main(["merge", *parts, "-o", str(tmp_path / "all.json")]) == 1
    assert json.loads((tmp_path / "all.json").read_text())["results"] == whole


@pytest.mark.parametrize("target", ["rocm", "cuda"])
def test_with_no_device_everything_is_compiled_and_nothing_passes(run, corpus, target):
    source = (Path(__file__).parents[2] / "runners" / f"{target}.toml").read_text()
    corpus.runners.mkdir()
    (corpus.runners / "gpu.toml").write_text(source.replace('\ndevice = "', '\ndevice = "absent-'))
    assert run("s/good/4", "--target", "gpu") == 3
    assert run.statuses == {"s/good/4": "compiled"} and "nothing was executed, because" in run.out
    assert run("s/good/4", "--target", target, "--compile-only") == 0


def test_what_is_kept_repeats_with_the_stock_tools(run, tmp_path):
    run("s/wrong", "s/unsupported", "--keep", tmp_path / "kept")
    folder = tmp_path / "kept/s/wrong"
    assert np.fromfile(folder / "call_0/actual_0.bin", np.float32).tolist() == [1, 2, 3, 4]
    assert "no_such_op" in (tmp_path / "kept/s/unsupported/compile.log").read_text()
    path = os.pathsep.join([str(Toolchain().find_compiler().parent), str(Path(sys.executable).parent), os.defpath])
    assert "4xf32=1 2 3 4" in subprocess.check_output(folder / "commands.sh", env={"PATH": path}, text=True)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["s/wronk"], "did you mean 's/wrong'"),
        (["--target", "rocn"], "did you mean 'rocm'"),
        (["--target", "rocm", "--arch", "gfx943", "--compile-only"], "did you mean 'gfx942'"),
        (["--arch", "generik"], "generik"),
        (["--compile-flag=--no-such-flag"], "--no-such-flag"),
        (["--shard", "3/2"], "I/N"),
        (["--timeout", "0"], "seconds"),
        (["--last-failed", "nowhere.json"], "nowhere.json"),
        (["--json", "."], "folder"),
    ],
)
def test_bad_usage_gets_one_message(run, args, message):
    assert run(*args) == 2
    assert message in run.err and run.err.count("\n") == 1 and run.report is None


@pytest.mark.parametrize("damage", ["missing", "truncated", "stale", "target"])
def test_bad_files_are_named(run, corpus, damage):
    path = corpus.golden_file("s/wrong")
    if damage == "missing":
        path.unlink()
    elif damage == "truncated":
        path.write_bytes(path.read_bytes()[:-10])
    elif damage == "stale":
        corpus.graph_file("s/wrong").write_text(corpus.graph_file("s/wrong").read_text().replace("abs", "exp"))
    else:
        (corpus.runners / "known").mkdir(parents=True)
        (path := corpus.runners / "known/causes.toml").write_text("cause = [")
    assert run() == 2 and str(path) in run.err and run.report is None


def test_windows_line_ends_change_nothing(run, corpus):
    run("--update-known")
    clean = run.report["results"]
    for path in [*corpus.root.rglob("*.mlir"), *corpus.root.rglob("*.toml")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert run() == 0 and run.report["results"] == clean


def test_a_reason_in_any_script_can_be_shown_in_any_locale(run, cli, corpus):
    run("--update-known")
    path = corpus.runners / "known/seen/mismatch.toml"
    path.write_text(path.read_text().replace("First seen", "Naïvely"), "utf-8")
    done = cli("run", "--corpus", corpus.root, env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0 and "Na\\xefvely" in done.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_under_the_json_still_shows_the_summary(run):
    assert run("s/good", "--json", "/dev/full") == 2
    assert "No space left" in run.err and "2 passed" in run.out


def test_a_cache_that_cannot_be_written_only_warns(run, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert run("s/good/4") == 0 and "cache could not be written" in run.err


def test_a_compiler_with_no_room_for_its_files_records_no_failure(corpus):
    command = [sys.executable, "-Bm", "conformance", "run", "s/good/4", "--corpus", corpus.root, "--no-cache"]
    done = subprocess.run(
        [*command, "--update-known"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert (done.returncode, "no space left" in done.stderr) == (2, True), done.stderr
    assert not corpus.runners.exists()


def marked(mark):
    """Finds the processes that have `mark` in their environment, with the CPU time of each in clock ticks."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if mark.encode() in (folder / "environ").read_bytes():
                found[int(folder.name)] = int((folder / "stat").read_text().rpartition(")")[2].split()[11])
        except OSError:
            continue
    return found


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_no_process_and_a_catchable_one_leaves_partial_results(run, corpus, tmp_path, number):
    h.write_corpus(corpus.root, h.hangs_worker())
    selection = ["s/good", "s/hangs_worker", "--no-batch", "-j1"]
    run(*selection, "--compile-only")
    mark, scratch = uuid.uuid4().hex, tmp_path / "tmp"
    scratch.mkdir()
    command = [sys.executable, "-m", "conformance", "run", *selection, "--corpus", corpus.root, "--json", "cut.json"]
    process = subprocess.Popen(command, cwd=tmp_path, env={**os.environ, "MARK": mark, "TMPDIR": str(scratch)})
    try:
        wait_until(lambda: any(ticks > 80 for pid, ticks in marked(mark).items() if pid != process.pid))
    finally:
        process.send_signal(number)
        code = process.wait(60)
    wait_until(lambda: not marked(mark))
    if number != signal.SIGKILL:
        report = json.loads((tmp_path / "cut.json").read_text())
        assert (code, report["partial"], report["stopped_by"]) == (128 + number, True, number.name)
        assert [result["status"] for result in report["results"]] == ["pass", "pass"]
        assert list(scratch.iterdir()) == []


def test_running_imports_neither_torch_nor_the_compiler(cli, corpus):
    done = cli("run", "s/good/4", "--corpus", corpus.root, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "numpy" in imported
    assert not imported & {"torch", "iree.compiler", "iree.runtime", "tomlkit", "distributed"}


def test_an_output_that_is_a_link_is_followed(tmp_path):
    corpus = h.write_corpus(tmp_path / "corpus", h.good())
    (tmp_path / "latest.json").symlink_to("runs/first.json")
    assert main(["run", "--corpus", str(corpus.root), "--json", str(tmp_path / "latest.json")]) == 0
    assert (tmp_path / "latest.json").is_symlink()
    assert json.loads((tmp_path / "runs/first.json").read_text())["results"][0]["status"] == "pass"


def test_kept_commands_have_the_targets_run_flags(tmp_path):
    corpus = h.write_corpus(tmp_path / "corpus", h.good())
    corpus.runners.mkdir()
    target = (builtin_corpus().runners / "llvm-cpu.toml").read_text()
    (corpus.runners / "own.toml").write_text(f'run_flags = ["--device_allocator=caching"]\n{target}')
    assert main(["run", "--corpus", str(corpus.root), "--target", "own", "--keep", str(tmp_path)]) == 0
    assert " --device_allocator=caching " in (tmp_path / "s/good/4/commands.sh").read_text()
