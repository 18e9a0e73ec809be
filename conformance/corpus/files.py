"""Reads text and TOML as people save them, and writes so that no reader sees half a file and no edit is lost."""

import contextlib
import fcntl
import functools
import hashlib
import io
import itertools
import json
import os
import random
import re
import shutil
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from conformance.model.errors import HarnessError, InputError, NewerFormatError

CHECKSUMS = ".iree-conformance.sha256"  # of the files as `write_outputs` wrote them, in the format of sha256sum

_BACKUP = re.compile(r"#.*|.*(~|\.(bak|old|orig|rej|swp))", re.IGNORECASE)
_T = TypeVar("_T")


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError) as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except OSError as error:  # this says nothing about the content, so nobody may take the file for damaged
        raise HarnessError(f"{path}: {error.strerror}") from None


def read_text(path: Path) -> str:
    """Reads UTF-8, or the encoding that a byte order mark gives, with any kind of line ends."""
    data = read_bytes(path)
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text") from None


def paste_hint(text: str, line: int) -> str:
    """A clause to append to a syntax error, if the line has something that comes from pasting formatted text."""
    written = "".join(text.split("\n")[line - 1 : line])
    if written.lstrip().startswith("```"):
        return "; the line is a Markdown code fence, so delete it"
    if quote := re.search("[\u2018-\u201f]", written):
        return f"; the line has a curly quote ({quote[0]}), so type straight ones instead"
    if other := re.search("[\u00a0\u2000-\u2015\u202f\u2212\ufeff]", written):
        return f"; the line has the character {unicodedata.name(other[0]).lower()}, so type it again"
    return ""


def read_toml(path: Path, type: type[_T], newest: int = 1) -> _T:
    """`newest` is the highest value of the key `format` that this release reads."""
    text = read_text(path)
    try:
        table = tomllib.loads(text)
        if isinstance(version := table.get("format"), int) and version > newest:
            raise NewerFormatError.of(path, version)
        return msgspec.convert(table, type)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = int(found[1]) if (found := re.search(r"at line (\d+)", str(error))) else text.rstrip().count("\n") + 1
        raise InputError(f"{path}: not valid TOML: {error}{paste_hint(text, line)}") from None
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {str(error).replace('`$.', '`')}") from None


def toml_files(folder: Path) -> list[Path]:
    """The suffix may be in upper or lower case."""
    return [path for path in _visible_files(folder) if path.suffix.lower() == ".toml"]


def toml_files_by_name(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in toml_files(folder):
        if files.setdefault(path.stem, path) != path:
            raise InputError(f"{path}: {files[path.stem].name} has the same name; remove one of them")
    return files


def other_files(folder: Path) -> list[Path]:
    """The files that may be TOML under another suffix, such as `causes.toml.txt`. Backups are left out."""
    files = _visible_files(folder)
    return [path for path in files if path.suffix.lower() != ".toml" and not _BACKUP.fullmatch(path.name)]


def wrong_suffix(path: Path) -> InputError:
    return InputError(f"{path}: not read, since its name does not end in .toml; rename it")


def refuse_wrong_suffix(folder: Path, name: str) -> None:
    """Call this when `<name>.toml` is missing. It raises if that file seems to be there under another suffix."""
    for path in other_files(folder):
        if path.name == name or path.name.startswith(f"{name}."):
            raise wrong_suffix(path)


def require_writable(path: Path) -> None:
    """Call this before a long run, so that the run does not end with nowhere to put its results."""
    if path.is_dir():
        raise InputError(f"{path}: can't be written: it is a folder")
    nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
    if nearest != path and not nearest.is_dir():
        raise InputError(f"{path}: can't be written: {nearest} is not a folder")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"{path}: can't be written: no permission")


