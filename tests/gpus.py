"""What the tests of GPU targets share."""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from conformance.cli.main import main

FIXTURES = Path(__file__).parent / "fixtures"


class Run(NamedTuple):
    code: int
    out: str
    err: str
    report: dict | None

    @property
    def results(self):
        return {result["id"].removeprefix("s/"): result for result in self.report["results"]}

    @property
    def statuses(self):
        return {name: result["status"] for name, result in self.results.items()}


@pytest.fixture
def run(tmp_path, capsys):
    """The command `run`, in this process."""

    def run(*args):
        path = tmp_path / "results.json"
        path.unlink(missing_ok=True)
        capsys.readouterr()
        code = main(["run", "--json", str(path), *map(str, args)])
        return Run(code, *capsys.readouterr(), json.loads(path.read_text()) if path.exists() else None)

    return run


@pytest.fixture(scope="session")
def pretend_library(tmp_path_factory):
    library = tmp_path_factory.mktemp("hip") / "libamdhip64.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, FIXTURES / "pretend_hip.c"], check=True)
    return library


@pytest.fixture
def pretend_gpus(pretend_library, tmp_path, monkeypatch):
    """Gives IREE's HIP driver GPUs of those archs, and returns the log of their kernels."""

    def install(*archs):
        monkeypatch.setenv("IREE_HIP_DYLIB_PATH", str(pretend_library.parent))
        monkeypatch.setenv("PRETEND_GPUS", ",".join(archs))
        monkeypatch.setenv("PRETEND_GONE", str(tmp_path / "gone"))
        monkeypatch.setenv("PRETEND_LOG", str(tmp_path / "kernels.log"))
        monkeypatch.setenv("PRETEND_LOADS", str(tmp_path / "loads.log"))
        return tmp_path / "kernels.log"

    return install


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed; .ci/run installs it")
