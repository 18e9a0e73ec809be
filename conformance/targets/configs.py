"""From a target's name and the user's choices to a configuration."""

import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from conformance.corpus.files import read_text
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.toml_file import read_toml, refuse_wrong_suffix, toml_files_by_name
from conformance.iree.kernel_ir import DUMP_FLAGS
from conformance.model.errors import InputError, suggestion
from conformance.model.result import Setup
from conformance.model.target import DEFAULT_TARGET, NO_PRESET, Config, Preset, Target
from conformance.targets.archs import default_arch
from conformance.targets.suite_config import read_suite_config


def target_files(corpus: Corpus | None = None) -> dict[str, Path]:
    """A corpus adds to the built-in targets and replaces none: a target can choose programs, such as the linker."""
    return (toml_files_by_name(corpus.runners) if corpus else {}) | toml_files_by_name(builtin_corpus().runners)


def ignored_files(corpus: Corpus, target: str | None, presets: Sequence[str] = ()) -> list[str]:
    """A warning for each file of the corpus that has one of these names, where a different built-in file has it too."""
    warnings = []
    for flag, folder, names, used in (
        ("--target", corpus.runners, [target], target_files()),
        ("--preset", corpus.runners / "presets", presets, preset_files()),
    ):
        for name, path in toml_files_by_name(folder).items():
            is_taken = read_text(used[name]) != read_text(path) if name in used else name == NO_PRESET
            if name in names and is_taken:
                warnings.append(f"{path}: ignored, since {flag} {name} is built in; rename it, and give the new name")
    return warnings


def load_target(name: str, corpus: Corpus | None = None) -> Target:
    files = target_files(corpus)
    if name not in files:
        refuse_wrong_suffix((corpus or builtin_corpus()).runners, name)
        raise InputError(f"unknown target '{name}'{suggestion(name, files)} (targets: {', '.join(sorted(files))})")
    if not re.fullmatch(r"[\w.+-]+", name, re.ASCII):
        raise InputError(f"{files[name]}: a target's name may hold only letters, digits and . _ + -")
    return msgspec.structs.replace(read_toml(files[name], Target), name=name)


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
    """A path is a target config of iree-test-suites.

    An arch that the target does not list is left for the compiler to judge, since a newer one knows more.
    """
    loaded = read_suite_config(target) if isinstance(target, Path) else load_target(target, corpus)
    if arch and not any("{arch}" in flag for flag in loaded.compile_flags or ()):
        raise InputError(f"the target {target} takes no --arch")
    if flags and loaded.compile_flags is None:
        raise InputError(f"the target {target} has no compile step, so it takes no --compile-flag")
    if frontend and loaded.compile_flags is None:
        raise InputError(f"the target {target} has no compile step, so it takes no --frontend")
    first, *more = named_devices(loaded, devices)
    # rocminfo and PyTorch print gfx942:sramecc+:xnack-, which IREE rejects.
    arch = (arch or default_arch(loaded)).partition(":")[0]
    config = with_preset(Config(loaded, arch, first, tuple(flags), frontend, tuple(more), guard), preset, corpus)
    return on_emulator(config) if emulate else config


def on_emulator(config: Config) -> Config:
    name = config.target.name
    driver = config.target.driver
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
    if taken := next(
        (flag for flag in config.flags if flag.startswith(("--iree-hal-dump-executable-files", *DUMP_FLAGS))), None
    ):
        raise InputError(f"--emulate reads the compiler's dumps itself, so it does not go with {taken}; see --keep")
    target = msgspec.structs.replace(config.target, device=driver)  # a config file may name a GPU, as in hip://1
    return msgspec.structs.replace(config, target=target, device=driver, emulated=True)


def named_devices(target: Target, names: Sequence[str]) -> list[str]:
    """What --device means: each device once, and the target's own if there is none."""
    prefix = target.device_prefix or f"{target.driver}://"
    return [*dict.fromkeys(f"{prefix}{int(name)}" if name.isdecimal() else name for name in names)] or [target.device]


def config_of(setup: Setup, corpus: Corpus, devices: Sequence[str] = (), emulate: bool = False) -> Config:
    """That of an earlier run, on its devices unless others are given.

    Results may be someone else's, so a configuration that can choose a program is refused.
    """
    target = Path(setup.config_file) if setup.config_file else setup.target
    emulate = emulate or (setup.emulated and not devices)
    devices = devices or ([] if emulate else [*filter(None, setup.device.split(","))])
    config = make_config(target, None, setup.extra_flags, corpus, setup.frontend, devices, setup.guard)
    config = with_preset(msgspec.structs.replace(config, arch=setup.arch or config.arch), setup.preset, corpus)
    if setting := next(what_reaches_outside(config, _built_in_part(config)), None):
        raise InputError(
            f"the results are of a run with {shlex.quote(setting)}, which can choose a program or a file; "
            f"if you trust it, name the configuration yourself: {_options_for(setup)}"
        )
    return on_emulator(config) if emulate else config


