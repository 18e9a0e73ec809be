"""Keeps text as text in Markdown."""

import re


def escaped(text: str) -> str:
    """One line of Markdown that shows `text` as it is."""
    return re.sub(r"([\\`*<>|&~]|\](?=\()|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9]))", r"\\\1", " ".join(text.split()))


def code(text: str) -> str:
    """Inline code, in which Markdown, HTML and @mentions mean nothing."""
    text = " ".join(text.split())
    ticks = "`" * max([1, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def link(address: str) -> str:
    """A web address as a link that shows where it leads, and any other text as code."""
    return f"<{address}>" if re.fullmatch(r"https?://[\w.~:/?#%&=+,-]+", address, re.ASCII) else code(address)


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
