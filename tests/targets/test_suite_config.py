import json
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.cli.main import main
from conformance.model.errors import InputError
from conformance.targets.suite_config import read_suite_config
from tests import handmade as h

JSON5 = """{
  config_name: "cpu",  // a comment
  "iree_compile_flags": [
    "--iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu",
    '--iree-llvmcpu-target-cpu=generic',
  ],
  "iree_run_module_flags": [%s],
  "skip_compile_tests": ["s/wrong"],
}"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    h.write_corpus(tmp_path / "corpus", h.good(), h.wrong())

    def run(run_flags):
        (tmp_path / "cpu O2.json").write_text(JSON5 % run_flags)
        return main(["run", "--corpus=corpus", "--config=cpu O2.json", "--json=r.json"])

    return run


def test_a_config_is_a_target_and_its_failures_can_be_repeated(run, tmp_path, capsys):
    assert run('"--device=local-sync"') == 1
    report = json.loads((tmp_path / "r.json").read_text())
    [setup] = report["configs"]
    assert (setup["name"], setup["device"], len(setup["flags"])) == ("cpu_O2", "local-sync", 3)
    assert [result["status"] for result in report["results"]] == ["pass", "mismatch"]
    for again in (shlex.split(report["results"][1]["command"])[1:], ["run", "--corpus=corpus", "--last-failed=r.json"]):
        capsys.readouterr()
        assert main(again) == 1 and "cpu_O2, IREE" in capsys.readouterr().out


def test_run_flags_reach_iree_run_module(run, capsys):
    assert run('"--task_topology_group_count=1"') == 1
    assert "local-task (through iree-run-module)" in capsys.readouterr().out
    assert run('"--no_such_flag"') == 2 and "no_such_flag" in capsys.readouterr().err


HIP = ["--iree-hal-target-device=hip", "--iree-rocm-target=w7900"]


@pytest.mark.parametrize(
    "config",
    [
        {"mlir": "model.mlir", "compiler_flags": HIP},
        {
            "iree_compile_flags": HIP,
            "iree_run_module_flags": ["--device=hip://1", "--hip_allow_inline_execution=false"],
        },
    ],
)
def test_a_config_or_a_module_file_runs_on_the_emulator(run, tmp_path, config):
    (tmp_path / "gpu.json").write_text(json.dumps(config))
    assert main(["run", "--corpus=corpus", "--config=gpu.json", "--emulate", "--json=r.json"]) == 1
    report = json.loads((tmp_path / "r.json").read_text())
    assert [(setup["name"], setup["device_arch"]) for setup in report["configs"]] == [("gpu emulated", "gfx1100")]
    assert [result["status"] for result in report["results"]] == ["pass", "mismatch"]


def test_a_config_for_the_cpu_is_not_emulated(run, tmp_path, capsys):
    (tmp_path / "cpu.json").write_text(JSON5 % "")
    assert main(["run", "--corpus=corpus", "--config=cpu.json", "--emulate"]) == 2
    assert "cpu.json: --emulate needs a config for the device hip or cuda" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON or JSON5"),
        ("{\n,}", "not valid JSON or JSON5: line 2"),
        ("{}", "missing required field `iree_compile_flags`"),
        ('{"iree_compile_flags": [], "iree_run_modul_flags": []}', "'iree_run_modul_flags'.*iree_run_module_flags"),
        ('{"iree_compile_flag": []}', "unknown key 'iree_compile_flag'"),
        ('{"iree_compile_flags": [], "compiler_flags": []}', "both"),
        ('{"iree_compile_flags": "--a"}', "Expected `array`"),
        ('{"iree_compile_flags": ["--a=\'b"]}', "quotation"),
        ('{"iree_compile_flags": [], "iree_run_module_flags": ["--device=a", "--device=b"]}', "2 devices"),
    ],
)
def test_a_bad_config_is_refused_with_its_name_and_the_reason(text, cause, tmp_path):
    (tmp_path / "c.json").write_text(text)
    with pytest.raises(InputError, match=f"c.json: .*{cause}"):
        read_suite_config(tmp_path / "c.json")


FLAGS = st.lists(st.from_regex(r"--[a-z]{1,3}=[a-z /*,\]}'\"\\]{0,5}", fullmatch=True), max_size=3)


@given(FLAGS, st.sampled_from(["", " /* ] */ ", " // ]\n", "\r\n"]), st.booleans())
def test_flags_survive_any_json5_formatting_and_a_config_that_is_cut_off_is_refused(
    tmp_path_factory, flags, gap, joined
):
    entries = [shlex.join(flags)] if joined else map(shlex.quote, flags)
    listed = "".join(f"{json.dumps(entry)}{gap}," for entry in entries)
    whole, path = f"{{{gap}iree_compile_flags: [{listed}]{gap}}}", tmp_path_factory.getbasetemp() / "spelled.json"
    path.write_text(whole)
    assert read_suite_config(path).compile_flags == tuple(flags)
    for end in (len(whole) // 2, -1):
        path.write_text(whole[:end])
        with pytest.raises(InputError, match=r"spelled\.json: not valid JSON"):
            read_suite_config(path)
