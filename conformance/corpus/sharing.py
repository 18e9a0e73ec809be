"""Cases with the same weights share one archive, whichever route named the weights and whichever group they are in.

Each group has the archive under a name of its own, so that it can be replaced or removed alone. The names are hard
links to one file.
"""

import contextlib
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import SUFFIX, archives_of, is_whole, read_parameters, write_parameters
from conformance.model.arrays import Array, identical
from conformance.model.case import PARAMETER, Case
from conformance.model.errors import InputError

_MOST_UNUSED = 0.1  # of an archive's bytes. A pack or a repro holds all of it, so a part of a model gets its own
_PLAIN_KEY = re.compile(r"[\w.$/:+-]+", re.ASCII)  # needs no escapes in MLIR
_HEAD = 256  # bytes, which tell most weights apart


class Archiver(NamedTuple):
    corpus: Corpus
    scratch: Path  # holds an archive until its case is stored

    def archived(self, case: Case, weights: Mapping[str, Array], may_rename: bool = True) -> tuple[Case, Path | None]:
        """An archive of the parameters that `case` names, and the case with the keys that they have there."""
        needed = {match["key"]: weights[match["key"]] for match in PARAMETER.finditer(case.function)}
        if not needed:
            return case, None
        self.scratch.mkdir(exist_ok=True)
        stem = case.group.partition("/")[2]
        own = archives_of(self.corpus.golden_file(case.group).parent, stem)
        for stored in dict.fromkeys([*sorted(own), *_archives(self.corpus)]):
            with contextlib.suppress(InputError, FileNotFoundError):  # it is damaged, or has just been removed
                keys = _keys_in(read_parameters(stored), needed)
                if keys and (may_rename or [*keys] == [*keys.values()]) and is_whole(stored):
                    copy = shutil.copyfile(stored, self.scratch / f"{stem}{_ending(stored)}")
                    return _renamed(case, keys), copy
        return case, write_parameters(needed, self.scratch, stem)


def twin_of(corpus: Corpus, archive: Path) -> Path | None:
    """A whole archive of the corpus that has the checksum in the name of this one."""
    return next(filter(is_whole, _archives(corpus, _ending(archive))), None)


def _archives(corpus: Corpus, ending: str = SUFFIX) -> list[Path]:
    return sorted(corpus.golden.glob(f"*/*{ending}"))


def _ending(archive: Path) -> str:
    """The checksum and the suffix."""
    return "".join(archive.suffixes[-2:])


def _keys_in(stored: Mapping[str, Array], needed: Mapping[str, Array]) -> dict[str, str] | None:
    """For each needed weight, the key of the same bytes in `stored`. None if one is missing, or too many are left."""
    alike: dict[tuple[int, bytes], list[str]] = {}
    for key, data in stored.items():
        alike.setdefault((data.size, data[:_HEAD].tobytes()), []).append(key)
    keys: dict[str, str] = {}
    for key, weight in needed.items():
        data = weight.reshape(-1).view(np.uint8)
        # Of equal weights, such as the ones of each new layer norm, the one with this key or else an unused one.
        candidates = alike.get((data.size, data[:_HEAD].tobytes()), [])
        candidates = sorted(candidates, key=lambda other: (other != key, other in keys.values()))
        found = next((other for other in candidates if identical(stored[other], data)), None)
        if found is None or not (found == key or _PLAIN_KEY.fullmatch(found)):
            return None
        keys[key] = found
    unused = sum(stored[key].size for key in stored.keys() - keys.values())
    return keys if unused <= _MOST_UNUSED * sum(data.size for data in stored.values()) else None


def _renamed(case: Case, keys: Mapping[str, str]) -> Case:
    def rename(match: re.Match[str]) -> str:
        return case.mlir[match.start() : match.start("key")] + f'{keys[match["key"]]}"'

    return case._replace(mlir=PARAMETER.sub(rename, case.mlir))
