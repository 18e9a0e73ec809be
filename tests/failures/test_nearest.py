import pytest

from conformance.corpus.layout import builtin_corpus
from conformance.failures.known import nearest_first
from tests.known_failures import O3, cpu, rocm

RECORDED = [
    *(rocm(arch, preset=preset, emulated=True) for arch in ("gfx942", "gfx1100") for preset in ("", "boo")),
    rocm(flags=O3, emulated=True),
    rocm("mi300a", emulated=True),
    rocm("gfx90a", emulated=True),
    rocm(preset="deleted since"),
    *map(cpu, ("x86-64-v3", "x86-64-v4")),
]


@pytest.mark.parametrize(
    ("config", "nearest"),
    [
        (rocm(guard=True), "rocm gfx942 emulated"),
        (rocm("mi300x"), "rocm gfx942 emulated"),
        (rocm("mi300a"), "rocm mi300a emulated"),
        (rocm("mi300a", preset="boo"), "rocm gfx942 boo emulated"),
        (rocm("gfx950"), "rocm gfx942 emulated"),
        (rocm("gfx908"), "rocm gfx90a emulated"),
        (rocm("gfx950", flags=O3), "rocm gfx942 --iree-opt-level=O3 emulated"),
        (rocm("r9700", preset="boo"), "rocm gfx1100 boo emulated"),
        (rocm(preset="llama"), "rocm gfx942 --iree-opt-level=O3 emulated"),
        (rocm(flags=("--iree-opt-level=O0",)), "rocm gfx942 emulated"),
        (rocm(flags=("--iree-opt-level=O2",)), "rocm gfx942 --iree-opt-level=O3 emulated"),
        (cpu("znver4"), "llvm-cpu x86-64-v4"),
        (cpu("x86-64-v2"), "llvm-cpu x86-64-v3"),
        (cpu("aarch64"), "llvm-cpu x86-64-v3"),
    ],
)
def test_the_nearest_configuration(config, nearest):
    assert nearest_first(config, RECORDED, builtin_corpus())[0].name == nearest


def test_a_configuration_is_nearest_to_itself_and_another_target_is_not_near_at_all():
    for config in RECORDED:
        ordered = nearest_first(config, RECORDED, builtin_corpus())
        assert ordered[0] == config and {other.target for other in ordered} == {config.target}
