"""When the machine runs out of a resource, a command exits 2, stores nothing for that case, and does not blame IREE."""

import os
import resource
import subprocess
import sys
import textwrap

import numpy
import pytest
import torch

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from conformance.process.shortages import Resource, shortage_behind
from conformance.sources.capture import session
from conformance.sources.regen import plan
from tests import handmade as h
from tests.commands import COMPILER, RUNTIME, install_iree, snapshot

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits")

SUITE = """
@case
def twice():
    return Graph(lambda x: x.softmax(0) * 2, torch.arange(3.0))
"""


@pytest.fixture(scope="module")
def regenerated(tmp_path_factory, write_suite):
    """Exports in this process, so that the processes that regen forks later need not import PyTorch's exporter."""
    write_suite(root := tmp_path_factory.mktemp("corpus"), SUITE)
    (task,) = plan(Corpus(root), [], write=True)
    assert [result.changed for result in task.run()] == [("new",)]
    return root


def torch_allocates(*_, **__):
    torch.empty(1 << 60, dtype=torch.uint8)


def numpy_allocates(*_, **__):
    numpy.empty(1 << 60, numpy.uint8)


def fills_the_disk(*_, **__):
    with open("/dev/full", "wb", buffering=0) as full:  # noqa: PTH123
        full.write(b"x")


