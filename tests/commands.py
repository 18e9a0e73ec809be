"""Helpers for the tests that call commands, or that give them other IREE tools than the installed ones."""

import json
import os
import sys
from pathlib import Path

import pytest

from conformance.cli.main import main
from conformance.iree.toolchain import Toolchain

COMPILER, RUNTIME = Toolchain().find_compiler(), Toolchain().find_run_module()
TOOLS_PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # a PATH that has the stock tools
NO_GPU = pytest.mark.skipif(Path("/dev/kfd").exists(), reason="this machine has an AMD GPU")


def command(*words):
    return main([*map(str, words)])


def results(corpus, *flags):
    """Runs the corpus, and returns its results by id."""
    command("run", "--corpus", corpus, "--json", corpus / "results.json", *flags)
    return {result["id"]: result for result in json.loads((corpus / "results.json").read_text())["results"]}


def statuses(corpus, *flags):
    return {case_id: result["status"] for case_id, result in results(corpus, *flags).items()}


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def install_iree(folder, compiler=None, runtime=None):
    """Makes a folder for --iree, with no bindings. Each tool is the given script, or else a link to the real tool."""
    folder.mkdir(exist_ok=True)
    for real, script in ((COMPILER, compiler), (RUNTIME, runtime)):
        (tool := folder / real.name).unlink(missing_ok=True)
        if script:
            tool.write_text(script)
            tool.chmod(0o755)
        else:
            tool.symlink_to(real)
    return folder


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed; .ci/run installs it")
