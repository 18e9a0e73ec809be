"""Splits a file or a log into the commands of benchmark drivers, and parses them with the drivers' own defaults.

An option that is in no table here is refused, since it may change the result.
"""

import argparse
import contextlib
import enum
import functools
import itertools
import re
import shlex
import unicodedata
from collections.abc import Sequence
from typing import Any, NoReturn

from conformance.model.errors import InputError, suggestion
from conformance.model.tensor import MOST_ELEMENTS, DType
from conformance.sources.importing.files import as_typed


class Driver(enum.Enum):
    MIOPEN = "MIOpenDriver"
    BOO = "iree-boo-driver"
    FUSILLI = "fusilli_benchmark_driver"


_DRIVERS = {driver.value: driver for driver in Driver} | {"driver.py": Driver.BOO}
_DRIVER_NAME = re.compile(rf"""({"|".join(map(re.escape, _DRIVERS))})(\.exe)?["']?(?=\s|$)""")
_COMMENT = re.compile(r"(^|\s)(#|//).*")  # not shlex's rule, since `-#` is an option of MIOpen's
# A line that Fusilli's runner skips, or a line of MIOpen's log that holds no command.
_SKIPPED = re.compile(r"\[SKIP\]|MIOpen(\(\w+\))?:(?!.*MIOpenDriver)")
_PROMPT = re.compile(r"^(\$|>>>)\s")
_REDIRECTION = re.compile(r"[\d&]?>|\|(?!\|)")
_LAYOUTS = ("NCH", "NHC", "NCHW", "NHWC", "NCDHW", "NDHWC")
_TYPES = (DType.F32, DType.F16, DType.BF16)

OptionTable = dict[str, dict[str, Any]]  # an option's spellings, and the keywords for `add_argument`


def lines_of(text: str) -> dict[int, str]:
    """Returns each command by the number of the line on which it starts. A backslash continues a line."""
    lines, start, parts = {}, 0, []
    for number, whole in enumerate([*as_typed(text).split("\n"), ""], 1):
        part = _COMMENT.sub("", whole).strip()
        start = start or number
        parts.append(part.removesuffix("\\").strip())
        if not part.endswith("\\"):
            if (joined := " ".join(filter(None, parts))) and not _SKIPPED.match(joined):
                lines[start] = joined
            start, parts = 0, []
    return lines


def command_in(line: str) -> tuple[Driver | None, list[str]]:
    """Returns the driver that the line names, if any, and the words from there up to a redirection or a pipe."""
    named = _DRIVER_NAME.search(line)
    rest = line[named.end() :] if named else _PROMPT.sub("", line)
    if strange := re.search(r"[^\0-\x7f]", rest):
        name = unicodedata.name(strange[0], "character").lower()
        raise InputError(f"has {strange[0]!r} ({name}), which is not ASCII; type it again")
    try:
        words = shlex.split(rest)
    except ValueError as error:
        raise InputError(str(error).lower()) from None
    words = [*itertools.takewhile(lambda word: not _REDIRECTION.match(word), words)]
    return _DRIVERS[named[1]] if named else None, words


def _whole_number(least: int, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text) or not least <= int(text) <= MOST_ELEMENTS:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {MOST_ELEMENTS:,}")
    return int(text)


def _shape(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[0-9]+(x[0-9]+){0,7}", text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a shape such as 8x64x32")
    return tuple(_whole_number(1, size) for size in text.split("x"))


def _epsilon(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?", text) or not 0 < float(text) <= 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number above 0 and at most 1")
    return float(text)


def _size(default: int | None = None, least: int = 1) -> dict[str, Any]:
    """Without a default, the option is required."""
    return {"type": functools.partial(_whole_number, least), "default": default, "required": default is None}


def _choice(*choices: Any, default: Any = ...) -> dict[str, Any]:
    """The first choice is the default unless `default` is given. A single choice marks a feature that must be off."""

    def parse(text: str) -> Any:
        for choice in choices:
            with contextlib.suppress(ValueError):  # a float may be written in many ways, such as `0.` or `0e0`
                if text.lower() == str(choice).lower() or (isinstance(choice, float) and float(text) == choice):
                    return choice
        raise argparse.ArgumentTypeError(f"'{text}' is not supported, only {', '.join(map(str, choices))}")

    return {"type": parse, "default": choices[0] if default is ... else default}


_SWITCH = {"action": "store_true"}
_OFF_OR_ON = _choice(0, 1)
_LAYOUT = _choice(*_LAYOUTS, default=None)
_EPSILON = {"type": _epsilon, "default": 1e-5}


def _ignored(*spellings: str) -> OptionTable:
    return {each: {"dest": "ignored"} for each in spellings}


# These choose how a driver times, verifies or reports, and may come before the command too.
_ANYWHERE: OptionTable = {
    **_ignored("--iter -i", "--device", "--backend", "--csv", "--gpu-id", "--cache-dir", "--numerics-reference-dtype"),
    **_ignored(*(f"--numerics-{x}" for x in ("min-samples", "mean-atol", "mean-rtol", "stddev-atol", "stddev-rtol"))),
    **dict.fromkeys(("--dump", "--verbose", "--no-verbose", "--verify-numerics", "--numerics-verbose"), _SWITCH),
    "--skip-structured-tests": _SWITCH,
}
_TIMING = _ignored("--time -t", "--verify -V", "--wall -w")
_UNSCALED = {"--alpha -A": _choice(1.0), "--beta -B": _choice(0.0)}

BEFORE_COMMAND: OptionTable = {**_ANYWHERE, **_TIMING, **_ignored("-D"), "-d": _SWITCH}

