"""Compares the versions of IREE's packages. A build from source may report no version."""

from packaging.version import InvalidVersion, Version


def release_of(text: str) -> Version | None:
    try:
        version = Version(text)
    except InvalidVersion:
        return None
    return version if len(version.release) > 1 else None


def same_release(compiler: str, runtime: str) -> bool:
    """Whether the compiler and the runtime are of one release. Also true if either version is unknown."""
    return len({version.release[:2] for version in map(release_of, (compiler, runtime)) if version}) < 2


def runtime_for(compiler: str) -> str:
    """The pip requirement for a matching runtime. Even a released compiler has an `rc` suffix, which is dropped."""
    return f"iree-base-runtime=={Version(compiler).base_version}"
