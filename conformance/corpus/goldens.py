"""Serves a corpus's goldens to the jobs, with few files in memory."""

import functools
import itertools
from collections.abc import Sequence

from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import require_whole
from conformance.corpus.store import read_golden_file
from conformance.model.case import Case
from conformance.model.golden import Golden

_FILES_HELD = 32


class Goldens:
    def __init__(self, corpus: Corpus) -> None:
        self._file = functools.lru_cache(_FILES_HELD)(functools.partial(read_golden_file, corpus))

    def require(self, cases: Sequence[Case]) -> None:
        """Finds a missing, damaged or stale golden before any time is spent on compiling."""
        exported = [case for case in reversed(cases) if not case.export_error]  # the first files stay in memory
        for group, members in itertools.groupby(exported, lambda case: case.group):
            file = self._file(group)
            for case in members:
                file.require(case)
                if parameters := file.parameters(case):
                    require_whole(parameters)

    def __call__(self, case: Case) -> Golden:
        return self._file(case.group).golden(case)
