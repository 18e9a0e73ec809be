"""What cases are compiled for and executed on: targets, presets, configurations, archs and lists of flags."""

import re
import shlex
from collections.abc import Collection, Iterable, Sequence
from fnmatch import fnmatchcase
from typing import Annotated

import msgspec

_GPU_ARCH_FLAGS = ("--iree-rocm-target", "--iree-hip-target", "--iree-cuda-target")
OPT_LEVEL = "--iree-opt-level"
HOST_ARCH = "host"
NO_PRESET = "none"  # lets one run compare the target's own flags with a preset's
DEFAULT_TARGET = "llvm-cpu"
BINDINGS_WORKER = "conformance.devices.bindings"
_PYTORCH_WORKERS = "conformance.devices.pytorch."
# Target files and packs store the name of a worker's module. These are the names that release 0.1.0 wrote.
_RENAMED_WORKERS = {
    "conformance.backend.iree_device": BINDINGS_WORKER,
    "conformance.frontend.torch_device": f"{_PYTORCH_WORKERS}eager",
    "conformance.frontend.inductor_device": f"{_PYTORCH_WORKERS}inductor",
}

# The names that iree-compile takes for a GPU in place of its arch. With a card's name it also tunes for the chip.
_CARDS_BY_ARCH = {
    "gfx908": "mi100 cdna1",
    "gfx90a": "mi210 mi250 mi250x cdna2",
    "gfx942": "mi300a mi300x mi308x mi325x",
    "gfx950": "mi350x mi355x",
    "gfx1100": "rx7900xt rx7900xtx w7800 w7900",
    "gfx1101": "rx7700xt rx7800xt v710 w7700",
    "gfx1103": "phoenix",
    "gfx1150": "strix-point",
    "gfx1151": "strix-halo",
    "gfx1200": "rx9060xt",
    "gfx1201": "r9700 rx9070 rx9070xt",
    "sm_60": "pascal",
    "sm_70": "volta",
    "sm_75": "turing",
    "sm_80": "a100 ampere",
    "sm_86": "rtx3070 rtx3070ti rtx3080 rtx3080ti rtx3090 rtx3090ti",
    "sm_89": "rtx4060 rtx4070 rtx4080 rtx4090 ada",
}
CARDS = {card: arch for arch, names in _CARDS_BY_ARCH.items() for card in names.split()}

# Results on a CPU are recorded under a level of the x86-64 instruction set.
PORTABLE_LEVEL = "x86-64-v3"
# From the highest down, each with the flag of /proc/cpuinfo that marks it.
_LEVEL_FLAGS = {"x86-64-v4": "avx512f", PORTABLE_LEVEL: "avx2", "x86-64-v2": "sse4_2", "x86-64": "sse2"}
_CPUS_BY_LEVEL = {
    "x86-64-v4": "znver4 znver5 skylake-avx512 cascadelake icelake-server sapphirerapids emeraldrapids graniterapids",
    PORTABLE_LEVEL: "znver1 znver2 znver3 haswell broadwell skylake alderlake raptorlake",
}
_LEVELS = {cpu: level for level, cpus in _CPUS_BY_LEVEL.items() for cpu in cpus.split()}


