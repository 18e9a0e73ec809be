"""Shows how many codegen choices a search has reached over time, beside the corpus, as a sentence and as a plot."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

_WIDTH, _HEIGHT, _MARGIN = 640, 320, 56


class Point(NamedTuple):
    seconds: float
    reached: int
    beyond: int  # the corpus does not reach this many of them


def curve(steps: Iterable[tuple[float, Collection[str]]], corpus: Collection[str]) -> list[Point]:
    points, seen, known = [Point(0, 0, 0)], set[str](), set(corpus)
    for seconds, choices in sorted(steps, key=lambda step: step[0]):
        seen.update(choices)
        points.append(Point(seconds, len(seen), len(seen - known)))
    return points


def sentence(points: list[Point], corpus: int) -> str:
    _, reached, beyond = points[-1]
    if not corpus:
        return f"reached {reached:,} codegen choices; the corpus's own have not been measured for this target"
    return f"reached {reached:,} codegen choices, {beyond:,} of them beyond the corpus's {corpus:,}"


def plot(points: list[Point], corpus: int) -> str:
    """Returns SVG. `corpus` is the number of choices that the corpus reaches."""
    end, top = max(points[-1].seconds, 1), max(points[-1].reached, corpus + points[-1].beyond, 1)

    def at(seconds: float, count: int) -> tuple[int, int]:
        x, y = seconds / end * (_WIDTH - 2 * _MARGIN), count / top * (_HEIGHT - 2 * _MARGIN)
        return round(_MARGIN + x), round(_HEIGHT - _MARGIN - y)

    def line(colour: str, through: Iterable[tuple[float, int]]) -> str:
        corners = " ".join(f"{x},{y}" for x, y in dict.fromkeys(at(*point) for point in through))
        return f'<polyline points="{corners}" fill="none" stroke="{colour}" stroke-width="2"/>'

    def text(x: int, y: int, words: str, anchor: str = "start", colour: str = "black") -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'

    series = [
        ("#0969da", "this search", [(p.seconds, p.reached) for p in points]),
        ("#6e7781", "the corpus", [(0.0, corpus), (end, corpus)]),
        ("#1a7f37", "both", [(p.seconds, corpus + p.beyond) for p in points]),
    ][: 3 if corpus else 1]
    (left, bottom), (right, _) = at(0, 0), at(end, 0)
    parts = [f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>', line("black", [(0, top), (0, 0), (end, 0)])]
    parts += [
        text(left, 24, "Codegen choices reached"),
        text(left, bottom + 20, "0"),
        text(right, bottom + 20, f"{end / 60:.1f} minutes", "end"),
    ]
    for n, (colour, name, through) in enumerate(series):
        parts += [line(colour, through), text(right - 100 * n, 24, name, "end", colour)]
        parts.append(text(right + 6, at(*through[-1])[1] + 4, f"{through[-1][1]:,}", colour=colour))
    size = f'width="{_WIDTH}" height="{_HEIGHT}" font-family="sans-serif" font-size="14"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"])
