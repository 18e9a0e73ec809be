import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.engine.cache import BuildCache, digest
from conformance.iree.toolchain import Toolchain, build_identity
from tests import handmade as h


@given(data=st.binary(max_size=40), place=st.integers(0, 43), flip=st.integers(1, 255))
def test_any_damage_is_a_miss(tmp_path_factory, data, place, flip):
    cache = BuildCache(folder := tmp_path_factory.mktemp("cache"), 1 << 20)
    cache.put("key", data)
    assert cache.get("key") == data
    (path,) = folder.glob("*/*")
    content = bytearray(path.read_bytes())
    content[place % len(content)] ^= flip
    path.write_bytes(content)
    assert cache.get("key") is None


def test_the_entries_used_longest_ago_go_first(tmp_path):
    cache = BuildCache(tmp_path, 3 * 4096)
    for age, key in enumerate("abc"):
        cache.put(key, b"data")
        os.utime(tmp_path / key / key, (age, age))
    cache.get("a")
    cache.put("d", b"data")
    assert [key for key in "abcd" if key in cache] == ["a", "c", "d"]


def test_concurrent_writers_never_show_half_an_entry(tmp_path):
    values = [bytes([n]) * 100_000 for n in range(4)]

    def churn(value):
        cache = BuildCache(tmp_path, 1 << 30)
        return [cache.put("key", value) or cache.get("key") for _ in range(30)]

    with ThreadPoolExecutor(4) as pool:
        assert {seen for reads in pool.map(churn, values) for seen in reads} <= set(values)


def test_parts_of_a_key_do_not_run_together():
    assert digest("ab", "c") != digest("a", "bc")


REAL = Toolchain().find_compiler()


@pytest.mark.parametrize("kind", ["script", "program"])
def test_a_compiler_that_breaks_behind_a_wrapper_is_noticed(kind, run, tmp_path):
    """It keeps its version, and breaks one op."""
    behind, wrapper = tmp_path / "behind", tmp_path / "iree-compile"
    if kind == "script":
        wrapper.write_text(f'#!/bin/sh\nexec {behind} "$@"\n')
    else:
        source = f'#include <unistd.h>\nint main(int n, char **words) {{ execv("{behind}", words); }}'
        subprocess.run(["cc", "-xc", "-", "-o", wrapper], input=source.encode(), check=True)
    (tmp_path / "libIREECompiler.so").symlink_to(REAL.with_name("libIREECompiler.so"))
    (tmp_path / "iree-run-module").symlink_to(Toolchain().find_run_module())
    arguments = ["--corpus", h.write_corpus(tmp_path / "corpus", h.good()).root, "--iree", tmp_path]
    for op, status in (("neg", "pass"), ("abs", "mismatch")):
        behind.write_text(f'#!/bin/sh\nsed s/aten.neg/aten.{op}/ | {REAL} "$@"\n')
        for program in (behind, wrapper) if op == "neg" else ():
            program.chmod(0o755)
        done = run(*arguments)
        assert done.statuses == {"good/4": status} and "nothing is cached" in done.err


def test_a_link_is_the_compiler_itself_and_a_launcher_without_its_library_is_not(tmp_path):
    (tmp_path / "link").symlink_to(REAL)
    assert build_identity(tmp_path / "link") == build_identity(REAL) is not None
    shutil.copy(REAL, tmp_path / "launcher")
    assert build_identity(tmp_path / "launcher") is None


@pytest.mark.parametrize("variable", ["LD_LIBRARY_PATH", "LD_PRELOAD", "IREE_LLVM_EMBEDDED_LINKER_PATH"])
def test_what_the_environment_substitutes_is_part_of_the_compiler(variable, tmp_path, monkeypatch):
    file = tmp_path / "libIREECompiler.so"
    monkeypatch.setenv(variable, str(tmp_path if variable == "LD_LIBRARY_PATH" else file))
    file.write_text("one")
    before = build_identity(REAL)
    file.write_text("another")
    assert build_identity(REAL) != before
