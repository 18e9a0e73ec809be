import os

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.iree.kernels import amd_kernels, find_ptxas
from tests import handmade as h

NEEDS_PTXAS = pytest.mark.skipif(find_ptxas() is None, reason="ptxas is not installed")


@pytest.fixture
def compiled(run, tmp_path):
    rows = np.ones((2, 4096), np.float32)
    total = h.made(
        "total",
        [rows],
        rows.sum(),
        "%none = torch.constant.none",
        "%r = torch.aten.sum %a0, %none : $0, !torch.none -> $r",
    )
    corpus = h.write_corpus(tmp_path / "corpus", h.good(4), h.wrong(), total)
    return lambda *args: run("--corpus", corpus.root, "--compile-only", "-j1", *args)


@pytest.mark.parametrize("target", ["rocm", pytest.param("cuda", marks=NEEDS_PTXAS)])
def test_each_case_of_a_batch_gets_its_own_kernels(compiled, target):
    done = compiled("--target", target, "-v")
    [negation], [reduction] = done.results["good/4"]["kernels"], done.results["total"]["kernels"]
    assert negation["name"] == "dispatch_0_elementwise_4_f32" and negation["registers"] > 0
    assert negation["shared_bytes"] == negation["spills"] == 0 and (reduction["shared_bytes"] > 0 or target == "cuda")
    assert "s/total: dispatch_0_reduction" in done.out and "3 kernels: at most" in done.out


def test_spills_are_warnings(run, tmp_path):
    heads = np.zeros((1, 1, 1024, 512), np.float16)
    attention = h.made(
        "attention",
        [heads] * 3,
        heads,
        "%none = torch.constant.none",
        "%zero = torch.constant.float 0.0",
        "%no = torch.constant.bool false",
        "%r = torch.aten.scaled_dot_product_attention %a0, %a1, %a2, %none, %zero, %no, %none, %no"
        " : $0, $1, $2, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> $r",
    )
    corpus = h.write_corpus(tmp_path / "corpus", attention)
    done = run("--corpus", corpus.root, "--target", "rocm", "--arch", "gfx1100", "--compile-only")
    assert (done.code, done.statuses) == (0, {"attention": "compiled"})
    assert any(kernel["spills"] and kernel["scratch_bytes"] for kernel in done.results["attention"]["kernels"])
    assert "Warning: kernels that spill registers\n  s/attention: dispatch_" in done.out


def spoil_ptx(tmp_path, monkeypatch, instruction):
    """IREE writes no bad PTX on demand, so the real ptxas gets a misspelt instruction."""
    real = find_ptxas()
    (tmp_path / "ptxas").write_text(f'#!/bin/sh\nsed s/{instruction}/wrong.f32/ | {real} "$@"\n')
    (tmp_path / "ptxas").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)


@NEEDS_PTXAS
def test_ptx_that_does_not_assemble_fails_its_own_case(compiled, tmp_path, monkeypatch):
    spoil_ptx(tmp_path, monkeypatch, "abs.f32")
    done = compiled("--target", "cuda")
    assert done.statuses == {"good/4": "compiled", "total": "compiled", "wrong": "compile-error"}
    assert done.results["wrong"]["signature"].startswith("compile-error: ptxas: Not a name of any known instruction")


@NEEDS_PTXAS
def test_a_ptxas_that_refuses_everything_fails_no_case(compiled, tmp_path, monkeypatch):
    spoil_ptx(tmp_path, monkeypatch, "ret")
    done = compiled("--target", "cuda")
    assert done.code == 0 and "warning: the PTX was not validated" in done.err


@given(st.binary(max_size=64))
def test_bytes_that_only_look_like_a_note_hold_no_kernel(content):
    note = b"\x07\0\0\0" + len(content).to_bytes(4, "little") + b"\x20\0\0\0AMDGPU\0\0" + content
    assert list(amd_kernels(note)) == []
