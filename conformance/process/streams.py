"""Standard output and error that outlive their reader, so that `| head` cuts no work short."""

import codecs
import errno
import io
import os
import sys
from typing import Any, TextIO

_ANY_TEXT = "iree-conformance"


class Outlet(io.FileIO):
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
    def lost_its_reader(self) -> bool:
        return self.error is not None and self.error.errno == errno.EPIPE


def outlive_readers() -> Outlet | None:
    """Returns what is now under standard output. A stream that the caller has replaced stays the caller's."""
    for descriptor in (0, 1, 2):  # one that is closed would go to the next file that is opened
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
    output = None
    if sys.stdout is sys.__stdout__:
        sys.stdout = _like(sys.stdout, output := Outlet(1, "w", closefd=False))
    if sys.stderr is sys.__stderr__:
        sys.stderr = _like(sys.stderr, Outlet(2, "w", closefd=False))
    return output


def _like(stream: Any, outlet: Outlet) -> TextIO:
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
