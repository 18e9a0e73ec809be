"""Reads from the compiler's printed IR how each dispatch is configured, and which codegen choices were made for it.

The compiler is asked to print each executable after it is configured, and each function while its launches are still
in order. In a batch, IREE keeps only one of several equal executables, so only the launches show which function a
dispatch belongs to.

A codegen choice is a pipeline, a lowering configuration or an intrinsic, named by a line of text such as `matmul by
Mmt4dTilingExpert`. The name should tell which of the compiler's code was reached, so a tile size counts only as 0, 1,
`p` for another power of two, or `n`. A GPU configuration is also named by its kind: which fields it has, how its
operands reach shared memory, and roughly how many MMA tiles a subgroup holds.
"""

import collections
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from conformance.model.dispatch import Dispatch, without_number

PRINT_FLAG = "--mlir-print-ir-before=iree-stream-schedule-execution,iree-hal-translate-target-executable-variants"

_PRINTED = re.compile(
    r"^// -----// IR Dump Before (?:ScheduleExecution|TranslateTargetExecutableVariants).*\n"
    r'((?:util|func|hal|")\S* .*\n(?:(?:[ ^].*)?\n)*+(?:\}.*\n)?)\n?',
    re.M,
)
_FUNCTION = re.compile(r'^util\.func \w+ @"?([^"(]+)"?\(.*\n((?:[ ^].*\n)*+)', re.M)
_LAUNCH = re.compile(r'stream\.async\.dispatch .*?::@"?([^"\[(,}]+)')
_KERNEL = re.compile(r'^( *)func\.func @"?([^"(]+)"?\((.*)\n((?:\1[ ^].*\n)*+)', re.M)
_TRANSLATION = re.compile(r"translation_info = #iree_codegen\.translation_info<")
_CONFIG = re.compile(r"lowering_config = #\w+\.lowering_config<")
_PIPELINE = re.compile(r"(?:pipeline = )?(?:#\w+\.\w*pipeline<)?(?:LLVMGPU|CPU|SPIRV)?(\w*)>?,? ?(.*)")
_BRACKET = re.compile(r"->|[<>]")
_NAME = re.compile(r".*?(dispatch|_encoding)_(\d+)(.*)")
_CONSTANT_EVALUATION = "jit_eval"  # the prefix of the functions that the compiler builds for itself

_PIPELINE_AND_OPTIONS = re.compile(r"translation_info<pipeline = (?:#\w+\.\w*pipeline<)?(\w+)(.*)")
_OPTION = re.compile(r"\b(?:enable|use|no)_\w+(?! = false)\b")
_WHOLE_CONFIG = re.compile(r"lowering_config = #\w+\.lowering_config<((?:[^<>]|<[^<>]*>)*)>")
_TILES = re.compile(r"(\w+) = \[([\d, ]*)\]")
_GPU_CONFIG = re.compile(r"#iree_gpu\.lowering_config<\{(.*?)\}>")
_FIELD = re.compile(r"(?:^|, )(\w+) = ")
_PROMOTION = re.compile(r"#iree_gpu\.(use_\w+|promote_\w+|swizzle\w*)")
_INTRINSIC = re.compile(r'mma_layout<(?:intrinsic = )?(\w+)|ukernel(?:\.generic |_descriptor<)"(\w+)"')
_ELEMENT = re.compile(r"x(bf16|[fi]\d+(?:E\w+)?|complex)\b")


class Dispatches(NamedTuple):
    """The dispatches of a module. A symbol is a kernel's name in the module."""

    by_symbol: Mapping[str, Dispatch] = {}
    launches: Mapping[str, Sequence[str]] = {}  # the symbols that each function launches, in order
    codegen_choices: Mapping[str, frozenset[str]] = {}  # by symbol

    def of_module(self) -> dict[str, Dispatch]:
        return self._named([symbol for symbols in self.launches.values() for symbol in symbols], None)

    def of_function(self, function: str) -> dict[str, Dispatch]:
        """The dispatches of one function of a batch, named as they would be if the function were compiled alone."""
        others = {symbol for name, symbols in self.launches.items() if name != function for symbol in symbols}
        own = self._named(self.launches.get(function, ()), function)
        shared = {symbol for symbol in own if symbol in others or symbol.rpartition("_")[0] in others}
        return {symbol: replace(each, shared=symbol in shared) for symbol, each in own.items()}

    def _named(self, launches: Sequence[str], function: str | None) -> dict[str, Dispatch]:
        """IREE numbers the dispatches of each function in order, but numbers the encodings across the module."""
        named: dict[str, Dispatch] = {}
        counts = collections.Counter[str]()
        for launched in launches:
            if not (parts := _NAME.fullmatch(launched)):
                continue
            word, is_first = parts[1], launched not in named
            has_own_number = function is None or re.match(rf"{re.escape(function)}[$_]", launched)
            number = parts[2] if has_own_number else counts[word]
            counts[word] += is_first or word == "dispatch"
            for symbol in self._versions(launched) if is_first else ():
                name = f"{word}_{number}{parts[3]}{symbol.removeprefix(launched)}".replace("$", "_")
                named[symbol] = replace(self.by_symbol[symbol], name=name)
        return named

    def _versions(self, launched: str) -> list[str]:
        """IREE may specialize a kernel for ranges of sizes, and names the copies with a suffix."""
        found = [launched] if launched in self.by_symbol else []
        while (symbol := f"{launched}_{len(found) - 1}") in self.by_symbol:
            found.append(symbol)
        return found