class Target(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The content of `runners/<name>.toml`."""

    format: int = 1
    name: str = ""
    description: str = ""
    worker: str = BINDINGS_WORKER  # a module with `open_device`; see backend/protocol.py
    device: str
    workers_per_device: Annotated[int, msgspec.Meta(ge=1)] | None = None
    compile_flags: tuple[str, ...] | None = None  # None means that the worker takes the MLIR as it is
    run_flags: tuple[str, ...] = ()  # for iree-run-module, which then executes instead of the bindings
    config_file: str = ""  # the config of iree-test-suites that it was read from, if any
    default_arch: str = ""
    archs: tuple[str, ...] = ()
    detects_arch: bool = False  # whether the device's own arch takes the place of the default
    # Older archs to compile for, if the compiler does not know the GPU, or if the CPU can't execute the default arch.
    # A target that has any is taken to be one whose code also runs on later archs.
    fallback_archs: tuple[str, ...] = ()
    cpu_features: dict[str, str] = {}  # from an arch to a flag of /proc/cpuinfo without which its code can't run
    device_prefix: str = ""  # goes before a number in --device; by default the driver and ://
    guard_environment: dict[str, str] = {}  # variables for the workers under --guard

    @property
    def worker_module(self) -> str:
        return _RENAMED_WORKERS.get(self.worker, self.worker)

    @property
    def driver(self) -> str:
        return self.device.partition(":")[0]

    @property
    def needs_torch(self) -> bool:
        return self.worker_module.startswith(_PYTORCH_WORKERS)


class PresetFlags(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The flags of a preset for some targets and archs. An empty list stands for all."""

    targets: tuple[str, ...] = ()
    archs: tuple[str, ...] = ()  # globs, for a card or its arch
    compile_flags: tuple[str, ...]

    def applies_to(self, target: str, *archs: str) -> bool:
        return (not self.archs or has_arch(self.archs, *archs)) and (not self.targets or target in self.targets)


class Preset(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The content of `runners/presets/<name>.toml`."""

    format: int = 1
    name: str = ""
    description: str = ""
    source: str = ""  # where the flags come from
    flags: Annotated[tuple[PresetFlags, ...], msgspec.Meta(min_length=1)]

    def flags_for(self, target: str, *archs: str) -> tuple[str, ...]:
        """A flag of a later part replaces those of its name in earlier parts."""
        flags: tuple[str, ...] = ()
        for part in self.flags:
            flags = overridden(flags, part.compile_flags) if part.applies_to(target, *archs) else flags
        return flags


class ConfigKey(
    msgspec.Struct,
    frozen=True,
    order=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    cache_hash=True,
):
    """What tells one configuration from another, in results and in the record of known failures."""

    target: str
    arch: str = ""
    preset: str = ""
    frontend: str = ""
    flags: tuple[str, ...] = ()  # those that the user added, in canonical order
    guard: bool = False
    emulated: bool = False

    @property
    def name(self) -> str:
        """A name to print, such as `rocm gfx942 boo emulated`. It is never parsed."""
        frontend = self.frontend and f"--frontend={self.frontend}"
        modes = ["--guard" * self.guard, "emulated" * self.emulated]
        return shlex.join(filter(None, [self.target, self.arch, self.preset, frontend, *self.flags, *modes]))

    def has_code_of(self, other: "ConfigKey") -> bool:
        """Whether the two compile alike, and differ only in how they execute."""
        return msgspec.structs.replace(self, guard=other.guard, emulated=other.emulated) == other


class Config(msgspec.Struct, frozen=True):
    """A target with every choice made."""

    target: Target
    arch: str  # as the compiler gets it, so it may be a card's name
    device: str
    extra_flags: tuple[str, ...] = ()
    frontend: str = ""  # what the IR goes through before iree-compile, if anything
    more_devices: tuple[str, ...] = ()
    guard: bool = False
    emulated: bool = False
    preset: Preset | None = None

    @property
    def devices(self) -> tuple[str, ...]:
        return (self.device, *self.more_devices)

    @property
    def key(self) -> ConfigKey:
        return ConfigKey(
            target=self.target.name,
            arch=self.arch,
            preset=self.preset.name if self.preset else "",
            frontend=self.frontend,
            flags=normalized(self.extra_flags),
            guard=self.guard,
            emulated=self.emulated,
        )

    @property
    def name(self) -> str:
        return self.key.name

    @property
    def isa(self) -> str:
        """The arch that the code is for: gfx942 for mi300x, or the one in the flags if the target has no `arch`."""
        named = value_of(overridden(self._target_flags, self.extra_flags), *_GPU_ARCH_FLAGS)
        return isa_of(named) if named else self.arch

    @property
    def can_be_emulated(self) -> bool:
        """False if it already is emulated."""
        return self.compiles and not self.emulated and emulated_driver(self.isa) == self.target.driver

    @property
    def compiles(self) -> bool:
        return self.target.compile_flags is not None

    @property
    def flags(self) -> tuple[str, ...]:
        """The flags for iree-compile. By name, the user's replace the preset's, which replace the target's."""
        return overridden(self._target_flags, self.added_flags)

    @property
    def added_flags(self) -> tuple[str, ...]:
        """The preset's flags and the user's."""
        flags = self.preset.flags_for(self.target.name, self.arch, self.isa) if self.preset else ()
        return overridden(flags, normalized(self.extra_flags))

    @property
    def _target_flags(self) -> list[str]:
        return [flag.replace("{arch}", self.arch) for flag in self.target.compile_flags or ()]


def has_arch(patterns: Iterable[str], *archs: str) -> bool:
    return any(fnmatchcase(arch, pattern) for pattern in patterns for arch in archs)


def isa_of(arch: str) -> str:
    """gfx942 for mi300x. Any name that is not a card's is returned as it is."""
    return CARDS.get(arch.lower(), arch)


def emulated_driver(isa: str) -> str | None:
    """The IREE driver through which the emulator executes code for that arch."""
    return "hip" if re.fullmatch(r"gfx\w+", isa) else "cuda" if re.fullmatch(r"sm_\d+", isa) else None


def level_with(cpu_flags: Collection[str]) -> str | None:
    """The highest level of a CPU with those flags. None unless it is an x86-64."""
    return next((level for level, flag in _LEVEL_FLAGS.items() if flag in cpu_flags), None)


def level_of(arch: str) -> str:
    """x86-64-v3 for znver3. Any name that is not a listed CPU's is returned as it is."""
    return _LEVELS.get(arch, arch)


def normalized(flags: Sequence[str]) -> tuple[str, ...]:
    """Sorts the flags by name, without changing what they mean to the compiler.

    Flags of one name keep their order: the last one wins, or their values form a list. A response file (`@FILE`) may
    hold any flag, so nothing is sorted if there is one.
    """
    if any(flag.startswith("@") for flag in flags):
        return tuple(flags)
    return tuple(word for words in sorted(with_values(flags), key=_name) for word in words)


def overridden(flags: Sequence[str], by: Sequence[str]) -> tuple[str, ...]:
    """Joins both lists. A flag in `by` replaces all the flags of its name in `flags`."""
    replaced = {*map(_name, with_values(by))}
    return (*(word for words in with_values(flags) if _name(words) not in replaced for word in words), *by)


def value_of(flags: Sequence[str], *names: str) -> str | None:
    """The value of the last flag that has one of those names."""
    for flag, *rest in reversed(with_values(flags)):
        if _name([flag]) in (name.lstrip("-") for name in names):
            return flag.partition("=")[2] or "".join(rest[:1])
    return None


def with_values(flags: Iterable[str]) -> list[list[str]]:
    """Groups the words so that `--flag value` stays together. A negative number is a value."""
    groups: list[list[str]] = []
    for word in flags:
        if groups and not (word.startswith("@") or (word.startswith("-") and word.lstrip("-")[:1].isalpha())):
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def _name(words: Sequence[str]) -> str:
    """LLVM takes one dash or two. A value that follows no flag sorts first, so that it can't end up after a flag."""
    name = words[0].partition("=")[0].lstrip("-")
    return name if words[0].startswith(("-", "@")) and (name[:1].isalpha() or name[:1] == "@") else ""
