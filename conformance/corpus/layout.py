"""Says where a corpus keeps its files, and opens the built-in corpus or a user's."""

from pathlib import Path
from typing import NamedTuple

from conformance.model.errors import InputError

GRAPH_SUFFIX = ".mlir"
GOLDEN_SUFFIX = ".safetensors.zst"

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = _PACKAGE / "_builtin"


class Corpus(NamedTuple):
    root: Path

    @property
    def graphs(self) -> Path:
        return self.root / "graphs"

    @property
    def golden(self) -> Path:
        return self.root / "golden"

    @property
    def runners(self) -> Path:
        return self.root / "runners"

    @property
    def is_builtin(self) -> bool:
        return self.root.resolve() == builtin_corpus().root

    def suite_file(self, suite: str) -> Path:
        return self.graphs / f"{suite}.py"

    def graph_file(self, group: str) -> Path:
        return self.graphs / f"{group}{GRAPH_SUFFIX}"

    def golden_file(self, group: str) -> Path:
        return self.golden / f"{group}{GOLDEN_SUFFIX}"

    def write_marker(self, group: str) -> Path:
        """This file exists while the group is being written. Only then may a golden file lack its graph file."""
        return self.golden / f"{group}.staged"

    def marked_groups(self) -> list[str]:
        return [f"{path.parent.name}/{path.stem}" for path in self.golden.glob("*/[!.]*.staged")]

    def declared_suites(self) -> list[str]:
        return sorted(stem for stem in stems_in(self.graphs, ".py") if not stem.startswith("_"))


def stems_in(folder: Path, suffix: str) -> list[str]:
    """The stems of the files with `suffix`. A near miss such as `a.PY` or `a.py.txt` raises, unless `a.py` is there."""
    names = {path.name for path in folder.iterdir() if not path.name.startswith(".")} if folder.is_dir() else set()
    for name in names:
        lower = name.lower().removesuffix(".txt")
        if lower.endswith(suffix) and name[: len(lower) - len(suffix)] + suffix not in names:
            raise InputError(f"{folder / name}: not read, since its name does not end in {suffix}; rename it")
    return [name.removesuffix(suffix) for name in names if name.endswith(suffix)]


def builtin_corpus() -> Corpus:
    return Corpus(_INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent)


def open_corpus(root: Path | None) -> Corpus:
    """The corpus at `root`, or the built-in one."""
    if root is None:
        return builtin_corpus()
    if not (root / "graphs").is_dir():
        raise InputError(f"{root}: not a corpus: " + ("it has no graphs/" if root.is_dir() else "no such folder"))
    return Corpus(root.absolute())


def writable_corpus(root: Path | None) -> Corpus:
    """Like `open_corpus`, but the folder need not exist yet, and an installed copy is refused."""
    corpus = builtin_corpus() if root is None else Corpus(root.absolute())
    if corpus.root.resolve() == _INSTALLED:
        raise InputError("the installed corpus is read-only; name a folder of your own with --corpus DIR")
    if corpus.root.is_file():
        raise InputError(f"{root}: not a folder")
    return corpus
