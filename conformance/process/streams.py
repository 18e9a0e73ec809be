"""Standard output and error that outlive their reader, so that `| head` cuts no work short."""

import codecs
import errno
import io
import os
import sys
from typing import Any, TextIO, TypeVar

import msgspec

_ANY_TEXT = "iree-conformance"


class OutputFile(io.FileIO):
    """From the first write that fails on, it takes everything and passes on nothing."""

    error: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            self.error = error
            with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self.fileno())
            return len(data)

    @property
    def is_pipe_closed(self) -> bool:
        return self.error is not None and self.error.errno == errno.EPIPE


def tolerate_write_errors() -> OutputFile | None:
    """Returns what is now under standard output. A stream that the caller has replaced stays the caller's."""
    for descriptor in (0, 1, 2):  # one that is closed would go to the next file that is opened
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    output = None
    if sys.stdout is sys.__stdout__:
        sys.stdout = _like(sys.stdout, output := OutputFile(1, "w", closefd=False))
    if sys.stderr is sys.__stderr__:
        sys.stderr = _like(sys.stderr, OutputFile(2, "w", closefd=False))
    return output


def _like(stream: Any, outlet: OutputFile) -> TextIO:
    if stream is not None:
        stream.flush()
    by_line = stream is None or stream.line_buffering or stream.write_through
    return io.TextIOWrapper(io.BufferedWriter(outlet), stream and stream.encoding, _ANY_TEXT, line_buffering=by_line)


def _as_given_or_escaped(error: Any) -> tuple[str | bytes, int]:
    """A path keeps its bytes, so that a printed command works. People's notes may not fit the locale."""
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)


codecs.register_error(_ANY_TEXT, _as_given_or_escaped)


# JOINED os_text.py
# Makes text from paths and arguments fit for a UTF-8 file.
#
# Python stands in for each byte that the locale can't decode with a lone surrogate, which no encoder takes.

_T = TypeVar("_T")


def encodable(value: _T) -> _T:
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
            return msgspec.structs.replace(value, **{name: encodable(field) for name, field in fields.items()})
        case dict():
            return {encodable(key): encodable(item) for key, item in value.items()}
        case _:
            return getattr(value, "_make", type(value))(map(encodable, value))
