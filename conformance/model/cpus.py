"""The levels of the x86-64 instruction set, under which results on a CPU are recorded."""

from collections.abc import Collection

PORTABLE_LEVEL = "x86-64-v3"

# From the highest down, each with the flag of /proc/cpuinfo that marks it.
_FLAGS = {"x86-64-v4": "avx512f", PORTABLE_LEVEL: "avx2", "x86-64-v2": "sse4_2", "x86-64": "sse2"}
_CPUS = {
    "x86-64-v4": "znver4 znver5 skylake-avx512 cascadelake icelake-server sapphirerapids emeraldrapids graniterapids",
    PORTABLE_LEVEL: "znver1 znver2 znver3 haswell broadwell skylake alderlake raptorlake",
}
_LEVELS = {cpu: level for level, cpus in _CPUS.items() for cpu in cpus.split()}


def level_with(cpu_flags: Collection[str]) -> str | None:
    """The highest level of a CPU with those flags. None unless it is an x86-64."""
    return next((level for level, flag in _FLAGS.items() if flag in cpu_flags), None)


def level_of(arch: str) -> str:
    """x86-64-v3 for znver3. Any name that is not a listed CPU's is returned as it is."""
    return _LEVELS.get(arch, arch)
