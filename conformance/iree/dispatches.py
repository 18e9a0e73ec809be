"""Reads each dispatch's pipeline and lowering configuration from what the compiler prints on its way to a module.

It is asked to print each executable once that is configured, and each function while its launches are in order. In a
batch, IREE keeps one of several equal executables, so only the launches say which function a dispatch belongs to.
"""

import collections
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from conformance.iree import lowerings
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
_CONSTANT_EVALUATION = "jit_eval"  # begins the functions that the compiler builds for itself


class Dispatches(NamedTuple):
    """Those of a module. A symbol is a kernel's name in the module."""

    by_symbol: Mapping[str, Dispatch] = {}
    launches: Mapping[str, Sequence[str]] = {}  # the symbols that each function launches, in order
    lowerings: Mapping[str, frozenset[str]] = {}  # by symbol

    def of_module(self) -> dict[str, Dispatch]:
        return self._named([symbol for symbols in self.launches.values() for symbol in symbols], None)

    def of_function(self, function: str) -> dict[str, Dispatch]:
        """Named as they would be if the function were compiled alone."""
        others = {symbol for name, symbols in self.launches.items() if name != function for symbol in symbols}
        own = self._named(self.launches.get(function, ()), function)
        return {symbol: replace(each, shared=_is_among(symbol, others)) for symbol, each in own.items()}

    def _named(self, launches: Sequence[str], function: str | None) -> dict[str, Dispatch]:
        """IREE numbers a function's dispatches in order, but a module's encodings all together."""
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


def taken_from(log: str) -> tuple[Dispatches, str]:
    """Parts what the compiler printed under PRINT_FLAG from the rest of its log."""
    printed = "".join(_PRINTED.findall(log))
    launches: dict[str, list[str]] = {}
    for name, body in _FUNCTION.findall(printed):
        if not name.startswith(_CONSTANT_EVALUATION):
            launches.setdefault(name.partition("$")[0], []).extend(_LAUNCH.findall(body))
    reached = {
        kernel[2]: lowerings.of_kernel(without_number(kernel[2]), kernel[0]) for kernel in _KERNEL.finditer(printed)
    }
    return Dispatches(configured(printed), launches, reached), _PRINTED.sub("", log)


def configured(ir: str) -> dict[str, Dispatch]:
    """By symbol, the kernels in IR that was printed without aliases. Each has its symbol for a name."""
    found = {}
    for _, symbol, head, body in _KERNEL.findall(ir):
        translation = next(iter(_contents(_TRANSLATION, head)), "")
        pipeline, rest = _PIPELINE.findall(translation)[0]
        configs = tuple(_contents(_CONFIG, body))
        found[symbol] = Dispatch(name=symbol, pipeline=pipeline, translation=rest, lowering_configs=configs)
    return found


def _contents(opening: re.Pattern[str], text: str) -> list[str]:
    """What stands between the angle brackets of each such attribute."""
    found = []
    for start in (match.end() for match in opening.finditer(text)):
        depth = 1
        for bracket in _BRACKET.finditer(text, start):
            depth += {"<": 1, ">": -1}.get(bracket[0], 0)
            if not depth:
                found.append(text[start : bracket.start()])
                break
    return found


def _is_among(symbol: str, launched: set[str]) -> bool:
    return symbol in launched or symbol.rpartition("_")[0] in launched