def _built_in_part(config: Config) -> Config | None:
    if config.target.config_file or config.target.name not in target_files():
        return None
    preset = config.preset if config.key.preset in preset_files() else None
    return msgspec.structs.replace(config, extra_flags=(), preset=preset)


def _options_for(setup: Setup) -> str:
    target = {"--config": setup.config_file} if setup.config_file else {"--target": setup.target}
    options = target | {"--arch": setup.arch, "--preset": setup.preset, "--frontend": setup.frontend}
    words = [f"{flag}={value}" for flag, value in options.items() if value]
    return shlex.join(
        [*words, *(f"--compile-flag={flag}" for flag in setup.extra_flags), *["--emulate"] * setup.emulated]
    )


# JOINED presets.py
# Named sets of compile flags, each a file in `runners/presets/`.


def preset_files(corpus: Corpus | None = None) -> dict[str, Path]:
    """A corpus adds to the built-in presets and replaces none, so that `boo` in a report always means BOO's flags."""
    corpora = [*([corpus] if corpus else []), builtin_corpus()]
    return {name: path for each in corpora for name, path in toml_files_by_name(each.runners / "presets").items()}


def load_preset(name: str, corpus: Corpus | None = None) -> Preset:
    files = preset_files(corpus)
    if name not in files:
        refuse_wrong_suffix((corpus or builtin_corpus()).runners / "presets", name)
        raise InputError(f"unknown preset '{name}'{suggestion(name, files)} (presets: {', '.join(sorted(files))})")
    if not re.fullmatch(r"\w[\w.+-]*", name, re.ASCII):
        raise InputError(f"{files[name]}: a preset's name may hold only letters, digits and . _ + -")
    if name == "emulated":
        raise InputError(f"{files[name]}: in a configuration's name that word means --emulate; rename the preset")
    preset = read_toml(files[name], Preset)
    for flag in (flag for part in preset.flags for flag in part.compile_flags):
        if not flag.startswith("-"):
            raise InputError(f"{files[name]}: '{flag}' is not a flag; write each as --name or --name=value")
    return replace(preset, name=name)


def with_preset(config: Config, name: str | None, corpus: Corpus | None = None) -> Config:
    """Call it once the arch is final, since a preset may be meant for some archs only."""
    if not name or name == NO_PRESET:
        return config
    if not config.compiles:
        raise InputError(f"the target {config.target.name} has no compile step, so it takes no --preset")
    preset = load_preset(name, corpus)
    if not (chosen := replace(config, preset=preset)).preset_parts:
        raise InputError(
            f"the preset {name} has no flags for {config.target.name} {config.arch}".rstrip()
            + f"; it is for {_meant_for(preset)} ({preset_files(corpus)[name]})"
        )
    return chosen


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


# JOINED vetting.py
# Tells whether a configuration can choose a program to run, or a file to read or write.
#
# It matters where a file of results names the configuration, and the command line does not.

_OUR_WORKERS = re.compile(r"conformance\.devices\.(bindings|pytorch\.(eager|inductor))")
# One of IREE's or MLIR's own options, whose value is no path, no command line and no pass with options.
_PLAIN_COMPILE_FLAG = re.compile(r"--(?P<name>(iree|mlir)-[a-z0-9-]+)(=[\w,.:+()\[\]-]*)?", re.ASCII)
_PLAIN_RUN_FLAG = re.compile(r"--(device_allocator|(task|hip|cuda|vulkan)_(?!\w*path)\w+)(=[\w,.:=;*-]*)?", re.ASCII)
# A bare word is a program on PATH, or a file in the current folder, to an option with one of these in its name.
_WORDS_FOR_FILES = frozenset(
    """bitcode configuration dir directory dump file filename files from lib library link linker load manifest
    module object output params path paths plugin ptxas reproducer spec substitute tool with""".split()
)


def what_reaches_outside(config: Config, ours: Config | None) -> Iterator[str]:
    """Each setting of `config` that may, unless it is also one of `ours`, which has only built-in files."""
    target = config.target
    if not _OUR_WORKERS.fullmatch(target.worker_module):
        yield f"the worker {target.worker}"
    if target.guard_environment and not (ours and ours.target.guard_environment == target.guard_environment):
        yield f"the variable {min(target.guard_environment)}"
    yield from (flag for flag in target.run_flags if not _PLAIN_RUN_FLAG.fullmatch(flag))
    yield from (flag for flag in config.flags if not _is_plain(flag) and not (ours and flag in ours.flags))


def _is_plain(flag: str) -> bool:
    match = _PLAIN_COMPILE_FLAG.fullmatch(flag)
    if match is None:
        return False
    is_switch = flag.partition("=")[2] in ("", "true", "false")
    words = set(match["name"].split("-"))
    return not words & ({"path", "plugin", "with", "from", "dump"} if is_switch else _WORDS_FOR_FILES)
