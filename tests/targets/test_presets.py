import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from conformance.cli.main import main
from conformance.corpus.layout import Corpus
from conformance.iree.toolchain import Toolchain
from conformance.model.errors import InputError
from conformance.model.target import CARDS, emulated_driver
from conformance.targets.configs import load_preset, make_config, preset_files
from tests import handmade as h

OWN = """
[[flags]]
compile_flags = ["--iree-opt-level=O2", "--iree-opt-const-eval=false"]
[[flags]]
targets = ["rocm"]
archs = ["gfx11*"]
compile_flags = ["--iree-opt-level=O1"]
"""


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    corpus = h.write_corpus(tmp_path / "corpus", h.good(), h.wrong())
    (corpus.runners / "presets").mkdir(parents=True)
    (corpus.runners / "presets" / "own.toml").write_text(OWN)
    return corpus


def report(*args, status):
    assert main(["run", *args, "--json=r.json"]) == status
    return json.loads(Path("r.json").read_text())


def test_the_compiler_takes_every_flag_of_every_preset():
    presets = [*map(load_preset, preset_files())]
    assert {preset.name for preset in presets} == {"boo", "fusilli", "llama", "sdxl", "data-tiling"}
    listed = subprocess.run([Toolchain().find_compiler(), "--help-hidden"], capture_output=True, text=True).stdout
    used = {flag.partition("=")[0] for preset in presets for part in preset.flags for flag in part.compile_flags}
    assert used <= set(re.findall(r"^ +(--[\w-]+)", listed, re.M)) and all(preset.source for preset in presets)


def test_presets_that_change_how_the_runtime_is_driven_execute_on_the_emulator(corpus):
    options = ["--target=rocm", "--arch=mi300x", "--emulate", "--preset=data-tiling,sdxl"]
    done = report("s/good*", "--corpus=corpus", *options, status=0)
    assert [(result["config"], result["status"]) for result in done["results"]] == [
        ("rocm mi300x data-tiling emulated", "pass"),
        ("rocm mi300x sdxl emulated", "pass"),
    ]
    assert "--iree-rocm-target=mi300x" in done["configs"][0]["flags"] and done["configs"][0]["device_arch"] == "gfx942"


def test_a_preset_survives_the_repeat_command_last_failed_and_a_pack(corpus):
    first = report("--corpus=corpus", "--preset=own", status=1)
    [setup] = first["configs"]
    assert setup["preset"] == "own" and "--iree-opt-level=O2" in setup["flags"] and "--" not in setup["name"]
    assert report("--corpus=corpus", "--last-failed=r.json", status=1)["configs"] == [setup]
    assert report(*shlex.split(first["results"][1]["command"])[2:], status=1)["configs"] == [setup]
    assert main(["pack", "--corpus=corpus", "--preset=none,own", "-o", "p.pack"]) == 0
    packed = [result for result in report("--pack=p.pack", status=1)["results"] if result["command"]]
    again = [report(*shlex.split(result["command"])[2:], status=1)["configs"] for result in packed]
    assert [[each["preset"] for each in setups] for setups in again] == [[""], ["own"]]


@pytest.mark.parametrize(
    ("arch", "flags", "level"), [("gfx942", [], "O2"), ("w7900", [], "O1"), ("w7900", ["--iree-opt-level=O0"], "O0")]
)
def test_a_later_flag_replaces_an_earlier_one(corpus, arch, flags, level):
    config = make_config("rocm", arch, flags, corpus, preset="own")
    assert [flag for flag in config.flags if "opt-level" in flag] == [f"--iree-opt-level={level}"]


def test_boo_has_a_flag_that_only_rdna_gets():
    archs = ["gfx942", "mi300x", "gfx1100", "rx9070xt"]
    found = ["low-parallelism" in " ".join(make_config("rocm", arch, preset="boo").flags) for arch in archs]
    assert found == [False, False, True, True]


def test_a_corpus_cannot_replace_a_built_in_preset(corpus, capsys):
    (corpus.runners / "presets" / "boo.toml").write_text(OWN)
    [setup] = report("s/good*", "--corpus=corpus", "--preset=boo", "--compile-only", status=0)["configs"]
    assert setup["flags"][-1] == "--iree-opt-level=O1" and "boo.toml: ignored" in capsys.readouterr().err


def test_flags_in_another_order_are_the_same_configuration():
    one, other, third = (
        make_config(flags=flags.split()) for flags in ("--b --a=1 --a=2", "--a=1 --b --a=2", "--a=2 --a=1 --b")
    )
    assert (one.key, one.name, one.flags) == (other.key, other.name, other.flags) and one.key != third.key


@pytest.mark.parametrize(
    ("target", "name", "text", "message"),
    [
        ("llvm-cpu", "llama", None, "no flags for llvm-cpu .*; it is for rocm"),
        ("torch", "boo", None, "takes no --preset"),
        ("rocm", "fusili", None, "unknown preset 'fusili'.*'?fusilli"),
        ("rocm", "p", '[[flags]]\narchs = ["gfx11*"]\ncompile_flags = []', r"no flags for rocm gfx942; .* gfx11\*"),
        ("rocm", "p", "", "p.toml: .*`flags`"),
        ("rocm", "p", '[[flags]]\ntarget = "rocm"\ncompile_flags = []', "p.toml: .*`target`"),
        ("rocm", "p", '[[flags]]\ncompile_flags = ["O3"]', "p.toml: 'O3' is not a flag"),
        ("rocm", "a b", OWN, "a b.toml: a preset's name"),
    ],
)
def test_a_preset_that_does_not_fit_is_refused(tmp_path, target, name, text, message):
    if text is not None:
        (tmp_path / "runners" / "presets").mkdir(parents=True)
        (tmp_path / "runners" / "presets" / f"{name}.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        make_config(target, corpus=Corpus(tmp_path), preset=name)


def test_the_compiler_gives_each_card_the_arch_of_our_table():
    """One card of each arch, since each takes a start of the compiler."""
    for isa, card in {isa: card for card, isa in CARDS.items()}.items():
        config = make_config("rocm" if emulated_driver(isa) == "hip" else "cuda", card)
        command = [Toolchain().find_compiler(), "-", *config.flags, "--compile-to=preprocessing"]
        done = subprocess.run(command, input="func.func @f() { return }", capture_output=True, text=True)
        assert f'arch = "{config.isa}"' in done.stdout and config.isa == isa, card
