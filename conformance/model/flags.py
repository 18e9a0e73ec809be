"""Lists of iree-compile flags: their canonical order, and how one list overrides another."""

from collections.abc import Iterable, Sequence

OPT_LEVEL = "--iree-opt-level"


def normalized(flags: Sequence[str]) -> tuple[str, ...]:
    """Sorts the flags by name, without changing what they mean to the compiler.

    Flags of one name keep their order: the last one wins, or their values form a list. A response file (`@FILE`) may
    hold any flag, so nothing is sorted if there is one.
    """
    if any(flag.startswith("@") for flag in flags):
        return tuple(flags)
    return tuple(word for words in sorted(with_values(flags), key=_name) for word in words)


def overridden(flags: Sequence[str], by: Sequence[str]) -> tuple[str, ...]:
    """Joins both lists. A flag in `by` replaces all the flags of its name in `flags`."""
    replaced = {*map(_name, with_values(by))}
    return (*(word for words in with_values(flags) if _name(words) not in replaced for word in words), *by)


def value_of(flags: Sequence[str], *names: str) -> str | None:
    """The value of the last flag that has one of those names."""
    for flag, *rest in reversed(with_values(flags)):
        if _name([flag]) in (name.lstrip("-") for name in names):
            return flag.partition("=")[2] or "".join(rest[:1])
    return None


def with_values(flags: Iterable[str]) -> list[list[str]]:
    """Groups the words so that `--flag value` stays together. A negative number is a value."""
    groups: list[list[str]] = []
    for word in flags:
        if groups and not (word.startswith("@") or (word.startswith("-") and word.lstrip("-")[:1].isalpha())):
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def _name(words: Sequence[str]) -> str:
    """LLVM takes one dash or two. A value that follows no flag sorts first, so that it can't end up after a flag."""
    name = words[0].partition("=")[0].lstrip("-")
    return name if words[0].startswith(("-", "@")) and (name[:1].isalpha() or name[:1] == "@") else ""
