"""Orders the recorded configurations of a target by how near they are to a given one."""

import contextlib
import re
from collections.abc import Iterable

from conformance.corpus.layout import Corpus
from conformance.model.cards import isa_of
from conformance.model.cpus import level_of
from conformance.model.errors import InputError
from conformance.model.flags import OPT_LEVEL, overridden, value_of
from conformance.model.target import ConfigKey
from conformance.targets.presets import load_preset

_NUMBERED = re.compile(r"(gfx|sm_|x86-64-v)([0-9a-f]+)")


def nearest_first(config: ConfigKey, recorded: Iterable[ConfigKey], corpus: Corpus) -> list[ConfigKey]:
    """`config` itself comes first, if it is among them."""
    isa, flags = _isa(config), _added_flags(config, corpus)
    family, number = _place(isa)

    def distance(other: ConfigKey) -> tuple[object, ...]:
        """From the difference that matters most to the one that matters least."""
        other_flags = _added_flags(other, corpus)
        other_family, other_number = _place(_isa(other))
        return (
            other.frontend != config.frontend,
            _isa(other) != isa,
            other_family != family,
            abs(_level(other_flags) - _level(flags)),
            len(set(other_flags) ^ set(flags)),
            other.preset != config.preset,
            other.flags != config.flags,
            abs(other_number - number),
            other.arch != config.arch,
            other.arch != _isa(other),  # an arch before one of its cards
            other.guard != config.guard,
            other.emulated != config.emulated,
            other,
        )

    return sorted((other for other in recorded if other.target == config.target), key=distance)


def _isa(config: ConfigKey) -> str:
    return level_of(isa_of(config.arch))


def _place(isa: str) -> tuple[tuple[str, int], int]:
    """A family and a number within it. The count of digits tells CDNA (gfx9xx) from RDNA (gfx1xxx)."""
    found = _NUMBERED.fullmatch(isa)
    return ((found[1], len(found[2])), int(found[2], 16)) if found else (("", 0), 0)


def _added_flags(config: ConfigKey, corpus: Corpus) -> tuple[str, ...]:
    """The preset's flags and the user's. A recorded preset may have been deleted since, or be absent from a pack."""
    if config.preset:
        with contextlib.suppress(InputError):
            preset = load_preset(config.preset, corpus)
            return overridden(preset.flags_for(config.target, config.arch, isa_of(config.arch)), config.flags)
    return config.flags


def _level(flags: tuple[str, ...]) -> int:
    """IREE's default is O0."""
    return {"O1": 1, "O2": 2, "O3": 3}.get(value_of(flags, OPT_LEVEL) or "", 0)
