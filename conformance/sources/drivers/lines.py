"""From a file as people keep it, or a log, to the words of each driver command."""

import enum
import itertools
import re
import shlex
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from conformance.model.errors import InputError
from conformance.sources.importing.text import as_typed


class Tool(enum.Enum):
    MIOPEN = "MIOpenDriver"
    BOO = "iree-boo-driver"
    FUSILLI = "fusilli_benchmark_driver"


_TOOLS = {tool.value: tool for tool in Tool} | {"driver.py": Tool.BOO}
_TOOL = re.compile(rf"""({"|".join(map(re.escape, _TOOLS))})(\.exe)?["']?(?=\s|$)""")
_COMMENT = re.compile(r"(^|\s)(#|//).*")  # not shlex's rule, since `-#` is an option of MIOpen's
_SKIPPED = re.compile(r"\[SKIP\]|MIOpen(\(\w+\))?:(?!.*MIOpenDriver)")  # by Fusilli's runner; the rest of MIOpen's log
_PROMPT = re.compile(r"^(\$|>>>)\s")
_REDIRECTION = re.compile(r"[\d&]?>|\|(?!\|)")


class Line(NamedTuple):
    number: int  # of the first line, if the command goes on after a backslash
    text: str


class Command(NamedTuple):
    tool: Tool | None  # if the line names one
    words: list[str]  # those after the tool's name


def lines_of(text: str) -> Iterator[Line]:
    """Leaves out comments and blank lines."""
    start, parts = 0, []
    for number, whole in enumerate([*as_typed(text).split("\n"), ""], 1):
        part = _COMMENT.sub("", whole).strip()
        start = start or number
        parts.append(part.removesuffix("\\").strip())
        if not part.endswith("\\"):
            if (joined := " ".join(filter(None, parts))) and not _SKIPPED.match(joined):
                yield Line(start, joined)
            start, parts = 0, []


def command_in(line: str) -> Command:
    """Leaves out what comes before the tool's name, such as a log's prefix, and where the output is sent."""
    named = _TOOL.search(line)
    rest = line[named.end() :] if named else _PROMPT.sub("", line)
    if strange := re.search(r"[^\0-\x7f]", rest):
        name = unicodedata.name(strange[0], "character").lower()
        raise InputError(f"has {strange[0]!r} ({name}), which is not ASCII; type it again")
    try:
        words = shlex.split(rest)
    except ValueError as error:
        raise InputError(str(error).lower()) from None
    words = [*itertools.takewhile(lambda word: not _REDIRECTION.match(word), words)]
    return Command(_TOOLS[named[1]] if named else None, words)
