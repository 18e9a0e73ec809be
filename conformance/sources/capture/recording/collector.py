"""Decides what becomes of each excerpt of a test, and spools it."""

import collections
import inspect
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from conformance.model.errors import first_line
from conformance.sources.capture.recording.excerpt import excerpt
from conformance.sources.capture.recording.novelty import digest, key_of
from conformance.sources.capture.recording.tape import Snapshot, TapeValue
from conformance.sources.capture.spool import Capture, Fate, Item, LeftOut, Occasion, Packed, Spool, TooLarge

# All inputs together may be this many times the limit for one tensor.
_TENSORS = 4


class Test(NamedTuple):
    id: str
    group: str
    file: str


class Collector:
    def __init__(self, spool: Spool) -> None:
        self.settings = spool.settings()
        self._spool = spool
        self._taken: set[str] = set()
        self.begin(Test("", "", ""))

    def begin(self, test: Test) -> None:
        self._test = test
        self._counts: collections.Counter[Occasion] = collections.Counter()

    def offer(
        self, kind: Occasion, outputs: Sequence[Snapshot], cut: Mapping[TapeValue, Snapshot], label: str = ""
    ) -> None:
        """`label` tells apart the things that are left out before they have a key."""
        if kind not in self.settings.kinds:
            return
        try:
            found = excerpt(outputs, cut)
            if found is None:
                return
            if (total := sum(array.size for array in found.inputs)) > _TENSORS * self.settings.max_elements:
                raise TooLarge(f"its inputs have {total:,} elements together", -(-total // _TENSORS))
        except LeftOut as reason:
            self.leave_out(kind, reason.fate, str(reason), label, reason.limit)
            return
        key, fate = key_of(found), None
        if key not in self._taken:
            # Stored cases count too, or each further capture would add as many again.
            self._counts[kind] += 1
            if self._counts[kind] > self.settings.max_per_test:
                fate = Fate.OVER_LIMIT
            elif key in self.settings.stored:
                self._taken.add(key)
            else:
                inputs, seen = ([*map(Packed.of, arrays)] for arrays in (found.inputs, found.seen))
                self._spool.write_item(key, Item(found.script, inputs, seen, found.weights))
                self._taken.add(key)
        fate = Fate.STORED if key in self.settings.stored else fate
        self._spool.append(Capture(kind, key, self._test.group, self._test.id, self._line(), fate))

    def leave_out(self, kind: Occasion, fate: Fate, detail: str = "", label: str = "", limit: int = 0) -> None:
        if kind not in self.settings.kinds and fate is not Fate.NOT_RECORDABLE:
            return
        line = self._line()
        key = digest(kind.value, fate.value, label or (self._test.id, line))
        self._spool.append(Capture(kind, key, self._test.group, self._test.id, line, fate, detail, limit=limit))

    def fail(self, kind: Occasion, error: Exception) -> None:
        """The recording itself raised `error`."""
        try:
            if not self._spool.note_shortage(error):
                self.leave_out(kind, Fate.NOT_RECORDABLE, first_line(error))
        except OSError as unwritten:
            self._spool.note_shortage(unwritten)

    def _line(self) -> int:
        frame = inspect.currentframe()
        while frame is not None and frame.f_code.co_filename != self._test.file:
            frame = frame.f_back
        return frame.f_lineno if frame else 0
