"""Orders a function's blocks so that lanes which part ways meet again as early as they can."""

import functools
import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from conformance.emulator.stops import not_modelled

Successors = Mapping[str, Sequence[str]]
# Labels in an order in which every branch leads forward, but for those to the first. A nested list is a loop.
Schedule = list["str | Schedule"]


class Stop(NamedTuple):
    """A place in a flattened schedule. If no lane waits at its block, the schedule goes on at `otherwise`."""

    label: str
    then: int
    otherwise: int


def schedule(successors: Successors) -> Schedule:
    return _ordered(next(iter(successors)), set(successors), successors)


def flattened(order: Schedule, start: int = 0) -> list[Stop]:
    """The stops are numbered from `start`. The last of a loop leads back to its header, which leads out."""
    stops: list[Stop] = []
    for item in order:
        here = start + len(stops)
        if isinstance(item, str):
            stops.append(Stop(item, here + 1, here + 1))
        else:
            body = flattened(item, here)
            end = here + len(body)
            body = [Stop(label, *(here if n == end else n for n in nexts)) for label, *nexts in body]
            stops += [body[0]._replace(otherwise=end), *body[1:]]
    return stops


def loops_around(order: Schedule, outer: tuple[str, ...] = ()) -> dict[str, tuple[str, ...]]:
    """For each block, the headers of the loops that it is in, from the outermost."""
    found: dict[str, tuple[str, ...]] = {}
    for item in order:
        found |= {item: outer} if isinstance(item, str) else loops_around(item, (*outer, str(item[0])))
    return found


def meeting_points(successors: Successors) -> dict[str, str | None]:
    """For each block, the first one that every way out of it leads through: its immediate post-dominator."""
    labels = list(successors)
    everything = (1 << len(labels)) - 1
    on_every_way = dict.fromkeys(labels, everything)  # sets of blocks, with a bit for each
    is_settled = False
    while not is_settled:
        is_settled = True
        for n, label in reversed(list(enumerate(labels))):
            targets = [on_every_way[target] for target in successors[label]]
            found = 1 << n | functools.reduce(operator.and_, targets or [0])
            is_settled, on_every_way[label] = is_settled and found == on_every_way[label], found
    by_set = {blocks: label for label, blocks in on_every_way.items()}
    return {label: by_set.get(on_every_way[label] & ~(1 << n)) for n, label in enumerate(labels)}


def _ordered(header: str, blocks: set[str], successors: Successors) -> Schedule:
    """Kosaraju's algorithm gives the cycles of `blocks` that avoid `header`, in topological order."""
    forward = _reverse_postorder(header, blocks, successors)
    predecessors: dict[str, list[str]] = {block: [] for block in forward}
    for block in forward:
        for target in successors[block]:
            if target in predecessors:
                predecessors[target].append(block)
    order: Schedule = [header]
    left = set(forward[1:])
    for block in forward[1:]:
        if block in left:
            cycle = set(_reverse_postorder(block, left, predecessors))
            left -= cycle
            if any(source not in cycle for member in cycle - {block} for source in predecessors[member]):
                raise not_modelled("a loop with two entries")
            is_loop = len(cycle) > 1 or block in successors[block]
            order.append(_ordered(block, cycle, successors) if is_loop else block)
    return order


def _reverse_postorder(start: str, allowed: set[str], edges: Successors) -> list[str]:
    seen, finished = {start}, []
    stack: list[tuple[str, Iterator[str]]] = [(start, iter(edges[start]))]
    while stack:
        target = next((block for block in stack[-1][1] if block in allowed and block not in seen), None)
        if target is None:
            finished.append(stack.pop()[0])
        else:
            seen.add(target)
            stack.append((target, iter(edges[target])))
    return finished[::-1]
