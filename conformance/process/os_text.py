"""Makes text from paths and arguments fit for a UTF-8 file.

Python stands in for each byte that the locale can't decode with a lone surrogate, which no encoder takes.
"""

from typing import Any, TypeVar

import msgspec

_T = TypeVar("_T")


def legible(value: _T) -> _T:
    """A string, or a record with strings in it. Such bytes are read as UTF-8, and else shown like `\\xe9`."""
    try:
        msgspec.msgpack.encode(value)
    except UnicodeEncodeError:
        return _mended(value)  # type: ignore[no-any-return]
    return value


def _mended(value: Any) -> Any:
    match value:
        case str():
            return value.encode(errors="surrogateescape").decode(errors="backslashreplace")
        case msgspec.Struct():
            fields = msgspec.structs.asdict(value)
            return msgspec.structs.replace(value, **{name: legible(field) for name, field in fields.items()})
        case dict():
            return {legible(key): legible(item) for key, item in value.items()}
        case _:
            return getattr(value, "_make", type(value))(map(legible, value))
