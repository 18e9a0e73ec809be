"""The members of a parsed module, and which of them a function needs."""

from collections.abc import Iterator, Sequence
from typing import Any

from conformance.ir.linalg.syntax import walk

_INITIALIZER = "util.initializer"
_REFERENCES = ("callee", "global", "score_mod_fn", "mask_mod_fn")


def members(module: Any) -> list[Any]:
    """Of a `builtin.module` op."""
    return [view.operation for view in module.regions[0].blocks[0]]


def name_of(op: Any) -> str | None:
    return str(op.attributes["sym_name"].value) if "sym_name" in op.attributes else None


def mentions(op: Any) -> Iterator[str]:
    """The members of the module that the op itself names."""
    yield from (op.attributes[key].value for key in _REFERENCES if key in op.attributes)
    if op.name == "flow.dispatch":
        yield from (export.value[0] for export in op.attributes["entry_points"])


def needed(module: Any, roots: Sequence[str]) -> list[Any]:
    """Those members, what they name, and the initializers that store to a global among them."""
    all_members = members(module)
    providers: dict[str | None, list[Any]] = {}
    for member in all_members:
        stores = [op for op in walk(member) if op.name == "util.global.store"] if member.name == _INITIALIZER else []
        for name in [name_of(member), *(name for op in stores for name in mentions(op))]:
            providers.setdefault(name, []).append(member)
    found, waiting = set(), [*roots]
    while waiting:
        for member in providers.pop(waiting.pop(), ()):
            found.add(member)
            waiting += [name for op in walk(member) for name in mentions(op)]
    return [member for member in all_members if member in found]
