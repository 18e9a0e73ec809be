"""Makes a configuration from the user's choices: a target, an arch, a preset, flags and devices.

Targets and presets are TOML files in `runners/`. A corpus can add its own, but can't replace a built-in one: a target
can choose programs, such as the linker, and `boo` in a report must always mean BOO's flags.
"""

import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from conformance.corpus.files import read_text, read_toml, refuse_wrong_suffix, toml_files_by_name
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.iree.kernel_ir import DUMP_FLAGS
from conformance.iree.toolchain import host_cpu
from conformance.model.errors import InputError, suggestion
from conformance.model.result import Setup
from conformance.model.target import DEFAULT_TARGET, HOST_ARCH, NO_PRESET, Config, ConfigKey, Preset, Target
from conformance.targets.suite_config import read_suite_config

_NUMBERED = re.compile(r"(gfx|sm_)(\d[0-9a-f]*)")
_OUR_WORKERS = re.compile(r"conformance\.devices\.(bindings|pytorch\.(eager|inductor))")
# One of IREE's or MLIR's own options, whose value is not a path, a command line or a pass with options.
_PLAIN_COMPILE_FLAG = re.compile(r"--(?P<name>(iree|mlir)-[a-z0-9-]+)(=[\w,.:+()\[\]-]*)?", re.ASCII)
_PLAIN_RUN_FLAG = re.compile(r"--(device_allocator|(task|hip|cuda|vulkan)_(?!\w*path)\w+)(=[\w,.:=;*-]*)?", re.ASCII)
# An option with one of these words in its name takes even a bare word for a program on PATH or for a file.
_WORDS_FOR_FILES = frozenset(
    """bitcode configuration dir directory dump file filename files from lib library link linker load manifest
    module object output params path paths plugin ptxas reproducer spec substitute tool with""".split()
)


def make_config(
    target: str | Path = DEFAULT_TARGET,
    arch: str | None = None,
    flags: Sequence[str] = (),
    corpus: Corpus | None = None,
    frontend: str = "",
    devices: Sequence[str] = (),
    guard: bool = False,
    emulate: bool = False,
    preset: str | None = None,
) -> Config:
    """`target` is a name, or the path of a config of iree-test-suites.

    An arch that the target does not list is left for the compiler to judge, since a newer compiler knows more archs.
    """
    loaded = read_suite_config(target) if isinstance(target, Path) else load_target(target, corpus)
    if arch and not any("{arch}" in flag for flag in loaded.compile_flags or ()):
        raise InputError(f"the target {target} takes no --arch")
    if (flags or frontend) and loaded.compile_flags is None:
        option = "--compile-flag" if flags else "--frontend"
        raise InputError(f"the target {target} has no compile step, so it takes no {option}")
    first, *more = named_devices(loaded, devices)
    # rocminfo and PyTorch print gfx942:sramecc+:xnack-, which IREE rejects.
    arch = (arch or default_arch(loaded)).partition(":")[0]
    config = with_preset(Config(loaded, arch, first, tuple(flags), frontend, tuple(more), guard), preset, corpus)
    return on_emulator(config) if emulate else config


def with_preset(config: Config, name: str | None, corpus: Corpus | None = None) -> Config:
    """Call it once the arch is final, since a preset may be meant for some archs only."""
    if not name or name == NO_PRESET:
        return config
    if not config.compiles:
        raise InputError(f"the target {config.target.name} has no compile step, so it takes no --preset")
    preset = load_preset(name, corpus)
    if not any(part.applies_to(config.target.name, config.arch, config.isa) for part in preset.flags):
        raise InputError(
            f"the preset {name} has no flags for {config.target.name} {config.arch}".rstrip()
            + f"; it is for {_meant_for(preset)} ({preset_files(corpus)[name]})"
        )
    return replace(config, preset=preset)


def _meant_for(preset: Preset) -> str:
    whole = {target for part in preset.flags if not part.archs for target in part.targets}
    some = {
        f"{target} {arch}".strip()
        for part in preset.flags
        for target in part.targets or [""]
        for arch in part.archs
        if target not in whole
    }
    return ", ".join(sorted(whole | some))


