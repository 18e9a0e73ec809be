import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings

from tests.gpus import pretend_gpus, pretend_library, run  # noqa: F401

os.environ.setdefault("OMP_NUM_THREADS", "1")  # test processes run side by side, and idle OpenMP threads spin

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def isolated_environment(tmp_path_factory):
    """Child processes import this checkout, and nothing touches the user's cache."""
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
    """The case and the golden for a function that builds a Graph."""
    from conformance.sources.generate import generate

    def generated(build):
        case, golden, _ = generate("suite/function", build, "a test")
        assert case.export_error is None
        return case, golden

    return generated


@pytest.fixture(scope="session")
def verdict():
    """The kind of mismatch for these outputs, or None."""
    from conformance.oracle.compare import compare
    from conformance.reference.tensors import to_numpy

    def judge(golden, *outputs):
        (call,) = golden.calls
        arrays = [to_numpy(output) if hasattr(output, "detach") else output for output in outputs]
        mismatch = compare(call, arrays, call.inputs)
        return mismatch and mismatch.kind.value

    return judge
