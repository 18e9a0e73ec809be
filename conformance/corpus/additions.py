"""Where a case without Python source may go. Such a case can't be made again, and must not displace one that can."""

import enum
import os
import re

from conformance.corpus.layout import Corpus
from conformance.corpus.store import Stored, read_stored
from conformance.model.declaration import SEGMENT
from conformance.model.errors import InputError
from conformance.model.golden import Origin

_LONGEST = 120


class Placement(enum.StrEnum):
    """What `add` did with a case, as it is printed."""

    ADDED = "added"
    ALREADY_THERE = "already there"
    REPAIRED = "repaired"
    REPLACED = "replaced"


def segment_from(text: str) -> str:
    """The nearest thing to `text` that can be part of an id."""
    return re.sub(r"[^A-Za-z0-9_.+-]+", "_", text).strip("_.+-")[:_LONGEST] or "unnamed"


def check_segment(flag: str, name: str) -> str:
    if not SEGMENT.fullmatch(name) or name.startswith("_"):
        raise InputError(f"{flag} '{name}': a name starts with a letter or a digit, and may go on with those or _.+-")
    return name


def check_suite(corpus: Corpus, suite: str) -> str:
    if corpus.suite_file(check_segment("--suite", suite)).exists():
        raise InputError(f"{corpus.suite_file(suite)}: declares the suite '{suite}'; choose another with --suite")
    for folder in (corpus.graphs / suite, corpus.golden / suite):  # found out now, not after an hour of tests
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise InputError(f"{nearest}: not a folder that can be written")
    return suite


def read_sourceless(corpus: Corpus, group: str) -> list[Stored]:
    """What the group holds now. Raises if that is damaged or declared."""
    graph_file = corpus.graph_file(group)
    if not graph_file.exists() and corpus.golden_file(group).exists() and not corpus.write_marker(group).exists():
        raise InputError(f"{graph_file}: missing, though its golden exists; restore it or delete the golden")
    stored = read_stored(corpus, group)
    if any(golden is None or golden.provenance.origin is Origin.DECLARED for _, golden in stored):
        raise InputError(f"{graph_file}: holds declared cases, which only regen may change")
    return stored
