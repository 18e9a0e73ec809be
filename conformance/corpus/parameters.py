"""Keeps a model's large weights beside its golden, in an IREE parameter archive that is named after its checksum.

Cases with the same weights share one archive, even across groups and export routes. Each group has the archive under
a name of its own, so that the group can be replaced or removed alone. Those names are hard links to one file.
"""

import contextlib
import functools
import hashlib
import importlib
import re
import shutil
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from conformance.corpus.layout import Corpus
from conformance.model.case import PARAMETER, Case, Golden
from conformance.model.errors import HarnessError, InputError, first_line
from conformance.model.tensor import Array, identical

SUFFIX = ".irpa"
FORMATS = (SUFFIX, ".safetensors")

_DIGITS = 16  # of the checksum in an archive's name
_MAX_UNUSED = 0.1  # of a shared archive's bytes. A pack or a repro holds it whole, so a part of a model gets its own
_PLAIN_KEY = re.compile(r"[\w.$/:+-]+", re.ASCII)  # needs no escapes in MLIR
_HEAD = 256  # this many leading bytes tell most weights apart


def read_index(path: Path) -> Any:
    """Opens the file as IREE's `ParameterIndex`."""
    index = _new_index()
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    try:
        index.load(str(path), path.suffix.lower()[1:])
    except (RuntimeError, ValueError, IndexError, NotImplementedError) as error:
        raise InputError(f"{path}: not a whole {path.suffix} file: {first_line(error).split('; ', 1)[-1]}") from None
    return index


def read_parameters(path: Path, keys: Container[str] | None = None) -> dict[str, Array]:
    """Maps the bytes of every parameter, or of those in `keys`. Writing to the arrays does not change the file."""
    index = read_index(path)
    whole = np.asarray(np.memmap(path, np.uint8, "c"))
    return {
        key: np.resize(np.frombuffer(entry.splat_pattern, np.uint8), entry.length)
        if entry.is_splat
        else whole[entry.file_storage[1] :][: entry.length]
        for key, entry in index.items()
        if keys is None or key in keys
    }


def weights_of(golden: Golden) -> dict[str, Array] | None:
    return read_parameters(require_whole(golden.parameters)) if golden.parameters else None


def write_parameters(weights: Mapping[str, Array], folder: Path, stem: str) -> Path:
    index, unnamed = _new_index(), folder / f"{stem}{SUFFIX}"
    for key, data in sorted(weights.items()):
        index.add_buffer(key, data)
    try:
        index.create_archive_file(str(unnamed))
    except (RuntimeError, ValueError) as error:
        raise HarnessError(f"{unnamed}: can't be written: {first_line(error)}") from None
    return unnamed.rename(folder / f"{stem}.{_checksum(unnamed)}{SUFFIX}")


def is_whole(path: Path) -> bool:
    return path.is_file() and path.name.endswith(f".{_checksum(path)}{SUFFIX}")


@functools.cache
def require_whole(path: Path) -> Path:
    """Without this check, damaged weights would look like a wrong result of IREE's."""
    if not path.is_file():
        raise InputError(f"{path}: the weights are missing; restore them or add the model again")
    if not is_whole(path):
        raise InputError(f"{path}: truncated or damaged; restore it or add the model again")
    return path


def archives_of(folder: Path, stem: str) -> list[Path]:
    ours = re.compile(rf"{re.escape(stem)}\.[0-9a-f]{{{_DIGITS}}}\{SUFFIX}")
    return [path for path in folder.glob(f"*{SUFFIX}") if ours.fullmatch(path.name)]


class Archiver(NamedTuple):
    corpus: Corpus
    scratch: Path  # holds an archive until its case is stored

    def archived(self, case: Case, weights: Mapping[str, Array], may_rename: bool = True) -> tuple[Case, Path | None]:
        """Finds or writes an archive of the case's parameters. The returned case uses the keys of that archive."""
        needed = {match["key"]: weights[match["key"]] for match in PARAMETER.finditer(case.function)}
        if not needed:
            return case, None
        self.scratch.mkdir(exist_ok=True)
        stem = case.group.partition("/")[2]
        own = archives_of(self.corpus.golden_file(case.group).parent, stem)
        for stored in dict.fromkeys([*sorted(own), *_archives(self.corpus)]):
            with contextlib.suppress(InputError, FileNotFoundError):  # the archive is damaged, or was just removed
                keys = _keys_in(read_parameters(stored), needed)
                if keys and (may_rename or [*keys] == [*keys.values()]) and is_whole(stored):
                    copy = shutil.copyfile(stored, self.scratch / f"{stem}{_ending(stored)}")
                    return _with_keys(case, keys), copy
        return case, write_parameters(needed, self.scratch, stem)


def identical_archive(corpus: Corpus, archive: Path) -> Path | None:
    """An undamaged archive in the corpus whose name has the same checksum as that of `archive`."""
    return next(filter(is_whole, _archives(corpus, _ending(archive))), None)


def _archives(corpus: Corpus, ending: str = SUFFIX) -> list[Path]:
    return sorted(corpus.golden.glob(f"*/*{ending}"))


def _ending(archive: Path) -> str:
    """The checksum and the suffix."""
    return "".join(archive.suffixes[-2:])


def _keys_in(stored: Mapping[str, Array], needed: Mapping[str, Array]) -> dict[str, str] | None:
    """Maps each needed key to a key of `stored` with the same bytes. None if a weight is missing or much is unused."""
    alike: dict[tuple[int, bytes], list[str]] = {}
    for key, data in stored.items():
        alike.setdefault((data.size, data[:_HEAD].tobytes()), []).append(key)
    keys: dict[str, str] = {}
    for key, weight in needed.items():
        data = weight.reshape(-1).view(np.uint8)
        # Weights may be equal, as those of untrained layer norms are. Prefer the same key, and then an unused key.
        candidates = alike.get((data.size, data[:_HEAD].tobytes()), [])
        candidates = sorted(candidates, key=lambda other: (other != key, other in keys.values()))
        found = next((other for other in candidates if identical(stored[other], data)), None)
        if found is None or not (found == key or _PLAIN_KEY.fullmatch(found)):
            return None
        keys[key] = found
    unused = sum(stored[key].size for key in stored.keys() - keys.values())
    return keys if unused <= _MAX_UNUSED * sum(data.size for data in stored.values()) else None


def _with_keys(case: Case, keys: Mapping[str, str]) -> Case:
    mlir = PARAMETER.sub(lambda use: case.mlir[use.start() : use.start("key")] + f'{keys[use["key"]]}"', case.mlir)
    return case._replace(mlir=mlir)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGITS]


def _new_index() -> Any:
    """Imports only IREE's extension module. With the whole package, nanobind reports leaks when the program ends."""
    return importlib.import_module("iree._runtime_libs._runtime").ParameterIndex()