def write_atomically(path: Path, data: bytes | Path) -> None:
    """Leaves the old content or the new, even when the process is killed or the disk fills up. It copies a `Path`."""
    target = Path(os.path.realpath(path))  # a link stays a link
    try:
        if path.exists() and not path.is_file():  # a pipe or a device can't be replaced
            with path.open("wb") as file:
                _write(file, data)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        _sweep_once(target.parent)
        while not _stage_and_rename(target, data):
            pass
    except OSError as error:
        raise InputError(f"{path}: can't be written: {error.strerror}") from None


def write_outputs(folder: Path, files: Mapping[str, bytes], earlier: Iterable[Path] = ()) -> list[str]:
    """Writes generated files that people go on to edit, such as the draft of a bug report, and removes `earlier` ones.

    A file that was edited since it was written is kept under another name, and a warning is returned for it.
    """
    listing = os.fsdecode(read_bytes(folder / CHECKSUMS)) if (folder / CHECKSUMS).is_file() else ""
    written = {name: checksum for checksum, _, name in (line.partition("  ") for line in listing.splitlines())}
    stale, warnings = sorted({path.relative_to(folder).as_posix() for path in earlier} - files.keys()), []
    for name in (*files, *stale):
        path, checksum = folder / name, written.pop(name, None)
        if path.is_file() and (old := read_bytes(path)) != files.get(name) and _checksum(old) != checksum:
            # The new name has another suffix, so that no tool takes the file for a second module.
            spares = (path.with_name(f"{path.name}.edited-{number}") for number in itertools.count(1))
            kept = path.rename(next(spare for spare in spares if not os.path.lexists(spare)))
            warnings.append(f"{path} {'was' if checksum else 'may have been'} edited, so it is kept as {kept.name}")
        if name not in files:
            path.unlink(missing_ok=True)
            continue
        write_atomically(path, files[name])
        written[name] = _checksum(files[name])
        if name.endswith(".sh"):
            path.chmod(0o755)
    write_atomically(folder / CHECKSUMS, os.fsencode("".join(f"{written[name]}  {name}\n" for name in sorted(written))))
    return warnings


def link_atomically(path: Path, existing: Path) -> bool:
    """Makes `path` a hard link to `existing`. Returns False if the file system does not allow that."""
    staged = _staged(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        staged.hardlink_to(existing)
        staged.replace(path)
    except OSError:
        return False
    finally:
        with contextlib.suppress(OSError):
            staged.unlink()
    return True


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Holds an exclusive lock on `folder`, which is created if need be.

    The lock is on the folder itself, so it leaves no file and ends with its holder. It is not reentrant.
    """
    with contextlib.ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        except OSError as error:
            raise InputError(f"{folder}: can't be written: {error.strerror}") from None
        held.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)  # closing is not enough while a fork has a copy
        yield


def sweep(folder: Path) -> None:
    """Removes the staged files that killed writers left in `folder`."""
    for staged in folder.glob(".*.[0-9]*.staged"):
        with contextlib.suppress(OSError), staged.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            staged.unlink()


_sweep_once = functools.cache(sweep)


def _staged(target: Path) -> Path:
    return target.with_name(f".{target.name}.{random.SystemRandom().randrange(10**9)}.staged")


def _write(file: BinaryIO, data: bytes | Path) -> None:
    with data.open("rb") if isinstance(data, Path) else io.BytesIO(data) as source:
        shutil.copyfileobj(source, file)


def _stage_and_rename(target: Path, data: bytes | Path) -> bool:
    """The lock tells `sweep` that the writer is alive. Returns False if a sweep came before the lock."""
    staged = _staged(target)
    with staged.open("xb") as file:
        try:
            with contextlib.suppress(OSError):  # on a file system without locks, nothing is swept either
                fcntl.flock(file, fcntl.LOCK_EX)
            if not staged.exists():
                return False
            _write(file, data)
            file.flush()
            os.close(os.dup(file.fileno()))  # NFS reports a full disk only when a descriptor is closed
            staged.replace(target)
            return True
        finally:
            staged.unlink(missing_ok=True)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _visible_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if not path.is_dir())
