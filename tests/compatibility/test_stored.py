"""The files that users stored with a release still open in full, and its JSON fields are still written."""

import hashlib
import json
import os
import platform
import re
import shutil
import zipfile
from importlib import metadata
from xml.etree import ElementTree

import pytest

from conformance.corpus.layout import Corpus
from conformance.failures.known import KnownFailures

IREE = ("iree-base-compiler", "iree-base-runtime")
# These fields hold wording, or depend on the day or the machine, so only their types are compared.
FREE = {"message", "notes", "command", "kernels", "no_device", "device_name", "host_cpu", "config_file"}
FREE |= {"started", "seconds", "versions"}


@pytest.fixture
def home(release, tmp_path):
    """A copy, which commands may write to."""
    return shutil.copytree(release, tmp_path / "home")


@pytest.fixture(scope="module")
def recorded(release):
    return read(release / "recorded.json")


@pytest.fixture
def command(cli, home):
    def execute(*args, status=0):
        done = cli(*args, cwd=home, env={"PYTHONPATH": f"{os.environ['PYTHONPATH']}{os.pathsep}{home}"})
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return execute


@pytest.fixture
def run_again(command, home, recorded):
    """Repeats one of the release's runs, and checks that it has that run's exit status, fields and verdicts."""

    def repeat(name):
        run = recorded["runs"][name]
        command("run", *run["args"], "--json", "again.json", status=run["exit"])
        assert not losses(corrected(read(home / "results" / f"{name}.json")), read(home / "again.json"), FREE)

    return repeat


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def corrected(report):
    """Release 0.1.0 let a marked entry excuse any failure of its cases, which was a wrong verdict."""
    for result in report["results"]:
        if any("does not always fail in the same way" in note for note in result["notes"]):
            result.update(known=False, change="changed", reason=None, upstream=None)
    return report


def losses(old, new, free=(), where="$", values=True):
    """Where `new` lacks or changes something of `old`. It may have more fields. Under a `free` key only types count."""
    if type(old) is not type(new):
        return [f"{where}: {old!r} became {new!r}"]
    if isinstance(old, dict):
        found = [f"{where}.{key} is gone" for key in old if key not in new]
        for key in filter(new.__contains__, old):
            found += losses(old[key], new[key], free, f"{where}.{key}", values and key not in free)
        return found
    if isinstance(old, list):
        fits = len(new) == len(old) if values else len(new) >= len(old)
        found = [] if fits else [f"{where}: {len(old)} items became {len(new)}"]
        for index, pair in enumerate(zip(old, new, strict=False)):
            found += losses(*pair, free, f"{where}[{index}]", values)
        return found
    return [f"{where}: {old!r} became {new!r}"] * (values and old != new)


def require_versions(recorded, packages):
    for name in packages:
        if metadata.version(name).partition("+")[0] != recorded["packages"][name]:
            pytest.skip(f"the recorded answers are those of {name} {recorded['packages'][name]}")


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_list_has_every_case(command, recorded):
    assert not losses(recorded["list"], json.loads(command("list", "--corpus", "corpus", "--json").stdout))


def test_show_has_every_case_with_its_provenance_bounds_and_freedoms(command, recorded):
    for case_id, shown in recorded["show"].items():
        lines = iter(command("show", case_id, "--corpus", "corpus").stdout.splitlines())
        assert all(line in lines for line in shown.splitlines()), f"{case_id} was:\n{shown}"


def test_a_users_worker_gets_the_same_tensors_and_verdicts(run_again, home, recorded):
    run_again("own")
    assert {name: hashlib.sha256((home / name).read_bytes()).hexdigest() for name in recorded["kept"]} == recorded[
        "kept"
    ]


@pytest.mark.parametrize("name", ["shard-2", "unplugged", "eager", "inductor"])
def test_a_run_without_iree_gives_the_same_results(run_again, name):
    run_again(name)


@pytest.mark.parametrize("name", ["portable", "config", "rocm"])
def test_a_run_with_iree_gives_the_same_results(run_again, recorded, name):
    require_versions(recorded, IREE)
    run_again(name)


def test_a_pack_runs_or_names_the_runtime_that_it_needs(run_again, command, home, recorded):
    if platform.machine() != recorded["machine"]:
        pytest.skip(f"the pack holds code for {recorded['machine']}")
    shutil.rmtree(home / "corpus")
    with zipfile.ZipFile(home / "cpu.pack") as pack:
        compiler = json.loads(pack.read("pack.json"))["versions"]["compiler"]
    if metadata.version("iree-base-runtime").split(".")[:2] == compiler.split(".")[:2]:
        run_again("pack")
    else:
        needed = f"iree-base-runtime=={recorded['packages']['iree-base-runtime']}"
        assert needed in command("run", "--pack", "cpu.pack", status=2).stderr


