import contextlib
import io
import json
import shutil
import signal
import subprocess
import sys

import pytest

from conformance.cli.main import main
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.selection import select, stored_groups
from conformance.corpus.store import read_golden_file, read_stored
from conformance.reference.revisions import REVISIONS
from tests.commands import snapshot

SUITE = """
@case(size=[2, 3])
def double(size):
    '''Twice as much.'''
    return Graph(lambda x: x * 2, torch.arange(size))

@case
def smooth():
    layer = torch.nn.Linear(40, 40)
    layer.weight.data.sin_()
    return Graph(lambda x: layer(x).softmax(-1), torch.randn(8, 40).exp())
"""


@pytest.fixture
def command(tmp_path, capsys):
    def run(*args):
        status = main([*args, "--corpus", str(tmp_path)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def original(tmp_path_factory, write_suite):
    write_suite(root := tmp_path_factory.mktemp("original"), SUITE)
    with contextlib.redirect_stdout(printed := io.StringIO()), contextlib.redirect_stderr(printed):
        assert main(["regen", "--corpus", str(root)]) == 0
    assert printed.getvalue() == "suite/double/2: new\nsuite/double/3: new\nsuite/smooth: new\n3 changed\n"
    return root


@pytest.fixture
def regenerated(original, tmp_path):
    """Puts a copy of the regenerated suite in `tmp_path`, and returns the content of its files."""
    return snapshot(shutil.copytree(original, tmp_path, dirs_exist_ok=True))


def test_a_second_regen_changes_no_byte_even_with_other_cpu_kernels(tmp_path, regenerated, cli):
    plainest = {"ATEN_CPU_CAPABILITY": "default", "MKL_ENABLE_INSTRUCTIONS": "SSE4_2", "ONEDNN_MAX_CPU_ISA": "SSE41"}
    assert cli("regen", "--corpus", tmp_path, env=plainest).stdout == "3 up to date\n"
    assert snapshot(tmp_path) == regenerated


@pytest.mark.parametrize(
    ("old", "new", "moved"),
    [
        ("x * 2", "x * 3", "graph, values"),
        ("arange(size)", "arange(size) + 1", "inputs, values"),
        ("Twice", "Double", "provenance"),
        ("[2, 3]", "[2]", "removed"),
        ("def double", "def twice", "removed"),
    ],
)
def test_check_says_what_changed_and_writes_nothing(tmp_path, regenerated, write_suite, command, old, new, moved):
    write_suite(tmp_path, SUITE.replace(old, new))
    before = snapshot(tmp_path)
    status, output = command("regen", "--check")
    assert status == 1 and f"suite/double/3: {moved}\n" in output and snapshot(tmp_path) == before
    assert command("regen")[0] == 0 and command("regen", "--check")[0] == 0
    assert ("suite/double/3" in command("list")[1]) == (moved != "removed")


MASKED = """
@case
def masked():
    x = torch.randn(8).exp() * 1
    x[3:] = torch.finfo(x.dtype).min
    return Graph(torch.relu, x)
"""


def test_an_edit_beside_a_huge_value_is_not_taken_for_rounding(tmp_path, write_suite, command):
    write_suite(tmp_path, MASKED)
    command("regen")
    write_suite(tmp_path, MASKED.replace("* 1", "* 1000"))
    assert command("regen", "--check") == (1, "suite/masked: inputs, values\n1 would change\n")


def test_raising_a_revision_renews_the_goldens_that_depend_on_it(regenerated, command, monkeypatch):
    monkeypatch.setitem(REVISIONS, "exp", 2)  # a step of softmax
    assert command("regen", "--check") == (1, "suite/smooth: bounds\n1 would change, 2 up to date\n")
    assert command("regen")[0] == 0 and command("regen", "--check") == (0, "3 up to date\n")


def test_a_selector_leaves_other_variants_alone(tmp_path, regenerated, write_suite, command):
    write_suite(tmp_path, SUITE.replace("x * 2", "x * 3"))
    assert command("regen", "suite/double/2") == (0, "suite/double/2: graph, values\n1 changed\n")
    assert command("regen", "suite/double", "--check")[1].startswith("suite/double/3: graph")


def test_the_files_of_a_deleted_suite_are_removed(tmp_path, regenerated, command):
    (tmp_path / "graphs/suite.py").unlink()
    assert command("regen")[0] == 0 and snapshot(tmp_path) == {}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (SUITE + "import nowhere", "suite.py:14: the suite fails to import: ModuleNotFoundError"),
        (SUITE + "def (", "suite.py:14: the suite fails to import: SyntaxError"),
        (SUITE.replace("arange(size)", "arrange(size)"), "suite.py:7: suite/double/2: it fails in eager PyTorch"),
        (SUITE.replace("x * 2", "torch.rand(size)"), "suite/double/2: the result is random"),
        (SUITE.replace("x * 2", "__import__('os').kill(__import__('os').getpid(), 9)"), "killed from outside"),
        (SUITE.replace("x * 2", "__import__('os').abort()"), "suite/double: PyTorch or"),
    ],
)
def test_a_broken_suite_loses_nothing(tmp_path, regenerated, write_suite, command, source, message):
    write_suite(tmp_path, source)
    before = snapshot(tmp_path)
    status, output = command("regen")
    assert status == 2 and message in output and snapshot(tmp_path) == before


