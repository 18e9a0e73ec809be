import importlib.util
import json
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.cli.main import main
from conformance.engine.pack import open_pack
from conformance.model.errors import InputError
from tests import handmade as h

ROOT = Path(__file__).parents[2]
STATUSES = {"good/4": "pass", "unsupported": "unsupported", "wrong": "mismatch"}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    corpus = h.write_corpus(tmp_path_factory.mktemp("corpus"), h.good(4), h.wrong(), h.unsupported())
    assert main(["run", "--corpus", str(corpus.root), "--update-known", "--no-batch"]) == 0
    return corpus


def make_pack(corpus, path, *args):
    assert main(["pack", "--corpus", str(corpus.root), "-o", str(path), *args]) == 0
    return path


@pytest.fixture(scope="module")
def pack(corpus, tmp_path_factory):
    return make_pack(corpus, tmp_path_factory.mktemp("pack") / "cpu.pack")


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(pack, folder, change):
    members = contents(pack)
    manifest = json.loads(members.pop("pack.json"))
    change(members, manifest)
    with zipfile.ZipFile(folder / "changed.pack", "w") as archive:
        for name, data in {**members, "pack.json": json.dumps(manifest)}.items():
            archive.writestr(name, data)
    return folder / "changed.pack"


def test_a_pack_gives_the_verdicts_of_a_run(run, pack, capsys):
    done = run("--pack", pack)
    assert (done.code, done.statuses) == (0, STATUSES) and done.results["wrong"]["known"]
    assert [each["pipeline"] for each in done.results["wrong"]["dispatches"]] == ["DoubleTilingExpert"]
    assert main([*shlex.split(done.results["wrong"]["command"])[1:], "--strict"]) == 1
    assert run("--pack", pack, "s/good", "--guard").statuses == {"good/4": "pass"}


def test_a_pack_needs_only_what_the_docs_install(pack, tmp_path):
    """The environment holds the packages of the `--no-deps` recipe and no others."""
    page = (ROOT / "docs/running.md").read_text()
    recipe = next(line for line in page.splitlines() if "iree-base-runtime==" in line)
    light = [name for name in recipe.split()[2:] if not name.startswith("iree")]
    (tmp_path / "conformance").symlink_to(ROOT / "conformance")
    for name in light:
        home = Path(importlib.util.find_spec(name).origin).parent
        for folder in home.parent.glob(f"{name}*"):
            (tmp_path / folder.name).symlink_to(folder)
    (tmp_path / "iree").mkdir()
    for name in ("runtime", "_runtime", "_runtime_libs"):
        folders = [Path(folder, name) for folder in importlib.util.find_spec("iree").submodule_search_locations]
        (tmp_path / "iree" / name).symlink_to(next(folder for folder in folders if folder.exists()))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)

    def command(*args):
        python = [tmp_path / "venv/bin/python", "-P", "-m", "conformance", *args]
        return subprocess.run(python, env={"PYTHONPATH": str(tmp_path), "PATH": ""}, capture_output=True, text=True)

    done = command("run", "--pack", pack)
    assert done.returncode == 0 and "1 passed, 2 failed" in done.stdout, done.stderr
    assert "iree-compile was not found" in command("run", "regressions/broadcast_add").stderr


def test_only_a_pack_for_host_is_bound_to_its_cpu(run, corpus, pack, tmp_path):
    def moved(_, manifest):
        manifest.update(host_cpu="another")

    assert run("--pack", rewritten(pack, tmp_path, moved), "s/good").code == 0
    bound = make_pack(corpus, tmp_path / "host.pack", "s/good/4", "--arch", "host")
    done = run("--pack", rewritten(bound, tmp_path, moved))
    assert done.code == 2 and "another machine's CPU" in done.err


def test_a_pack_runs_the_arch_of_the_device_and_refuses_others(run, corpus, tmp_path, pretend_gpus):
    pack = make_pack(corpus, tmp_path / "amd.pack", "s/good", "--target", "rocm", "--arch", "gfx942,gfx1100")
    pretend_gpus("gfx1100")
    done = run("--pack", pack)
    assert done.code == 0 and [(r["config"], r["status"]) for r in done.report["results"]] == [("rocm gfx1100", "pass")]
    assert done.results["good/4"]["kernels"]
    assert run("--pack", pack, "--arch", "gfx942,gfx1100").code == 3
    pretend_gpus("gfx90a")
    done = run("--pack", pack)
    assert done.code == 2 and "the one here is gfx90a" in done.err
    (tmp_path / "gone").touch()
    done = run("--pack", pack, "--arch", "gfx942")
    assert (done.code, done.statuses) == (3, {"good/4": "compiled"})


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda _, manifest: manifest["versions"].update(compiler="3.1.0"), "pip install iree-base-runtime==3.1.0"),
        (lambda _, manifest: manifest.update(format=3), "format 3 is newer"),
        (lambda _, manifest: manifest.update(builds=[]), "no configuration"),
        (lambda members, _: members.pop("graphs/s/wrong.mlir"), "graphs/s/wrong.mlir is missing"),
        (lambda members, manifest: members.update({manifest["builds"][0]["canary"]: b"0" * 99}), "can't execute"),
    ],
)
def test_a_pack_that_does_not_fit_is_refused(run, pack, tmp_path, change, said):
    done = run("--pack", rewritten(pack, tmp_path, change))
    assert done.code == 2 and said in done.err and "changed.pack" in done.err and done.report is None


@pytest.mark.parametrize("name", ["../escaped", "graphs/../../escaped", "{folder}/escaped", "runners/own.toml"])
def test_a_member_with_an_unexpected_path_is_refused_and_not_extracted(run, pack, tmp_path, monkeypatch, name):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    changed = rewritten(pack, tmp_path, lambda members, _: members.update({name.format(folder=tmp_path): b""}))
    done = run("--pack", changed)
    assert done.code == 2 and "it holds" in done.err and list(tmp_path.iterdir()) == [changed]


@given(st.data())
def test_damage_is_refused_or_harmless(pack, data):
    content, damaged = bytearray(pack.read_bytes()), pack.with_name("damaged.pack")
    position = data.draw(st.integers(0, len(content) - 1) | st.integers(len(content) - 900, len(content) - 1))
    content[position] ^= data.draw(st.integers(1, 255))
    damaged.write_bytes(content[: data.draw(st.sampled_from([None, None, position]))])
    try:
        with open_pack(damaged):
            assert contents(damaged) == contents(pack)
    except InputError as error:
        assert "damaged.pack" in str(error)


@pytest.mark.parametrize("args", [["--update-known"], ["--target", "rocm"], ["--compile-flag=-x"], ["--arch", "x"]])
def test_options_that_a_pack_cannot_honour_are_refused(run, pack, args):
    assert run("--pack", pack, *args).code == 2
