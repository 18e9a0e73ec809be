import argparse
import json
import shlex

import pytest

from conformance.cli import reduce
from conformance.cli.main import main
from conformance.report.grouping import columns
from conformance.report.json_file import write_report
from conformance.report.wording import reduce_command
from tests import handmade as h
from tests.made_results import MIXED, report, result


def test_run_and_report_write_the_same_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    h.write_corpus(tmp_path / "corpus", h.good(), h.wrong())
    formats = ("html", "junit", "markdown")
    assert main(["run", "--corpus=corpus", "--json=r.json", *(f"--{name}=run/{name}" for name in formats)]) == 1
    assert main(["report", "r.json", *(f"--{name}=report/{name}" for name in formats)]) == 0
    for name in formats:
        text = (tmp_path / "run" / name).read_text()
        assert "expected -4.0, got 4.0" in text and text == (tmp_path / "report" / name).read_text()
    printed = capsys.readouterr().out
    assert main(["report", "r.json"]) == 0 and capsys.readouterr().out == printed
    assert "\x1b" not in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["r.json", "--html", "r.json"], "would overwrite it"),
        (["r.json", "--html", "x", "--junit", "./x"], "would overwrite it"),
        (["r.json", "--html", "."], "it is a folder"),
        (["missing.json", "--html", "x"], "missing.json: No such file"),
    ],
)
def test_bad_input_loses_nothing(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_report(tmp_path / "r.json", MIXED)
    assert main(["report", *arguments]) == 2 and cause in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["r.json"]
    assert json.loads((tmp_path / "r.json").read_text())["results"]


def test_labels_say_just_enough_to_tell_runs_apart():
    def labels(*runs):
        return [column.label for column in columns({f"{n}.json": run for n, run in enumerate(runs)})]

    cpu = report(result("s/a"))
    assert labels(cpu, report(result("s/a", config="gpu"))) == ["cpu", "gpu"]
    assert labels(cpu, report(result("s/a"), iree="3.11.0")) == ["cpu, IREE 3.14.0", "cpu, IREE 3.11.0"]
    assert labels(cpu, cpu) == ["cpu (0.json)", "cpu (1.json)"]


def test_the_command_to_reduce_is_one_that_reduce_takes():
    flags = "--corpus 'a b' --target rocm --arch gfx90a --iree x --device 1 --opt-level O3 --repeat 2 --compile-only"
    command = reduce_command(result("s/a", "crash", command=f"iree-conformance run s/a {flags}"))
    reduce.configure(parser := argparse.ArgumentParser())
    args = parser.parse_args(shlex.split(command)[2:])
    assert (args.id, args.corpus.name, args.target, args.output.name) == ("s/a", "a b", "rocm", "repro")
    assert reduce_command(result("s/a", "crash", command="iree-conformance run s/a --guard")) is None
