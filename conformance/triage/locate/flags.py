"""Finds the flags that a failure needs, and the passes that it needs of a pipeline in a flag."""

import re
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from conformance.model.flags import with_values
from conformance.model.target import Config
from conformance.triage.locate.search import needed

_OPTIONS = r"\{(?:[^{}]|\{[^{}]*\})*\}"
# A pass, with its options. A name that a bracket follows is the op that a nested pipeline runs on.
_PASS = re.compile(rf"(?<![\w.-])[\w.-]++(?:\s*{_OPTIONS})?(?!\s*\()")
_LEFTOVER = re.compile(rf"(?P<options>{_OPTIONS})|[\w.-]+\s*\(\s*\)|(?:^|(?<=[(,]))\s*,|,\s*(?=\)|$)")
_LOWERS_PRECISION = re.compile(
    r"demote-|numeric-precision-reduction|quantized-matmul-reassociation"
    r"|use-fast-min-max-ops|denormal-fp-math-f32=preserve-sign"
)
# Its two flags stay or go together. Without the type, the same ops would be demoted to another, and be wrong otherwise.
_DEMOTION = "demote-contraction-inputs-"
_TURNED_OFF = re.compile(r"[\w-]+=(false|0|none)", re.I)
_CHOOSES_DEVICE = re.compile(r"--?iree-(hal-(local-)?target-|(rocm|hip|cuda|vulkan)-target(=|$))")


def lowers_precision(flag_or_pass: str) -> bool:
    """Whether that is its purpose."""
    return bool(_LOWERS_PRECISION.search(flag_or_pass)) and not _TURNED_OFF.fullmatch(flag_or_pass)


def without(config: Config, is_unwanted: Callable[[str], bool]) -> Config:
    """The target's own flags are dropped too."""

    def others(flags: Iterable[str]) -> tuple[str, ...]:
        return _words(flag for flag in with_values(flags) if not is_unwanted("=".join(flag)))

    if others(config.flags) == config.flags:
        return config
    target = replace(config.target, compile_flags=others(config.target.compile_flags or ()))
    return replace(config, target=target, preset=None, extra_flags=others(config.added_flags))


def needed_flags(config: Config, fails: Callable[[Config], bool]) -> tuple[str, ...]:
    """Of the flags of the preset and the command line, and any of the target's own that lower precision."""
    own = [flag for flag in with_values(config.flags) if lowers_precision("=".join(flag))]
    added = with_values(config.added_flags)
    fixed = [flag for flag in added if _CHOOSES_DEVICE.match(flag[0])]
    flags = [flag for flag in own if flag not in added] + [flag for flag in added if flag not in fixed]
    if not flags:
        return ()
    if demotion := [flag for flag in flags if _DEMOTION in flag[0]]:
        flags = [[*_words(demotion)], *(flag for flag in flags if flag not in demotion)]
    plain = without(replace(config, preset=None, extra_flags=()), lowers_precision)

    def with_only(chosen: Sequence[Sequence[str]]) -> Config:
        return replace(plain, extra_flags=_words([*fixed, *chosen]))

    kept = needed(flags, lambda chosen: fails(with_only(chosen)))

    def fails_with(position: int) -> Callable[[str], bool]:
        name = kept[position][0].partition("=")[0]
        return lambda pipeline: fails(with_only([*kept[:position], [f"{name}={pipeline}"], *kept[position + 1 :]]))

    for position, flag in enumerate(kept):
        name, _, pipeline = "=".join(flag).partition("=")
        if name.endswith("pass-pipeline"):
            kept[position] = [f"{name}={needed_passes(pipeline, fails_with(position))}"]
    return _words(kept)


def needed_passes(pipeline: str, fails: Callable[[str], bool]) -> str:
    """The textual pipeline with only the passes that the failure needs."""
    passes = list(_PASS.finditer(pipeline))

    def with_only(chosen: Sequence[re.Match[str]]) -> str:
        starts = {found.start() for found in chosen}
        return _tidied(_PASS.sub(lambda found: found[0] if found.start() in starts else "", pipeline))

    kept = needed(passes, lambda chosen: bool(chosen) and fails(with_only(chosen)))
    return pipeline if len(kept) == len(passes) else with_only(kept)


def _tidied(pipeline: str) -> str:
    """Without the commas and the empty nests that dropped passes leave."""
    tidier = _LEFTOVER.sub(lambda found: found["options"] or "", pipeline)
    return pipeline if tidier == pipeline else _tidied(tidier)


def _words(flags: Iterable[Sequence[str]]) -> tuple[str, ...]:
    return tuple(word for flag in flags for word in flag)
