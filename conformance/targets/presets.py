"""Named sets of compile flags, each a file in `runners/presets/`."""

import re
from pathlib import Path

from msgspec.structs import replace

from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.toml_file import read_toml, refuse_wrong_suffix, toml_files_by_name
from conformance.model.errors import InputError, suggestion
from conformance.model.target import NO_PRESET, Config, Preset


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