CONV: OptionTable = {
    "--batchsize -n": _size(100),
    "--in_channels -c": _size(3),
    "--out_channels -k": _size(32),
    "--group_count -g": _size(1),
    **{
        f"--{name}_{axis} -{letter}": _size(default, least=min(default, 1))
        for name, letters, default in (
            ("in", "!HW", 32),
            ("fil", "@yx", 3),
            ("conv_stride", "#uv", 1),
            ("dilation", "^lj", 1),
            ("pad", "$pq", 0),
            ("trans_output_pad", "%YX", 0),
        )
        for axis, letter in zip("dhw", letters, strict=True)
    },
    "--spatial_dim -_": _choice(1, 2, 3, default=None),
    **dict.fromkeys(("--in_layout -I", "--fil_layout -f", "--out_layout -O"), _LAYOUT),
    "--forw -F": _choice(*range(11), default=None),
    "--mode -m": _choice("conv", "trans"),
    "--bias -b": _OFF_OR_ON,
    "--pad_mode -z": _choice("default"),
    "--pad_val -r": _choice(0),
    "--tensor_vect -Z": _choice(0),
    "--vector_length -L": _choice(1),
    **dict.fromkeys(("--in_cast_type -U", "--wei_cast_type -R", "--out_cast_type -T"), _choice(-1)),
    **_ignored("--search -s", "--solution -S", "--printconv -P", "--dump_output -o", "--gpualloc -G"),
    **_ignored("--verification_cache -C"),
    **_TIMING,
}
GEMM: OptionTable = {
    **dict.fromkeys(("--a_h -m", "--a_w -k", "--b_w -n"), _size(256)),
    **dict.fromkeys(("--transA -u", "--transB -v", "--isColMajor -C"), _OFF_OR_ON),
    "--batch_count -b": _size(1),
    "--forw -F": _choice(1, 0, 2, 3),
    **_UNSCALED,
    **_TIMING,
}
_NORM: OptionTable = {"--input -X": {"type": _shape, "default": (100, 3, 32, 32)}, "--eps -e": _EPSILON}
LAYER_NORM: OptionTable = {
    **_NORM,
    "--normalized_dim -o": _size(3, least=0),
    "--mode -m": _OFF_OR_ON,
    "--forw -F": _choice(1, 0, 2, 4, 8, 14),
    **_ignored("--use-aten"),  # chooses between two ways to the same gradients
    **_TIMING,
}
RMS_NORM: OptionTable = {**_NORM, "--mode -m": _choice(5, 6), "--forw -F": _choice(0, 1, 2), **_TIMING}
BATCH_NORM: OptionTable = {
    **dict.fromkeys(("--batchsize -n", "--in_h -H", "--in_w -W"), _size(32)),
    "--in_channels -c": _size(3),
    "--in_d -D": _size(0, least=0),
    "--layout -L": _LAYOUT,
    "--forw -F": _choice(0, 1, 2),
    **dict.fromkeys(("--back -b", "--mode -m", "--save -s", "--run -r"), _OFF_OR_ON),
    **_UNSCALED,
    **_ignored("--printconv -P"),
    **_TIMING,
}

_TYPE = {**_choice(*_TYPES), "required": True}
FUSILLI_CONV: OptionTable = {
    **{spellings: keywords for spellings, keywords in CONV.items() if spellings not in ("--forw -F", "--mode -m")},
    "--mode -F": {**_choice(1, 2, 4), "dest": "forw"},
    **dict.fromkeys(("--bias -b", "--fp16", "--bf16"), _SWITCH),
}
FUSILLI_MATMUL: OptionTable = {
    **dict.fromkeys(("--m -M", "--n -N", "--k -K"), _size()),
    "--b -B": _size(1),
    **dict.fromkeys(("--a_type", "--b_type", "--out_type"), _TYPE),
    "--bias_type": _choice(*_TYPES, default=None),
    **dict.fromkeys(("--transA", "--transB", "--bias"), _SWITCH),
}
FUSILLI_LAYER_NORM: OptionTable = {
    **_NORM,
    "--type -t": _TYPE,
    "--forw -F": _choice(1),
    "--layout -l": _choice("NC", *_LAYOUTS, default=None),
    "--elementwise_affine": _SWITCH,
}
FUSILLI_ATTENTION: OptionTable = {
    **dict.fromkeys(("--batch -B", "--heads_q", "--heads_kv", "--seq_q", "--seq_kv", "--head_dim -d"), _size()),
    "--type -t": _TYPE,
    "--scale -s": {"type": float},
    "--dropout -p": _choice(0.0),
    **dict.fromkeys(("--mask", "--causal", "--gqa"), _SWITCH),
}


class _OptionParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message.removeprefix("argument "))


def parse(table: OptionTable, words: Sequence[str]) -> argparse.Namespace:
    table = {**_ANYWHERE, **table}
    known = [spelling for spellings in table for spelling in spellings.split()]
    for word in words:  # argparse would read `-in_layout` as `-i n_layout`
        option = re.match(r"-[^-.\d](?=\d+$)|-[^.\d][^=]*", word)
        if option and option[0] not in known:
            hint = suggestion(option[0], (each for each in known if each.startswith("--"))) * (len(option[0]) > 2)
            raise InputError(f"{option[0]} is not a known option, and may change the result{hint}")
    parser = _OptionParser(add_help=False, allow_abbrev=False)
    for spellings, keywords in table.items():
        parser.add_argument(*spellings.split(), **keywords)
    return parser.parse_args(words)
