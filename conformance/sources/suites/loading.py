"""Imports a suite and finds the cases that it declares."""

import contextlib
import importlib.util
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from conformance.export.exporter import quietly
from conformance.model.declaration import SEGMENT, Declaration
from conformance.model.errors import InputError, first_line
from conformance.process.shortages import raise_if_shortage
from conformance.sources.suites.seeding import seed_everything


def load_suite(path: Path) -> dict[str, Declaration]:
    """By function name. A suite may import its neighbours whose names start with an underscore."""
    if not SEGMENT.fullmatch(path.stem):
        raise InputError(f"{path}: a suite's name may hold only letters, digits and _.+-")
    name = f"conformance_suite_{path.stem}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    seed_everything(path.stem)
    try:
        with _importing_from(path.parent), quietly():
            # From the text: cached bytecode is matched by whole seconds and size, and misses a quick edit.
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise_if_shortage(error)
        raise InputError(f"{location(error, path)}: the suite fails to import: {first_line(error)}") from error

    found: dict[str, Declaration] = {}
    for value in vars(module).values():
        if isinstance(value, Declaration):
            if not SEGMENT.fullmatch(value.name):
                raise InputError(f"{path}: '{value.name}' can't be part of an id")
            if found.setdefault(value.name.lower(), value) is not value:
                raise InputError(f"{path}: two cases are both named '{value.name}'")
    return {declaration.name: declaration for declaration in found.values()}


def case_ids(suite: str, declaration: Declaration) -> dict[str, str]:
    """The id of each variant, with that variant's name."""
    return {f"{suite}/{declaration.name}/{variant}".rstrip("/"): variant for variant in declaration.variants}


def location(error: BaseException, path: Path) -> str:
    """The suite, and its line nearest to where the error arose."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    if isinstance(error, SyntaxError) and error.filename == str(path):
        lines.append(error.lineno)
    return f"{path}:{lines[-1]}" if lines else str(path)


@contextlib.contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    before = sys.dont_write_bytecode
    sys.dont_write_bytecode = True  # `regen --check` writes nothing
    sys.path.append(str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        sys.dont_write_bytecode = before
