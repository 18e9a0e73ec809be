"""From a target's name and the user's choices to a configuration."""

import re
from collections.abc import Sequence
from pathlib import Path

import msgspec

from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.engine.suite_config import read_suite_config
from conformance.engine.toml_file import read_toml
from conformance.model.errors import InputError, suggestion
from conformance.model.report import Setup
from conformance.model.target import Config, Target

DEFAULT_TARGET = "llvm-cpu"


def target_files(corpus: Corpus | None = None) -> dict[str, Path]:
    """A corpus's own targets add to the built-in ones, and replace those of the same name."""
    folders = [builtin_corpus().runners, *([corpus.runners] if corpus else [])]
    return {path.stem: path for folder in folders for path in sorted(folder.glob("[!.]*.toml"))}


def load_target(name: str, corpus: Corpus | None = None) -> Target:
    files = target_files(corpus)
    if name not in files:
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
    return Config(
        loaded, (arch or loaded.default_arch).partition(":")[0], first, tuple(flags), frontend, tuple(more), guard
    )


def named_devices(target: Target, names: Sequence[str]) -> list[str]:
    """What --device means: each device once, and the target's own if there is none."""
    prefix = target.device_prefix or f"{target.device.partition(':')[0]}://"
    return [*dict.fromkeys(f"{prefix}{int(name)}" if name.isdecimal() else name for name in names)] or [target.device]


def config_of(setup: Setup, corpus: Corpus, devices: Sequence[str] = ()) -> Config:
    """That of an earlier run, on its devices unless others are given."""
    target = Path(setup.config_file) if setup.config_file else setup.target
    devices = devices or [*filter(None, setup.device.split(","))]
    config = make_config(target, None, setup.extra_flags, corpus, setup.frontend, devices, setup.guard)
    return msgspec.structs.replace(config, arch=setup.arch or config.arch)