def test_regen_mends_a_damaged_golden_but_not_a_newer_graph(tmp_path, regenerated, command):
    corpus = Corpus(tmp_path)
    corpus.golden_file("suite/double").write_bytes(b"oops")
    assert command("show", "suite/double/2")[0] == 2
    assert command("regen", "suite/double/2")[0] == 0 and snapshot(tmp_path) == regenerated
    graph = corpus.graph_file("suite/double")
    graph.write_text(graph.read_text().replace("format 1", "format 2"))
    status, output = command("regen")
    assert status == 2 and "format 2 is newer" in output and "format 2" in graph.read_text()


def test_regen_without_the_extra_says_how_to_install_it(tmp_path, regenerated, command, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch_mlir", None)
    status, output = command("regen")
    assert status == 2 and "needs torch_mlir" in output and "[export]" in output


def test_list_and_show_describe_a_regenerated_case(regenerated, command):
    assert json.loads(command("list", "--json", "--op", "mul")[1])[1] == {
        "id": "suite/double/3",
        "ops": ["aten.mul.Scalar"],
        "dtypes": ["i64"],
    }
    shown = command("show", "suite/double/3")[1]
    assert all(
        part in shown for part in ("Twice as much.", "output 0: 3xi64 [0, 2, 4]", "graphs/suite.py:double", "@main")
    )


KILLED_BETWEEN_TWO_FILES = """
import os, runpy, signal, sys

def kill(event, args, first=os.getpid()):
    if event == "os.rename" and str(args[1]).endswith("f1.mlir"):
        os.kill(first, signal.SIGKILL)
        os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(kill)
runpy.run_module("conformance", run_name="__main__")
"""


def test_a_killed_regen_leaves_a_whole_corpus(tmp_path, write_suite, command):
    source = "".join(f"@case\ndef f{n}():\n    return Graph(torch.neg, torch.ones(SIZE))\n" for n in range(3))
    write_suite(tmp_path, "SIZE = 1\n" + source)
    command("regen")
    write_suite(tmp_path, "SIZE = 2\n" + source)
    corpus = Corpus(tmp_path)
    old_golden = corpus.golden_file("suite/f1").read_bytes()
    regen = [sys.executable, "-c", KILLED_BETWEEN_TWO_FILES, "regen", "--corpus", tmp_path, "-j1"]
    assert subprocess.run(regen).returncode == -signal.SIGKILL
    assert corpus.golden_file("suite/f1").read_bytes() != old_golden

    def sizes():
        stored = [read_stored(corpus, group)[0] for group in stored_groups(corpus)]
        assert all(f"[{golden.calls[0].inputs[0].size}]" in case.mlir for case, golden in stored)
        return [golden.calls[0].inputs[0].size for _, golden in stored]

    assert sizes()[1] == 1
    assert list(tmp_path.rglob("*.staged"))
    assert command("regen", "suite/f0")[0] == 0 and not list(tmp_path.rglob("*.staged"))
    assert command("regen")[0] == 0 and sizes() == [2, 2, 2]


def test_exhaustive_writes_further_dtypes_and_a_later_regen_keeps_them(tmp_path, command):
    assert command("regen", "--exhaustive", "exhaustive/trace")[0] == 0
    cases = select(Corpus(tmp_path))
    assert {"exhaustive/trace/f64-0", "exhaustive/trace/i8-0", "exhaustive/trace/c64-0"} <= {case.id for case in cases}
    status, said = command("regen")
    assert (status, said.splitlines()[0]) == (0, f"{len(cases)} up to date")
    assert main(["regen", "--exhaustive"]) == 2


def test_every_built_in_case_has_a_golden_and_a_sample_matches_its_source():
    corpus = builtin_corpus()
    files = {group: read_golden_file(corpus, group) for group in stored_groups(corpus)}
    assert all(case.export_error or case in files[case.group] for case in select(corpus))
    sample = ["reported/masked*", "regressions/*/f32-10", "attention/gqa/f16-4x2-*", "opinfo/addmm", "modules/Linear"]
    assert main(["regen", "--check", *sample]) == 0


def test_the_order_of_a_set_reaches_neither_a_sample_nor_an_export_error(cli):
    for seed in ("1", "4"):  # they order {"xy", "ij"} differently
        sample = ["opinfo/meshgrid.list_of_tensors/f32-0", "opinfo/combinations/f16-2"]
        assert cli("regen", "--check", *sample, env={"PYTHONHASHSEED": seed}).stdout == "2 up to date\n"


def test_every_opinfo_entry_has_a_case_or_a_reason():
    from conformance.sources.opinfo import ENTRIES, LEFT_OUT

    covered = {group.removeprefix("opinfo/") for group in stored_groups(builtin_corpus(), ["opinfo"])}
    assert set(ENTRIES) - covered == set(LEFT_OUT)
