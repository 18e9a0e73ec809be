"""Names a repro's files, and writes them in place of an earlier run's and of no others. It imports no torch."""

import itertools
import re
from collections.abc import Collection
from pathlib import Path

from conformance.corpus.files import require_writable, write_outputs
from conformance.iree.commands import FLAG_FILE, Files
from conformance.model.errors import InputError

MODULE, SCRIPT, CHECKER, DRAFT = "repro.mlir", "repro.sh", "check.py", "ISSUE.md"
DISPATCH, DISPATCH_PREFIX, TEST = "dispatch.mlir", "dispatch_", "regression_test.mlir"

_OURS = re.compile(
    r"((dispatch_)?(input|output)|weight)_\d+\.bin|repro\.(mlir|sh|py)|(model|dispatch|regression_test)\.mlir"
    r"|check\.py|weights\.irpa|ISSUE\.md"
)


def require_usable(folder: Path) -> None:
    """Call this early, so that long work does not end with nowhere to put its files."""
    require_writable(folder / FLAG_FILE)
    if not (folder / FLAG_FILE).exists() and (taken := _ours(folder)):
        raise InputError(f"{taken[0]}: would be overwritten, and is not from an earlier run; choose another folder")


def write_folder(folder: Path, files: Files) -> list[str]:
    """Returns the warnings of `write_outputs`."""
    require_usable(folder)
    in_order = sorted(files, key=lambda name: name != FLAG_FILE)  # the flag file marks the folder as ours
    return write_outputs(folder, {name: files[name] for name in in_order}, _ours(folder))


def _ours(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if _OURS.fullmatch(path.name))


def folder_name(case_id: str, taken: Collection[str]) -> str:
    """Adds a number if the name is taken, since one case may stand for two causes on two targets."""
    stem = case_id.replace("/", "-")[:200]
    return next(name for n in itertools.count(1) if (name := stem if n == 1 else f"{stem}-{n}") not in taken)
