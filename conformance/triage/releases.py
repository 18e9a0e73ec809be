"""Finds the release of IREE in which a verdict changed. Releases come through pip, and so from the user's own index."""

import importlib.metadata
import importlib.util
import os
import re
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import platformdirs
from packaging.version import Version

from conformance.corpus.files import locked
from conformance.engine.bisection import bisect
from conformance.iree.toolchain import Toolchain, release_of, toolchain_at
from conformance.model.errors import InputError
from conformance.model.result import Result
from conformance.process.children import Limits, Processes

OLDEST = "3.11.0"

_PACKAGES = ("iree-base-compiler", "iree-base-runtime")
_PIP_LIMITS = Limits(1800, 1 << 40)


class VerdictChange(NamedTuple):
    """Two consecutive releases, of which only the first gives the same verdict as the oldest release."""

    before: str
    after: str


def verdict(result: Result) -> str:
    """The signature is left out, because releases reword their messages."""
    return result.status.value + (f" ({result.kind.value})" if result.kind else "")


def find_change(releases: Sequence[str], verdict_in: Callable[[str], str]) -> VerdictChange | None:
    """Returns None if the oldest and the newest release agree. No release is tried twice."""
    oldest = verdict_in(releases[0])
    if verdict_in(releases[-1]) == oldest:
        return None
    between = releases[1:-1]
    same = bisect(len(between), lambda position: verdict_in(between[position]) != oldest).last_good
    before = 0 if same is None else same + 1
    return VerdictChange(releases[before], releases[before + 1])


def parse_release(text: str) -> Version:
    if (version := release_of(text)) is None:
        raise InputError(f"'{text}' is not a release of IREE, such as {OLDEST}")
    return version


def releases_between(one: str, other: str) -> list[str]:
    """The releases from the older to the newer, both included. Nightlies count only if one of the two is a nightly."""
    first, last = sorted([parse_release(one), parse_release(other)])
    if first == last:
        raise InputError(f"--from and --to are both {one}")
    if Version(first.base_version) < Version(OLDEST):
        raise InputError(f"releases before {OLDEST} are not supported")
    nightlies = ["--pre"] if first.is_prerelease or last.is_prerelease else []
    listing = _pip("list IREE's releases", "index", "versions", *nightlies, _PACKAGES[0])
    listed = re.split(r"[,\s]+", listing.partition("Available versions:")[2].partition("\n")[0])
    available = sorted(filter(None, map(release_of, listed)))
    for version in (one, other):
        if parse_release(version) not in available:
            newest = ", ".join(map(str, available[-6:]))
            raise InputError(f"pip finds no IREE {version}; the newest that it finds are {newest}")
    return [str(version) for version in available if first <= version <= last]


def is_downloaded(version: str) -> bool:
    return _is_installed(version) or _home(version).is_dir()


def release_toolchain(version: str) -> Toolchain:
    """Installs the release if need be. It is renamed into place, so an interrupted installation is never used."""
    if _is_installed(version):
        return Toolchain()
    home = _home(version)
    with locked(home.parent):
        for abandoned in home.parent.glob(".staged-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        if not home.is_dir():
            with tempfile.TemporaryDirectory(prefix=".staged-", dir=home.parent) as staged:
                options = ["--no-deps", "--no-compile", "--only-binary=:all:", "--target", f"{staged}/packages"]
                _pip(f"install IREE {version}", "install", *options, *(f"{name}=={version}" for name in _PACKAGES))
                Path(staged, "packages").rename(home)
    return toolchain_at(home)


def _is_installed(version: str) -> bool:
    try:
        return all(importlib.metadata.version(name) == version for name in _PACKAGES)
    except importlib.metadata.PackageNotFoundError:
        return False


def _home(version: str) -> Path:
    abi = sysconfig.get_config_var("SOABI")
    return platformdirs.user_cache_path("iree-conformance") / "releases" / f"{version}-{abi}"


def _pip(purpose: str, *arguments: str) -> str:
    if importlib.util.find_spec("pip") is None:
        raise InputError(f"can't {purpose} without pip; run {sys.executable} -m ensurepip")
    command = [sys.executable, "-P", "-m", "pip", "--disable-pip-version-check", "--no-input", *arguments]
    # The user's constraints are ignored, since they may pin IREE to one release.
    done = Processes().run(command, b"", _PIP_LIMITS, {"PIP_CONSTRAINT": os.devnull, "PIP_USER": "0"})
    if done.code:
        last_line = done.stderr.strip().rpartition("\n")[2]
        raise InputError(f"pip could not {purpose}: {'it took too long' if done.overrun else last_line}")
    return done.stdout.decode(errors="replace")
