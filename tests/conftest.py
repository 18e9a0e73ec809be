"""The fixtures that tests in several folders use. Torch and numpy are imported late, after OMP_NUM_THREADS is set."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from conformance.cli.main import main

os.environ.setdefault("OMP_NUM_THREADS", "1")  # test processes run side by side, and idle OpenMP threads spin

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(tmp_path_factory):
    """Makes child processes import this checkout, and keeps the tests out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
        yield


@pytest.fixture(scope="session")
def cli():
    """Runs `python -m conformance` as a user would."""

    def execute(*args, env=None, cwd=None):
        command = [sys.executable, "-m", "conformance", *map(str, args)]
        done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, **(env or {})}, cwd=cwd)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return execute


class Run(NamedTuple):
    """What `run` returned, printed and wrote. The ids in `results` and `statuses` lack the suite `s/`."""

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
    """Calls `run` in this process, which is quicker than `cli`."""

    def run(*args):
        path = tmp_path / "results.json"
        path.unlink(missing_ok=True)
        capsys.readouterr()
        code = main(["run", "--json", str(path), *map(str, args)])
        return Run(code, *capsys.readouterr(), json.loads(path.read_text()) if path.exists() else None)

    return run


@pytest.fixture
def add(tmp_path, capsys):
    """Calls `add` on a file or on MLIR text. Returns the stored case and its first call, or the error message."""
    from conformance.corpus.layout import Corpus
    from conformance.corpus.store import read_stored

    def run(source, *flags):
        if not isinstance(source, Path):
            (tmp_path / "case.mlir").write_bytes(source if isinstance(source, bytes) else source.encode())
            source = tmp_path / "case.mlir"
        status = main(["add", str(source), *flags, "--corpus", str(tmp_path / "corpus")])
        out, err = capsys.readouterr()
        if status:
            assert status == 2
            return err
        ((case, golden),) = read_stored(Corpus(tmp_path / "corpus"), out.partition(":")[0])
        return case, golden.calls[0]

    return run


@pytest.fixture(scope="session")
def write_suite():
    """Writes graphs/<name>.py under a corpus folder, with the usual imports."""

    def write(root, source, name="suite"):
        path = root / "graphs" / f"{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("import torch\nfrom conformance import Graph, case\n" + textwrap.dedent(source))
        return path

    return write


@pytest.fixture(scope="session")
def make():
    """Makes the case and the golden from a function that builds a Graph."""
    from conformance.sources.generate import generate

    def generated(build):
        case, golden, _ = generate("suite/function", build, "a test")
        assert case.export_error is None
        return case, golden

    return generated


@pytest.fixture(scope="session")
def verdict():
    """Compares outputs with a golden. Returns the kind of mismatch, or None if they pass."""
    from conformance.oracle.compare import compare
    from conformance.reference.tensors import to_numpy

    def judge(golden, *outputs):
        (call,) = golden.calls
        arrays = [to_numpy(output) if hasattr(output, "detach") else output for output in outputs]
        mismatch = compare(call, arrays, call.inputs)
        return mismatch and mismatch.kind.value

    return judge


@pytest.fixture(scope="session")
def pretend_library(tmp_path_factory):
    library = tmp_path_factory.mktemp("hip") / "libamdhip64.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, ROOT / "tests/fixtures/pretend_hip.c"], check=True)
    return library


@pytest.fixture
def pretend_gpus(pretend_library, tmp_path, monkeypatch):
    """Makes IREE's HIP driver see GPUs of the given archs. Returns the file in which they log their kernels."""

    def install(*archs):
        monkeypatch.setenv("IREE_HIP_DYLIB_PATH", str(pretend_library.parent))
        monkeypatch.setenv("PRETEND_GPUS", ",".join(archs))
        monkeypatch.setenv("PRETEND_GONE", str(tmp_path / "gone"))
        monkeypatch.setenv("PRETEND_LOG", str(tmp_path / "kernels.log"))
        monkeypatch.setenv("PRETEND_LOADS", str(tmp_path / "loads.log"))
        return tmp_path / "kernels.log"

    return install
