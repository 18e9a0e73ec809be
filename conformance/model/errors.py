"""The errors that users see without a traceback, and the two that `assert_conforms` raises."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """Bad usage or bad input. The message names the file or the value, and the cause."""


class HarnessError(InputError):
    """The harness or the machine failed. It ends the run, since it says nothing about IREE."""


class NewerFormatError(InputError):
    """A file from a later release, which must be left as it is."""

    @classmethod
    def of(cls, name: object, version: object) -> "NewerFormatError":
        return cls(f"{name}: format {version} is newer than this release reads; upgrade iree-conformance")


class ConformanceError(AssertionError):
    """A function failed on a target. The attributes are those of a result in `run --json`."""

    def __init__(
        self, subject: str, status: str, kind: str | None, signature: str, message: str, rewritten: tuple[str, ...] = ()
    ) -> None:
        super().__init__(subject, status, kind, signature, message, rewritten)  # so that it can be pickled
        self.status, self.kind, self.signature, self.message = status, kind, signature, message
        self.rewritten = rewritten

    def __str__(self) -> str:
        rewritten = f"\nrewritten, since IREE has no lowering: {', '.join(self.rewritten)}" * bool(self.rewritten)
        return f"{self.args[0]}: {self.signature}\n{self.message}{rewritten}"


class NotCheckedError(RuntimeError):
    """There is no verdict. This is not an AssertionError, so a test that expects a failure does not swallow it."""


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """A clause to append to a message, or nothing when no choice is near."""
    nearest = difflib.get_close_matches(wrong, list(choices), n=1, cutoff=0.5)
    return f"; did you mean '{nearest[0]}'?" if nearest else ""


def first_line(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    return f"{type(error).__name__}: {lines[0]}" if lines else type(error).__name__