def opens_too_many(*_, **__):
    """Call this only in a forked process, since it lowers a limit for good."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, 0))
    try:
        os.pipe()
    except OSError as error:
        raise RuntimeError("tracing failed") from error


def fails_oddly_with_no_memory_left(*_, **__):
    """Call this only in a forked process, since it lowers a limit for good."""
    with open("/proc/self/statm") as statm:  # noqa: PTH123
        used = int(statm.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (8 << 20),) * 2)
    raise SystemError("error return without exception set")


def is_killed(*_, **__):
    os.kill(os.getpid(), 9)


@pytest.mark.parametrize(
    ("place", "action", "message"),
    [
        ("sources.generate.export_source", torch_allocates, "out of memory"),
        ("sources.generate.export_source", numpy_allocates, "out of memory"),
        ("sources.generate.export_source", fails_oddly_with_no_memory_left, "out of memory"),
        ("sources.generate.export_source", fills_the_disk, "out of disk space"),
        ("sources.generate.export_source", opens_too_many, "out of file descriptors"),
        ("sources.generate.export_source", is_killed, "killed from outside"),
        ("sources.generate.FlatFunction", torch_allocates, "out of memory"),
        ("reference.interpreter._step", torch_allocates, "out of memory"),
        ("reference.bounds.error_model.split", numpy_allocates, "out of memory"),
        ("corpus.golden_format.safetensors.numpy.load", numpy_allocates, "out of memory"),
    ],
)
def test_regen_exits_2_and_keeps_the_golden(place, action, message, regenerated, monkeypatch, capsys):
    before = snapshot(regenerated)
    monkeypatch.setattr(f"conformance.{place}", action)
    assert main(["regen", "--corpus", str(regenerated)]) == 2
    assert message in capsys.readouterr().err and snapshot(regenerated) == before


def test_an_ordinary_error_is_no_shortage():
    assert shortage_behind(RuntimeError("its data is not allocated yet")) is None
    shortage = shortage_behind(MemoryError())
    assert (shortage.resource, str(shortage)) == (Resource.MEMORY, "the machine ran out of memory: MemoryError")


@pytest.mark.parametrize("action", [torch_allocates, numpy_allocates])
def test_add_does_not_blame_the_file(action, tmp_path, monkeypatch, capsys):
    (tmp_path / "neg.mlir").write_text(h.good()[0].mlir)
    monkeypatch.setattr("conformance.reference.interpreter._step", action)
    assert main(["add", str(tmp_path / "neg.mlir"), "--corpus", str(tmp_path / "corpus")]) == 2
    assert capsys.readouterr().err.startswith("error: the machine ran out of memory")


def test_capture_keeps_what_it_can_and_says_that_it_is_not_all(tmp_path, monkeypatch, capfd):
    source = """
        import resource, torch

        def test_sizes():
            for size in (1, 2, 3):
                torch.testing.assert_close(torch.ones(size).neg(), torch.full((size,), -1.0))
            before = resource.getrlimit(resource.RLIMIT_FSIZE)
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
            torch.testing.assert_close(torch.ones(4).neg(), torch.full((4,), -1.0))
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
    """
    (tmp_path / "test_it.py").write_text(textwrap.dedent(source))
    make_case, actions = session.make_case, {(1,): torch_allocates, (2,): is_killed}
    monkeypatch.setattr(session, "make_case", lambda *args: actions.get(args[2].inputs[0].shape, make_case)(*args))
    assert main(["capture", "--corpus", str(tmp_path), "--", "-qp", "no:cacheprovider", str(tmp_path)]) == 2
    out, err = capfd.readouterr()
    assert "out of disk space" in err and "the machine ran short 2 " in " ".join(out.split())
    assert len(select(Corpus(tmp_path))) == 1


@pytest.fixture
def corpus(tmp_path):
    return h.write_corpus(tmp_path / "corpus", h.good(4), h.good(50_000))


@pytest.fixture
def tools(tmp_path):
    """Makes a folder for --iree, in which the tool `name` first runs `action` if its arguments match `when`."""

    def install(name="", when="", action=""):
        scripts = (
            real.name == name and f'#!/bin/sh\ncase "$*" in {when}) {action};; esac\nexec {real} "$@"\n'
            for real in (COMPILER, RUNTIME)
        )
        return install_iree(tmp_path / "iree", *scripts)

    return install


COMPILING, EXECUTING = ("iree-compile", "*after-failure*"), ("iree-run-module", "*--module*")
NO_MEMORY = "echo 'LLVM ERROR: out of memory' >&2; kill -ABRT $$"


@pytest.mark.parametrize(
    ("tool", "action", "message"),
    [
        (COMPILING, "kill -KILL $$", "iree-compile was killed from outside"),
        (COMPILING, "exit 137", "iree-compile was killed from outside"),
        (COMPILING, "echo 'error: a.o: Too many open files' >&2; exit 1", "out of file descriptors"),
        (COMPILING, "ulimit -v 100000", "out of memory"),
        (EXECUTING, "kill -KILL $$", "the runtime was killed from outside"),
        (EXECUTING, "kill -KILL $PPID", "the runtime was killed from outside"),
        (EXECUTING, "ulimit -f 0", "out of disk space"),
        (EXECUTING, "ln -sf /dev/full output_0.bin", "out of disk space"),
    ],
)
def test_run_gives_no_verdict(tool, action, message, run, corpus, tools):
    unaffordable = ["--memory-limit", 1 << 40]
    done = run("s/good/50000", "--corpus", corpus.root, "--iree", tools(*tool, action), "--update-known", *unaffordable)
    assert done.code == 2 and message in done.err and not corpus.runners.exists()


def test_a_compiler_that_exceeds_its_own_memory_limit_has_crashed(run, corpus, tools):
    done = run("s/good/4", "--corpus", corpus.root, "--iree", tools(*COMPILING, NO_MEMORY), "--memory-limit", 500)
    assert (done.code, done.statuses) == (1, {"good/4": "crash"})


@pytest.mark.parametrize("command", ["pack", "reduce"])
def test_no_pack_or_repro_is_made_of_a_killed_compiler(command, corpus, tools, tmp_path, capsys):
    iree, output = tools(*COMPILING, "kill -KILL $$"), tmp_path / "output"
    assert main([command, "s/good/4", *map(str, ["--corpus", corpus.root, "--iree", iree, "-o", output])]) == 2
    assert "killed from outside" in capsys.readouterr().err and not output.exists()


@pytest.mark.parametrize("kilobytes", [420, 600])  # the tool's write fails, or it truncates the file and exits 0
def test_a_full_temporary_folder_is_reported_as_a_shortage(kilobytes, run, corpus, tools, tmp_path):
    small = ["unshare", "-rm", "sh", "-c", f'mount -t tmpfs -o size={kilobytes}k none "$TMPDIR" && exec "$@"', "sh"]
    (folder := tmp_path / "small").mkdir()
    environment = {**os.environ, "TMPDIR": str(folder)}
    if subprocess.run([*small, "true"], env=environment).returncode:
        pytest.skip("a tmpfs can't be mounted here")
    arguments = ["s/good/50000", "--corpus", corpus.root, "--iree", tools()]
    assert run(*arguments).code == 0
    command = [*small, sys.executable, "-m", "conformance", "run", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 2 and "out of disk space" in done.stderr, done.stdout + done.stderr
