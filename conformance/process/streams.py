"""Keeps output from ending a command: neither a closed pipe, as after `| head`, nor a path that is not UTF-8."""

import codecs
import errno
import io
import os
import sys
from typing import Any, TextIO, TypeVar

import msgspec

_ERROR_HANDLER = "iree-conformance"
_T = TypeVar("_T")


class OutputFile(io.FileIO):
    """Once a write has failed, this file keeps the error and discards everything that is written to it."""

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
    """Puts an `OutputFile` under stdout and stderr, unless the caller has replaced them. Returns that of stdout."""
    for descriptor in (0, 1, 2):  # a closed descriptor would be given to the next file that is opened
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    output = None
    if sys.stdout is sys.__stdout__:
        sys.stdout = _text_stream(sys.stdout, output := OutputFile(1, "w", closefd=False))
    if sys.stderr is sys.__stderr__:
        sys.stderr = _text_stream(sys.stderr, OutputFile(2, "w", closefd=False))
    return output


def encodable(value: _T) -> _T:
    """Makes a string, or every string in a record, fit to be stored as UTF-8.

    Python keeps each byte of a path that the locale can't decode as a lone surrogate, which msgspec refuses to encode.
    Here such bytes are read as UTF-8 if they can be, and are otherwise written like `\\xe9`.
    """
    item: Any = value
    try:
        msgspec.msgpack.encode(item)
    except UnicodeEncodeError:
        if isinstance(item, str):
            item = item.encode(errors="surrogateescape").decode(errors="backslashreplace")
        elif isinstance(item, msgspec.Struct):
            item = msgspec.structs.replace(item, **encodable(msgspec.structs.asdict(item)))
        elif isinstance(item, dict):
            item = dict(map(encodable, item.items()))
        else:
            item = getattr(item, "_make", type(item))(map(encodable, item))
    return item  # type: ignore[no-any-return]


def _text_stream(old: Any, file: OutputFile) -> TextIO:
    if old is not None:
        old.flush()
    by_line = old is None or old.line_buffering or old.write_through
    return io.TextIOWrapper(io.BufferedWriter(file), old and old.encoding, _ERROR_HANDLER, line_buffering=by_line)


def _as_given_or_escaped(error: Any) -> tuple[str | bytes, int]:
    """A path keeps its bytes, so that a printed command works. Other text that the locale lacks is escaped."""
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)


codecs.register_error(_ERROR_HANDLER, _as_given_or_escaped)
