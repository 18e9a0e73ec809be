"""A whole run, as `--json` writes it."""

import msgspec

from conformance.model.flags import normalized
from conformance.model.result import Result
from conformance.model.target import ConfigKey

SCHEMA = 1


class Versions(msgspec.Struct, frozen=True, kw_only=True):
    conformance: str = ""
    compiler: str = ""
    compiler_commit: str = ""
    runtime: str = ""


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """One configuration of a run, and what it ran on."""

    name: str
    target: str
    arch: str = ""
    preset: str = ""
    flags: tuple[str, ...] = ()
    extra_flags: tuple[str, ...] = ()  # those among `flags` that the user added
    frontend: str = ""
    guard: bool = False
    emulated: bool = False
    device: str = ""
    device_name: str | None = None  # None if nothing was executed
    device_arch: str = ""
    no_device: str | None = None  # why not, if execution was wanted
    host_cpu: str = ""
    host_isa: str = ""  # that CPU's instruction set, such as x86-64-v4
    config_file: str | None = None  # given to --config
    compiler_digest: str = ""  # of the files of iree-compile; empty if a wrapper or a frontend hides what compiles

    @property
    def key(self) -> ConfigKey:
        return ConfigKey(
            target=self.target,
            arch=self.arch,
            preset=self.preset,
            frontend=self.frontend,
            flags=normalized(self.extra_flags),
            guard=self.guard,
            emulated=self.emulated,
        )


class Shard(msgspec.Struct, frozen=True):
    index: int  # from 1
    count: int
    selection: str  # a digest of the cases of all the shards


class Report(msgspec.Struct, frozen=True, kw_only=True):
    schema: int = SCHEMA
    versions: Versions = Versions()
    configs: tuple[Setup, ...] = ()
    started: str = ""
    seconds: float = 0.0
    strict: bool = False
    shard: Shard | None = None
    selected: int = 0  # how many results a whole run has
    partial: bool = False
    stopped_by: str | None = None
    results: tuple[Result, ...]

    @property
    def exit_status(self) -> int:
        if any(result.is_unexpected(self.strict) for result in self.results):
            return 1
        unchecked = any(result.is_unchecked(self.strict) for result in self.results)
        return 3 if unchecked or any(setup.no_device for setup in self.configs) else 0
