"""The releases are small wheels in a folder. Their tools are the installed ones, with or without a planted bug."""

import itertools
import os
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.cli import bisect
from conformance.cli.main import main
from conformance.triage.releases import VerdictChange, find_change, parse_release
from tests import handmade as h
from tests.commands import COMPILER, RUNTIME

BUGGY = {"4.9.0": False, "4.10.0": True, "4.11.0": False}


def write_wheel(folder, name, version, tool, script):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        entry = zipfile.ZipInfo(tool)
        entry.external_attr = 0o100755 << 16
        wheel.writestr(entry, f'#!/bin/sh\n{script} "$@"\n')
        info = f"{name}-{version}.dist-info"
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    for version, buggy in BUGGY.items():
        compiler = f"{'sed s/aten.neg/aten.abs/ |' * buggy} {COMPILER}"
        write_wheel(tmp_path, "iree_base_compiler", version, "iree/compiler/_mlir_libs/iree-compile", compiler)
        runtime = f"exec {RUNTIME}"
        write_wheel(tmp_path, "iree_base_runtime", version, "iree/_runtime_libs/iree-run-module", runtime)
    for name, value in {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    corpus = h.write_corpus(tmp_path / "corpus", h.good())

    def run(first, last):
        code = main(["bisect", "s/good/4", "--corpus", str(corpus.root), "--from", first, "--to", last])
        return code, "".join(capsys.readouterr())

    return run


def test_bisect_finds_a_breakage_and_a_fix_and_installs_each_release_once(run, monkeypatch):
    code, out = run("4.9", "4.10.0")
    assert code == 0 and "s/good/4 broke in 4.10.0: pass in 4.9.0, then mismatch (value)" in out
    assert out.count("installing") == 2 and "expected -2.0, got 2.0" in out
    monkeypatch.setattr(bisect, "releases_between", lambda *ends: ends)  # asking pip takes a second
    code, out = run("4.10.0", "4.11.0")
    assert code == 0 and "was fixed in 4.11.0" in out and out.count("installing") == 1
    code, out = run("4.9.0", "4.11.0")
    assert code == 1 and "gives pass in both 4.9.0 and 4.11.0" in out


@pytest.mark.parametrize(
    ("first", "last", "cause"),
    [
        ("4.9.0", "4.12.0", "no IREE 4.12.0; the newest that it finds are 4.9.0, 4.10.0, 4.11.0"),
        ("3.10.0", "4.9.0", "before 3.11.0"),
        ("4.9", "4.9.0", "are both"),
        ("../4.9.0", "4.10.0", "is not a release"),
    ],
)
def test_a_bad_range_is_refused(run, first, last, cause):
    code, out = run(first, last)
    assert code == 2 and cause in out


def test_a_nightly_comes_before_its_release():
    versions = ["3.9.0", "3.11.0rc20260101", "3.11.0rc20260102", "3.11.0", "3.11.1"]
    assert all(parse_release(older) < parse_release(newer) for older, newer in itertools.pairwise(versions))


@given(st.integers(1, 40), st.integers(1, 40))
def test_the_change_is_found_in_few_steps(old, new):
    tried = []
    change = find_change(range(old + new), lambda release: tried.append(release) or release < old)
    assert change == VerdictChange(old - 1, old)
    assert len(set(tried)) == len(tried) <= 2 + (old + new).bit_length()
