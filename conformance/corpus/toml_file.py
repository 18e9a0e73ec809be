"""Reads a versioned TOML file into a record."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from conformance.corpus.files import read_text
from conformance.model.errors import InputError

Record = TypeVar("Record")


def read_toml(path: Path, type: type[Record], newest: int = 1) -> Record:
    try:
        table = tomllib.loads(read_text(path))
        if isinstance(version := table.get("format"), int) and version > newest:
            raise InputError(f"{path}: format {version} is newer than this release reads; upgrade iree-conformance")
        return msgspec.convert(table, type)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {str(error).replace('`$.', '`')}") from None
