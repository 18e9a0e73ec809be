"""The names that iree-compile takes for a GPU in place of its arch. With a card's name it also tunes for the chip."""

import re

_NAMES = {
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
CARDS = {card: arch for arch, names in _NAMES.items() for card in names.split()}


def isa_of(arch: str) -> str:
    """gfx942 for mi300x. Any name that is not a card's is returned as it is."""
    return CARDS.get(arch.lower(), arch)


def emulated_driver(isa: str) -> str | None:
    """The IREE driver that the emulator stands behind for that arch."""
    return "hip" if re.fullmatch(r"gfx\w+", isa) else "cuda" if re.fullmatch(r"sm_\d+", isa) else None
