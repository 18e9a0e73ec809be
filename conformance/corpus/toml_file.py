"""Finds the TOML files that people write, and reads such a file into a record."""

import re
import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from conformance.corpus.files import paste_hint, read_text
from conformance.model.errors import InputError, NewerFormatError

_T = TypeVar("_T")

_BACKUP = re.compile(r"#.*|.*(~|\.(bak|old|orig|rej|swp))", re.IGNORECASE)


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


def _visible_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if not path.is_dir())