def split_log(log: str) -> tuple[Dispatches, str]:
    """Separates what the compiler printed under PRINT_FLAG from the rest of its log."""
    printed = "".join(_PRINTED.findall(log))
    launches: dict[str, list[str]] = {}
    for name, body in _FUNCTION.findall(printed):
        if not name.startswith(_CONSTANT_EVALUATION):
            launches.setdefault(name.partition("$")[0], []).extend(_LAUNCH.findall(body))
    choices = {found[2]: frozenset(_choices(without_number(found[2]), found[0])) for found in _KERNEL.finditer(printed)}
    return Dispatches(configured(printed), launches, choices), _PRINTED.sub("", log)


def configured(ir: str) -> dict[str, Dispatch]:
    """The dispatches in IR that was printed without aliases, by symbol. Each is named after its symbol."""
    found = {}
    for _, symbol, head, body in _KERNEL.findall(ir):
        translation = next(_contents(_TRANSLATION, head), "")
        pipeline, rest = _PIPELINE.findall(translation)[0]
        configs = tuple(_contents(_CONFIG, body))
        found[symbol] = Dispatch(name=symbol, pipeline=pipeline, translation=rest, lowering_configs=configs)
    return found


def _contents(opening: re.Pattern[str], text: str) -> Iterator[str]:
    """The text between the angle brackets of each attribute that starts with `opening`."""
    for start in (match.end() for match in opening.finditer(text)):
        depth = 1
        for bracket in _BRACKET.finditer(text, start):
            depth += {"<": 1, ">": -1}.get(bracket[0], 0)
            if not depth:
                yield text[start : bracket.start()]
                break


def is_code_path(choice: str) -> bool:
    """True for a pipeline, an option, an intrinsic or a kind of configuration. False for a tiling or a dtype."""
    return ", tiled " not in choice and " on " not in choice


def _choices(summary: str, kernel: str) -> Iterator[str]:
    """`summary` is the end of the kernel's name, such as `matmul_8x8x8_f32`. `kernel` is its function."""
    kind = re.split(r"(?:^|_)(?:[\dD]|(?:bf|[fi])\d|complex)", summary)[0] or "copy"
    pipeline = _PIPELINE_AND_OPTIONS.search(kernel)
    prefix = f"{kind} by {pipeline[1] if pipeline else 'no pipeline'}"
    yield prefix
    yield from (f"{prefix} with {option}" for option in _OPTION.findall(pipeline[2] if pipeline else ""))
    yield from (f"{prefix} on {element}{' of dynamic size' * ('?x' in kernel)}" for element in _ELEMENT.findall(kernel))
    for config in _WHOLE_CONFIG.findall(kernel):
        tiles = " ".join(f"{level}={_size_classes(sizes)}" for level, sizes in _TILES.findall(config))
        yield f"{prefix}, tiled {tiles}"
    yield from (f"{prefix}, configured with {_kind_of(config)}" for config in _GPU_CONFIG.findall(kernel))
    yield from (f"{kind} with {''.join(found)}" for found in _INTRINSIC.findall(kernel))
    yield from (f"{prefix} with {name}" for name in ("split_reduction", "data_tiled_mma") if name in kernel)


def _kind_of(config: str) -> str:
    words = [*_FIELD.findall(re.sub(r"<[^<>]*>", "", config)), *sorted(set(_PROMOTION.findall(config)))]
    if "mma_kind" in words and (subgroup := dict(_TILES.findall(config)).get("subgroup")):
        tiles = math.prod(filter(None, map(int, subgroup.split(","))))
        words.append("(1 or 2 tiles)" if tiles <= 2 else "(3 to 7 tiles)" if tiles < 8 else "(8 tiles or more)")
    return " ".join(words)


def _size_classes(sizes: str) -> str:
    """A run of sizes of one class counts once, so that a higher rank alone is not a new choice."""
    numbers = map(int, re.findall(r"\d+", sizes))
    return re.sub(r"(.)\1+", r"\1", "".join(str(n) if n < 2 else "p" if n.bit_count() == 1 else "n" for n in numbers))
