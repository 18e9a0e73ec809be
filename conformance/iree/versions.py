"""The versions of IREE's packages. A build from source may tell none."""

from packaging.version import InvalidVersion, Version


def release_of(text: str) -> Version | None:
    try:
        version = Version(text)
    except InvalidVersion:
        return None
    return version if len(version.release) > 1 else None


def same_release(compiler: str, runtime: str) -> bool:
    """True too if either does not tell."""
    return len({version.release[:2] for version in map(release_of, (compiler, runtime)) if version}) < 2


def runtime_for(compiler: str) -> str:
    """The requirement for the runtime that loads its modules. A release's compiler names the nightly that it was."""
    return f"iree-base-runtime=={Version(compiler).base_version}"