def on_emulator(config: Config) -> Config:
    name, driver = config.target.name, config.target.driver
    if config.target.config_file and not config.can_be_emulated:
        raise InputError(
            f"{config.target.config_file}: --emulate needs a config for the device hip or cuda, "
            "with an arch in --iree-rocm-target or --iree-cuda-target"
        )
    if driver not in ("hip", "cuda") or not config.compiles:
        raise InputError(f"--emulate is for the targets rocm and cuda, and the target is {name}")
    if not config.can_be_emulated:
        example = "gfx942 or mi300x" if driver == "hip" else "sm_80 or a100"
        raise InputError(f"--emulate needs an arch such as {example} for {name}, not '{config.isa}'")
    if config.devices != (config.target.device,):
        raise InputError("--emulate does not go with --device: every job has an emulator of its own")
    for flag in config.flags:
        if flag.startswith(("--iree-hal-dump-executable-files", *DUMP_FLAGS)):
            raise InputError(f"--emulate reads the compiler's dumps itself, so it does not go with {flag}; see --keep")
    target = replace(config.target, device=driver)  # a config file may name a GPU, as in hip://1
    return replace(config, target=target, device=driver, emulated=True)


def named_devices(target: Target, names: Sequence[str]) -> list[str]:
    """The devices that --device names, each once, or else the target's own device."""
    prefix = target.device_prefix or f"{target.driver}://"
    return [*dict.fromkeys(f"{prefix}{int(name)}" if name.isdecimal() else name for name in names)] or [target.device]


def load_target(name: str, corpus: Corpus | None = None) -> Target:
    return replace(read_toml(_find("target", name, corpus), Target), name=name)


def load_preset(name: str, corpus: Corpus | None = None) -> Preset:
    path = _find("preset", name, corpus)
    if name == "emulated":
        raise InputError(f"{path}: in a configuration's name that word means --emulate; rename the preset")
    preset = read_toml(path, Preset)
    for flag in (flag for part in preset.flags for flag in part.compile_flags):
        if not flag.startswith("-"):
            raise InputError(f"{path}: '{flag}' is not a flag; write each as --name or --name=value")
    return replace(preset, name=name)


def target_files(corpus: Corpus | None = None) -> dict[str, Path]:
    return _files("target", corpus)


def preset_files(corpus: Corpus | None = None) -> dict[str, Path]:
    return _files("preset", corpus)


def ignored_files(corpus: Corpus, target: str | None, presets: Sequence[str] = ()) -> list[str]:
    """Returns a warning for each of these names under which a built-in file hides a different file of the corpus."""
    warnings = []
    for kind, names in (("target", [target]), ("preset", presets)):
        built_in = _files(kind, None)
        for name, path in toml_files_by_name(_folder(kind, corpus)).items():
            is_hidden = read_text(built_in[name]) != read_text(path) if name in built_in else name == NO_PRESET
            if name in names and is_hidden:
                warnings.append(f"{path}: ignored, since --{kind} {name} is built in; rename it, and give the new name")
    return warnings


def _find(kind: str, name: str, corpus: Corpus | None) -> Path:
    files = _files(kind, corpus)
    if name not in files:
        refuse_wrong_suffix(_folder(kind, corpus), name)
        raise InputError(f"unknown {kind} '{name}'{suggestion(name, files)} ({kind}s: {', '.join(sorted(files))})")
    if not re.fullmatch(r"\w[\w.+-]*" if kind == "preset" else r"[\w.+-]+", name, re.ASCII):
        raise InputError(f"{files[name]}: a {kind}'s name may hold only letters, digits and . _ + -")
    return files[name]


def _files(kind: str, corpus: Corpus | None) -> dict[str, Path]:
    return (toml_files_by_name(_folder(kind, corpus)) if corpus else {}) | toml_files_by_name(_folder(kind, None))


def _folder(kind: str, corpus: Corpus | None) -> Path:
    runners = (corpus or builtin_corpus()).runners
    return runners / "presets" if kind == "preset" else runners


def config_of(setup: Setup, corpus: Corpus, devices: Sequence[str] = (), emulate: bool = False) -> Config:
    """The configuration of an earlier run, on that run's devices unless others are given.

    The results may be someone else's, so a configuration that can choose a program or a file is refused.
    """
    target = Path(setup.config_file) if setup.config_file else setup.target
    emulate = emulate or (setup.emulated and not devices)
    devices = devices or ([] if emulate else [*filter(None, setup.device.split(","))])
    config = make_config(target, None, setup.extra_flags, corpus, setup.frontend, devices, setup.guard)
    config = with_preset(replace(config, arch=setup.arch or config.arch), setup.preset, corpus)
    if setting := next(_unsafe_settings(config), None):
        raise InputError(
            f"the results are of a run with {shlex.quote(setting)}, which can choose a program or a file; "
            f"if you trust it, name the configuration yourself: {_options_for(setup)}"
        )
    return on_emulator(config) if emulate else config


