"""A pack: a zip file that holds a corpus, its compiled modules and `pack.json`, which ties them together."""

import contextlib
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.corpus.files import write_atomically
from conformance.corpus.layout import Corpus
from conformance.model.dispatch import Dispatch
from conformance.model.errors import InputError, NewerFormatError
from conformance.model.kernel import Kernel
from conformance.model.report import Versions
from conformance.model.result import Result
from conformance.model.target import Config
from conformance.process.scratch import ScratchFolder

FORMAT = 2  # adds presets, and a record of known failures in format 3
MANIFEST = "pack.json"

_MEMBER = re.compile(r"pack\.json|(graphs|golden|modules|runners/known)(/[^/\\\0.][^/\\\0]*){1,2}")
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError, KeyError)


class Compiled(msgspec.Struct, frozen=True, tag="compiled"):
    module: str  # a member
    kernels: tuple[Kernel, ...] = ()
    diagnostics: tuple[str, ...] = ()
    dispatches: tuple[Dispatch, ...] = ()


class Failed(msgspec.Struct, frozen=True, tag="failed"):
    result: Result
    log: str = ""


class Build(msgspec.Struct, frozen=True):
    """The cases under one configuration."""

    config: Config
    canary: str  # a member
    cases: dict[str, Compiled | Failed]


class _PackVersion(msgspec.Struct, frozen=True):
    format: int


class Manifest(_PackVersion, frozen=True):
    versions: Versions
    host_cpu: str  # what the arch `host` meant
    builds: tuple[Build, ...]
    members: tuple[str, ...]  # all the others


class Pack(NamedTuple):
    path: Path
    manifest: Manifest
    corpus: Corpus  # unpacked, in a temporary folder
    archive: zipfile.ZipFile

    def module(self, member: str) -> bytes:
        with _reading(self.path):
            return self.archive.read(member)


def write_pack(path: Path, members: Iterable[tuple[str, bytes]]) -> None:
    """Of members with one name the first is kept."""
    content, written = io.BytesIO(), set()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in members:
            if name not in written:
                written.add(name)
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    write_atomically(path, content.getvalue())


@contextlib.contextmanager
def open_pack(path: Path) -> Iterator[Pack]:
    """Checks every member first, so that damage never shows as a case's failure."""
    with path.open("rb") as file, ScratchFolder() as folder:
        with _reading(path):
            archive = zipfile.ZipFile(file)
            names = archive.namelist()
            if stray := next((name for name in names if not _MEMBER.fullmatch(name)), None):
                raise ValueError(f"it holds {stray!r}")
            if damaged := archive.testzip():
                raise ValueError(f"{damaged} fails its checksum")
            manifest = _manifest(path, archive)
        for name in names:
            if not name.startswith("modules/"):
                write_atomically(folder / name, archive.read(name))
        yield Pack(path, manifest, Corpus(folder), archive)


def _manifest(path: Path, archive: zipfile.ZipFile) -> Manifest:
    text = archive.read(MANIFEST)
    if (version := msgspec.json.decode(text, type=_PackVersion).format) > FORMAT:
        raise NewerFormatError.of(path, version)
    manifest = msgspec.json.decode(text, type=Manifest)
    if not manifest.builds:
        raise ValueError("it has no configuration")
    if missing := set(manifest.members) - set(archive.namelist()):
        raise ValueError(f"{min(missing)} is missing")
    return manifest


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, msgspec.DecodeError) as error:
        raise InputError(f"{path}: damaged, or not a pack ({error}); copy it again or run pack again") from None