def test_regen_finds_every_case_up_to_date(cli, home, recorded):
    require_versions(recorded, ["torch", "torch-mlir"])
    done = cli("regen", "--check", "--corpus", home / "corpus", "-j", 1)
    renewed = len(re.findall(r": bounds$", done.stdout, re.MULTILINE))  # as after a revision of the error model
    counts = {label: int(count) for count, label in re.findall(r"(\d+) (would change|up to date)", done.stdout)}
    assert (done.returncode, counts.get("would change", 0)) == (int(renewed > 0), renewed), done.stdout + done.stderr
    assert sum(counts.values()) == len(recorded["list"])


def test_updating_known_failures_keeps_comments_notes_links_and_marks(command, home):
    folder = home / "corpus" / "runners" / "known"

    def texts():
        return "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.toml"))

    def facts():
        known = KnownFailures(Corpus(home / "corpus"))
        return known.causes, {(s.case, s.config, s.iree, s.signature) for s in known.all_failures}

    comments, (causes, failures) = re.findall(r"# (?!`run).*", texts()), facts()
    command("run", "mine", "--corpus", "corpus", "--target", "own", "--update-known")
    assert comments and all(comment in texts() for comment in comments)
    assert causes and facts()[0] == causes and facts()[1] >= failures


def test_export_writes_the_same_config(command, home, recorded):
    require_versions(recorded, IREE)
    command("export", "mine/wrong", "mine/signs", "--corpus", "corpus", "--target", "portable", "-o", "again")
    assert not losses(*(read(home / folder / "portable_generic.json") for folder in ("exported", "again")))


def test_merge_loses_no_field_of_any_results(command, home, recorded):
    for name, run in recorded["runs"].items():
        if not (stored := read(home / "results" / f"{name}.json"))["shard"]:
            command("merge", f"results/{name}.json", "-o", "merged.json", status=run["exit"])
            assert not losses(stored, read(home / "merged.json")), name


def test_merge_joins_shards(command, home):
    command("merge", "results/shard-1.json", "results/shard-2.json", "-o", "merged.json", status=1)
    assert not losses(read(home / "results" / "own.json"), read(home / "merged.json"), {"started", "seconds"})


def test_report_has_every_verdict_reason_and_link(command, home):
    command("report", "results/own.json", "results/portable.json", "--junit", "junit.xml", "--html", "report.html")
    results = [result for name in ("own", "portable") for result in read(home / "results" / f"{name}.json")["results"]]
    tests = {(t.get("classname"), t.get("name")): t for t in ElementTree.parse(home / "junit.xml").iter("testcase")}
    assert tests.keys() == {(result["config"], result["id"]) for result in results}
    page = (home / "report.html").read_text(encoding="utf-8")
    data = json.dumps(json.loads(re.search(r'<script id="data"[^>]*>(.*?)</script>', page, re.DOTALL)[1]))
    for result in results:
        test = tests[result["config"], result["id"]]
        verdict = [] if result["status"] == "pass" else ["skipped" if result["known"] else "failure"]
        assert [child.tag for child in test if child.tag != "system-out"] == verdict
        text = " ".join(f"{child.get('message')} {child.text}" for child in test)
        assert all((result[key] or "") in text for key in ("signature", "reason", "upstream")), result["id"]
        assert all(json.dumps(result[key] or "")[1:-1] in data for key in ("signature", "reason")), result["id"]


def test_diff_finds_what_broke(command, home):
    before, after = (read(home / "results" / f"{name}.json")["results"] for name in ("portable", "own"))
    broke = [new for old, new in zip(before, after, strict=True) if old["status"] == "pass" != new["status"]]
    shown = command("diff", "-v", "results/portable.json", "results/own.json", status=1).stdout
    assert f"{len(broke)} broke" in shown
    assert all(result["id"] in shown and result["signature"] in shown for result in broke)


def test_last_failed_repeats_the_failures_on_their_target(command, home):
    again = ["run", "--corpus", "corpus", "--last-failed", "results/own.json", "--json", "again.json"]
    command(*again, status=2)  # that target has a worker of its own, so the command has to name it
    command(*again, "--target=own", status=1)
    failed = [
        result for result in corrected(read(home / "results" / "own.json"))["results"] if result["status"] != "pass"
    ]
    assert not losses(failed, read(home / "again.json")["results"], FREE)