def _unsafe_settings(config: Config) -> Iterator[str]:
    """Yields the settings that can choose a program or a file, except those that come from built-in files."""
    target, trusted_flags = config.target, tuple[str, ...]()
    if not _OUR_WORKERS.fullmatch(target.worker_module):
        yield f"the worker {target.worker}"
    if not target.config_file and target.name in target_files():
        preset = config.preset if config.key.preset in preset_files() else None
        trusted_flags = replace(config, extra_flags=(), preset=preset).flags
    elif target.guard_environment:
        yield f"the variable {min(target.guard_environment)}"
    yield from (flag for flag in target.run_flags if not _PLAIN_RUN_FLAG.fullmatch(flag))
    yield from (flag for flag in config.flags if not _is_plain(flag) and flag not in trusted_flags)


def _is_plain(flag: str) -> bool:
    if not (match := _PLAIN_COMPILE_FLAG.fullmatch(flag)):
        return False
    is_switch = flag.partition("=")[2] in ("", "true", "false")
    words = set(match["name"].split("-"))
    return not words & ({"path", "plugin", "with", "from", "dump"} if is_switch else _WORDS_FOR_FILES)


def _options_for(setup: Setup) -> str:
    target = {"--config": setup.config_file} if setup.config_file else {"--target": setup.target}
    options = target | {"--arch": setup.arch, "--preset": setup.preset, "--frontend": setup.frontend}
    words = [f"{flag}={value}" for flag, value in options.items() if value]
    words += [f"--compile-flag={flag}" for flag in setup.extra_flags]
    return shlex.join([*words, "--emulate"] if setup.emulated else words)


def default_arch(target: Target) -> str:
    """The target's default arch or, if this CPU can't execute that, the first fallback arch that the CPU can."""
    archs = (target.default_arch, *target.fallback_archs)
    return next((arch for arch in archs if not _missing_feature(target, arch)), target.default_arch)


def by_instruction_set(config: ConfigKey) -> ConfigKey:
    """`host` means another CPU on each machine, so the record has the instruction set in its place."""
    return replace(config, arch=host_cpu().isa) if config.arch == HOST_ARCH else config


def recorded_as(setup: Setup) -> ConfigKey:
    """Like `by_instruction_set`, for a run that may have been made on another machine."""
    if setup.arch != HOST_ARCH:
        return setup.key
    if not setup.host_isa and setup.host_cpu != host_cpu().name:
        raise InputError(
            f"the results of '{setup.name}' do not say which instruction set their CPU ({setup.host_cpu}) has; "
            "record them on that machine, or run again"
        )
    return replace(setup.key, arch=setup.host_isa or host_cpu().isa)


def archs_for_device(target: Target, device_arch: str) -> list[str]:
    """The archs to offer the compiler for a device, best first."""
    older = [arch for arch in target.fallback_archs if arch != device_arch and _runs_on(target, arch, device_arch)]
    return [device_arch, *sorted(older, key=_number, reverse=True)]


def arch_mismatch(config: Config, device_arch: str) -> str | None:
    """Why the device can't execute the configuration's code, if it can't. Without an arch, the driver decides."""
    if feature := _missing_feature(config.target, config.arch):
        return f"the CPU here lacks {feature}, which code for {config.arch} needs"
    comparable = config.arch and _NUMBERED.fullmatch(config.isa) and _NUMBERED.fullmatch(device_arch)
    if comparable and not _runs_on(config.target, config.isa, device_arch):
        return f"the one here is {device_arch}, which can't execute code for {config.arch}"
    return None


def _missing_feature(target: Target, arch: str) -> str | None:
    feature = target.cpu_features.get(arch)
    return None if feature in host_cpu().identity.split() else feature


def _runs_on(target: Target, arch: str, device_arch: str) -> bool:
    return arch == device_arch or (bool(target.fallback_archs) and _number(arch) <= _number(device_arch))


def _number(arch: str) -> int:
    return int(found[0]) if (found := re.search(r"\d+", arch)) else 0
