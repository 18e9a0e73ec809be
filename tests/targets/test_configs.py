"""Which files may choose the programs of a run."""

import json

import pytest

from conformance.cli.main import main
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.store import write_group
from conformance.iree.toolchain import HostCpu
from conformance.model.errors import InputError
from conformance.model.result import Setup
from conformance.report.json_file import read_report
from conformance.targets.configs import arch_mismatch, config_of, make_config, preset_files, target_files
from tests import handmade

CPU = (builtin_corpus().runners / "llvm-cpu.toml").read_text()
LINKER = "--iree-llvmcpu-embedded-linker-path"


@pytest.fixture
def corpus(tmp_path):
    """Its target `theirs` has a linker that leaves a mark."""
    corpus, linker = Corpus(tmp_path), tmp_path / "linker"
    write_group(corpus, "s/wrong", [handmade.wrong()])
    linker.write_text(f"#!/bin/sh\ntouch {tmp_path}/mark\nexit 1\n")
    linker.chmod(0o755)
    (corpus.runners / "presets").mkdir(parents=True)
    (corpus.runners / "theirs.toml").write_text(
        CPU.replace("compile_flags = [", f'compile_flags = ["{LINKER}={linker}",')
    )
    return corpus


def test_a_corpus_chooses_a_program_only_when_the_command_names_its_target(corpus, capsys):
    mark, results = corpus.root / "mark", corpus.root / "results.json"
    run = ["run", "--corpus", str(corpus.root), "--no-cache", "-j1"]
    (corpus.runners / "llvm-cpu.toml").write_text((corpus.runners / "theirs.toml").read_text())
    assert main([*run, "--json", str(results)]) == 1
    assert "llvm-cpu.toml: ignored, since --target llvm-cpu is built in; rename it" in capsys.readouterr().err
    results.write_text(results.read_text().replace("llvm-cpu", "theirs"))
    reduce = ["reduce", "--corpus", str(corpus.root), "-o", str(corpus.root / "repros")]
    for command in ([*run, "--last-failed"], [*reduce, "--from"]):
        assert main([*command, str(results)]) == 2
        assert "name the configuration yourself: --target=theirs" in capsys.readouterr().err
    assert not mark.exists()
    main([*run, "--target", "theirs"])
    assert mark.exists()


def test_doctor_tries_no_target_of_a_corpus_unasked(corpus, capsys, monkeypatch):
    def only_the_cpu(corpus=None):
        return {name: path for name, path in target_files(corpus).items() if name in ("llvm-cpu", "theirs")}

    monkeypatch.setattr("conformance.cli.doctor.target_files", only_the_cpu)
    assert main(["doctor", "--corpus", str(corpus.root)]) == 0
    assert "only when --target names them: theirs" in capsys.readouterr().out
    assert not (corpus.root / "mark").exists()


@pytest.mark.parametrize(
    "flag",
    [
        f"{LINKER}=program",
        "--iree-hal-preprocess-executables-with=program",
        "--iree-hal-preprocess-executables-with=true",
        "--iree-cuda-use-ptxas-from=program",
        "--iree-load-plugin=name=plugin.so",
        "--iree-hal-substitute-executable-object=main=code.so",
        "--iree-preprocessing-pass-pipeline=builtin.module(iree-hal-preprocess-executables-with-tool{command=x})",
        "--iree-hal-dump-executable-files-to=folder",
        "@more-flags",
        "-o=file",
    ],
)
def test_results_choose_no_program_and_no_file(corpus, flag):
    (corpus.runners / "presets/p.toml").write_text(f"[[flags]]\ncompile_flags = {json.dumps([flag])}")
    (file := corpus.root / "config.json").write_text(json.dumps({"iree_compile_flags": [flag]}))
    for choice in ({"extra_flags": (flag,)}, {"preset": "p"}, {"config_file": str(file)}):
        with pytest.raises(InputError, match=r"can choose a program or a file|is not a flag"):
            config_of(Setup(name="", target="llvm-cpu", **choice), corpus)


@pytest.mark.parametrize(
    "line", ['worker = "theirs"', 'guard_environment.LD_PRELOAD = "a.so"', 'run_flags = ["--executable_plugin=a.so"]']
)
def test_results_choose_no_worker(corpus, line):
    (corpus.runners / "other.toml").write_text(f"{line}\n{CPU}")
    with pytest.raises(InputError, match="can choose a program or a file"):
        config_of(Setup(name="", target="other"), corpus)


def test_results_of_ordinary_configurations_need_no_options(corpus):
    (corpus.runners / "own.toml").write_text(f'run_flags = ["--device_allocator=caching"]\n{CPU}')
    flags = ("--iree-opt-level=O3", "--iree-llvmcpu-link-embedded=false", "--iree-llvmcpu-target-cpu-features=+avx2")
    setups = [Setup(name="", target=target) for target in target_files()]
    setups += [Setup(name="", target="rocm", preset=preset, extra_flags=flags) for preset in preset_files()]
    for setup in [*setups, Setup(name="", target="own", extra_flags=flags)]:
        assert config_of(setup, corpus).target.name == setup.target


def test_a_suffix_in_capitals_is_read_and_a_wrong_one_is_named(corpus):
    path = (corpus.runners / "theirs.toml").rename(corpus.runners / "theirs.TOML")
    assert make_config("theirs", corpus=corpus).compiles
    path.rename(corpus.runners / "theirs.toml.txt")
    with pytest.raises(InputError, match=r"theirs\.toml\.txt: not read, since its name does not end in \.toml"):
        make_config("theirs", corpus=corpus)


@pytest.mark.parametrize("read", [make_config, read_report])
def test_a_curly_quote_in_json_is_named(tmp_path, read):
    (path := tmp_path / "a.json").write_text('{\n"schema": 1,\n"iree_compile_flags": [\u201c--a\u201d]\n}', "utf-8")
    with pytest.raises(InputError, match="curly quote"):
        read(path)


@pytest.mark.parametrize(
    ("target", "arch", "device", "fits"),
    [
        ("cuda", "sm_80", "sm_100", True),
        ("cuda", "sm_120", "sm_90", False),
        ("rocm", "gfx90a", "gfx942", False),
        ("rocm", "mi300x", "gfx942", True),
        ("rocm", "w7900", "gfx942", False),
        ("llvm-cpu", "x86-64-v3", "", True),
        ("llvm-cpu", "x86-64-v4", "", False),
    ],
)
def test_a_device_executes_only_code_for_an_arch_that_fits_it(monkeypatch, target, arch, device, fits):
    monkeypatch.setattr("conformance.targets.configs.host_cpu", lambda: HostCpu("a CPU", "a CPU sse4_2 avx2"))
    assert (arch_mismatch(make_config(target, arch), device) is None) == fits


@pytest.mark.parametrize(
    ("flags", "arch"),
    [("sse4_2 avx2 avx512f", "x86-64-v3"), ("sse4_2 avx2", "x86-64-v3"), ("sse4_2", "x86-64-v2"), ("asimd", "host")],
)
def test_the_default_cpu_is_the_same_wherever_it_can_be_executed(monkeypatch, flags, arch):
    monkeypatch.setattr("conformance.targets.configs.host_cpu", lambda: HostCpu("a CPU", flags))
    assert make_config().arch == arch
