"""A run that uses the known failures does less work, and misses no change."""

import json
import sys

import pytest

from conformance.iree.toolchain import Toolchain, file_identity
from tests import handmade as h


@pytest.fixture
def project(tmp_path, cli):
    """A corpus with its failures recorded, and a compiler that logs its calls and can be made to rewrite its input."""

    class Project:
        corpus, log, script = tmp_path / "corpus", tmp_path / "log", tmp_path / "iree" / "iree-compile"

        def compiler(self, change="pass"):
            self.script.write_text(
                f"#!{sys.executable} -IS\nimport subprocess, sys, time\n"
                "text = sys.stdin.buffer.read() if '-' in sys.argv else b''\n"
                "alone = text.count(b'func.func @main') == 1\n"
                f"if alone: open({str(self.log)!r}, 'ab').write(text)\n{change}\n"
                f"command = [{str(Toolchain().find_compiler())!r}, *sys.argv[1:]]\n"
                "sys.exit(subprocess.run(command, input=text).returncode)"
            )
            self.script.chmod(0o755)

        def run(self, *flags):
            self.log.write_text("")
            path = tmp_path / "results.json"
            done = cli("run", "--corpus", self.corpus, "--iree", self.script.parent, "--json", path, "-j", 1, *flags)
            return done.returncode, {r["id"].partition("/")[2]: r for r in json.loads(path.read_text())["results"]}

    project = Project()
    project.script.parent.mkdir()
    (project.script.parent / "iree-run-module").symlink_to(Toolchain().find_run_module())
    project.compiler()
    h.write_corpus(project.corpus, h.good(5, "five"), h.good(6, "six"), h.wrong(), h.unsupported(), h.bystander())
    return project


def test_a_recorded_failure_is_not_compiled_alone_and_gives_the_same_result(project, run, monkeypatch):
    monkeypatch.setattr("conformance.iree.compiler.build_identity", file_identity)  # as if it were no wrapper
    arguments = "--corpus", project.corpus, "--iree", project.script.parent, "--no-cache", "-j1"
    recorded = run(*arguments, "--update-known").results
    assert all(op in project.log.read_text() for op in ("no_such_op", "fft_ifft", "aten.abs"))
    project.log.write_text("")
    done = run(*arguments)
    assert (done.code, done.results) == (0, recorded)
    assert not any(op in project.log.read_text() for op in ("no_such_op", "fft_ifft", "aten.abs"))


def test_a_fix_and_a_change_are_seen_and_confirmed_alone(project):
    project.run("--update-known")
    project.compiler("text = text.replace(b'aten.abs', b'aten.detach').replace(b'no_such_op', b'nor_this')")
    status, results = project.run()
    changes = {name: result["change"] for name, result in results.items() if result["change"]}
    assert (status, changes) == (1, {"wrong": "fixed", "unsupported": "changed"})
    assert all(op in project.log.read_text() for op in ("no_such_op", "aten.abs"))


def test_a_known_failure_that_passes_only_in_a_batch_is_not_fixed(project):
    project.run("--update-known")
    project.compiler("text = text if alone else text.replace(b'aten.abs', b'aten.detach')")
    status, results = project.run()
    assert (status, results["wrong"]["status"], results["wrong"]["known"]) == (0, "mismatch", True)


def test_a_known_hang_gets_a_short_wait_only_from_the_compiler_that_was_recorded(project, run, monkeypatch):
    monkeypatch.setattr("conformance.engine.builder._KNOWN_HANG_MIN_SECONDS", 0.5)
    monkeypatch.setattr("conformance.iree.compiler.build_identity", file_identity)  # as if it were no wrapper
    arguments = "s/five", "--corpus", project.corpus, "--iree", project.script.parent
    project.compiler("if b'[5]' in text: time.sleep(600)")
    assert run(*arguments, "--timeout", 1, "--update-known").statuses == {"five": "timeout"}
    done = run(*arguments, "--timeout", 12)
    assert done.code == 0 and "after 1 s, the wait for a known hang" in done.results["five"]["message"]
    project.compiler("if b'[5]' in text: time.sleep(1.5); text = text.replace(b'aten.neg', b'aten.abs')")
    done = run(*arguments, "--timeout", 12)
    assert (done.code, done.statuses) == (1, {"five": "mismatch"})
