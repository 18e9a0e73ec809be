"""Packs, which let one machine compile cases and another execute them with no compiler.

A pack is a zip file that holds a corpus, its compiled modules, and the manifest `pack.json`. Each case is compiled
alone, because a failure in a batch has to be confirmed alone, and the other machine can't compile.
"""

import contextlib
import io
import itertools
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from conformance.backend.protocol import Unavailable
from conformance.corpus.files import toml_files, write_atomically
from conformance.corpus.golden_format import encode_goldens
from conformance.corpus.graph_format import encode_graphs
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import require_whole
from conformance.corpus.store import Goldens
from conformance.devices.executor import Executable
from conformance.engine.builder import Built, Prebuilt
from conformance.engine.cache import digest
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import headline
from conformance.failures.known_files import known_folder, read_known_files
from conformance.failures.record import RECORD, record_folder
from conformance.iree.compiler import Rejection
from conformance.iree.toolchain import Toolchain, host_cpu, runtime_for, same_release
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.dispatch import Dispatch, Kernel
from conformance.model.errors import InputError, NewerFormatError
from conformance.model.result import Result, Versions
from conformance.model.target import HOST_ARCH, Config
from conformance.process.scratch import ScratchFolder
from conformance.process.streams import encodable
from conformance.targets.settings import Settings

_FORMAT = 2  # adds presets, and a record of known failures in format 3
_MANIFEST = "pack.json"
_COMPRESSION = 3
_MEMBER = re.compile(r"pack\.json|(graphs|golden|modules|runners/known)(/[^/\\\0.][^/\\\0]*){1,2}")
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError, KeyError)


class _CompiledCase(msgspec.Struct, frozen=True, tag="compiled"):
    module: str  # the name of a member
    kernels: tuple[Kernel, ...] = ()
    diagnostics: tuple[str, ...] = ()
    dispatches: tuple[Dispatch, ...] = ()


class _FailedCase(msgspec.Struct, frozen=True, tag="failed"):
    result: Result
    log: str = ""


class _Build(msgspec.Struct, frozen=True):
    config: Config
    canary: str  # the name of a member
    cases: dict[str, _CompiledCase | _FailedCase]


class _Versioned(msgspec.Struct, frozen=True):
    format: int


class _Manifest(_Versioned, frozen=True):
    versions: Versions
    host_cpu: str  # what the arch `host` meant
    builds: tuple[_Build, ...]
    members: tuple[str, ...]  # all but the manifest


class Pack(NamedTuple):
    path: Path
    manifest: _Manifest
    corpus: Corpus  # unpacked into a temporary folder
    archive: zipfile.ZipFile


def write_pack(
    path: Path,
    corpus: Corpus,
    cases: Sequence[Case],
    configs: Sequence[Config],
    settings: Settings,
    toolchain: Toolchain,
    on_result: Callable[[Result], None],
) -> None:
    goldens, content, builds = Goldens(corpus), io.BytesIO(), []
    with zipfile.ZipFile(content, "w") as archive:

        def add(data: bytes, name: str = "") -> str:
            """A module is named after its content, so equal modules are stored once."""
            if (name := name or f"modules/{digest(data)}.vmfb") not in archive.NameToInfo:
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
            return name

        for file, data in _corpus_files(corpus, cases, goldens):
            add(data, file.relative_to(corpus.root).as_posix())
        for config in configs:
            with Runner(config, replace(settings, batch=False, compile_only=True), toolchain) as runner:
                versions, canary = runner.versions(), runner.builder.canary()
                if isinstance(canary, Rejection):
                    raise InputError(f"can't compile even a trivial graph for '{config.name}': {headline(canary)}")
                builds.append(build := _Build(config, add(canary.module), {}))
                for outcome in runner.run(cases, goldens):
                    result, built = outcome.result, outcome.executable
                    build.cases[result.id] = (
                        _CompiledCase(add(built.module), built.kernels, built.diagnostics, built.dispatches)
                        if built
                        else _FailedCase(result, outcome.log)
                    )
                    on_result(result)
        manifest = _Manifest(_FORMAT, versions, host_cpu().identity, tuple(builds), tuple(sorted(archive.namelist())))
        add(msgspec.json.encode(encodable(manifest), order="deterministic"), _MANIFEST)
    write_atomically(path, content.getvalue())


def _corpus_files(corpus: Corpus, cases: Sequence[Case], goldens: Goldens) -> Iterator[tuple[Path, bytes]]:
    """The known failures, and the graphs, goldens and weights of just these cases."""
    known = known_folder(corpus)
    files = {path: path for path in read_known_files(known).files}
    for name, path in (files | {known / RECORD / p.name: p for p in toml_files(record_folder(known))}).items():
        yield name, path.read_bytes()
    for group, members in itertools.groupby(cases, lambda case: case.group):
        yield corpus.graph_file(group), encode_graphs(chosen := list(members)).encode()
        pairs = [(case, goldens(case)) for case in chosen if not case.export_error]
        yield corpus.golden_file(group), encode_goldens(pairs, _COMPRESSION)
        for weights in dict.fromkeys(golden.parameters for _, golden in pairs if golden.parameters):
            yield weights, require_whole(weights).read_bytes()


@contextlib.contextmanager
def open_pack(path: Path) -> Iterator[Pack]:
    """Checks every member first, so that a damaged pack never shows as the failure of a case."""
    with path.open("rb") as file, ScratchFolder() as folder:
        with _reporting_damage(path):
            archive = zipfile.ZipFile(file)
            names = archive.namelist()
            if stray := next((name for name in names if not _MEMBER.fullmatch(name)), None):
                raise ValueError(f"it holds {stray!r}")
            if damaged := archive.testzip():
                raise ValueError(f"{damaged} fails its checksum")
            if (version := msgspec.json.decode(text := archive.read(_MANIFEST), type=_Versioned).format) > _FORMAT:
                raise NewerFormatError.of(path, version)
            manifest = msgspec.json.decode(text, type=_Manifest)
            if not manifest.builds:
                raise ValueError("it has no configuration")
            if missing := set(manifest.members) - set(names):
                raise ValueError(f"{min(missing)} is missing")
        for name in names:
            if not name.startswith("modules/"):
                write_atomically(folder / name, archive.read(name))
        yield Pack(path, manifest, Corpus(folder), archive)


@contextlib.contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, msgspec.DecodeError) as error:
        raise InputError(f"{path}: damaged, or not a pack ({error}); copy it again or run pack again") from None


def pack_runner(pack: Pack, config: Config, settings: Settings, toolchain: Toolchain) -> Runner:
    """`config` is one of the pack's configurations, apart from its devices and `guard`."""
    build = next(build for build in pack.manifest.builds if build.config.key.has_code_of(config.key))
    version = pack.manifest.versions.compiler, pack.manifest.versions.compiler_commit

    def read(member: str) -> Executable:
        with _reporting_damage(pack.path):
            return Executable(pack.archive.read(member), ENTRY_POINT)

    def built(case: Case) -> Built:
        if (own := build.cases.get(case.id)) is None:
            raise InputError(f"{pack.path}: damaged: it has no module for {case.id}")
        if isinstance(own, _FailedCase):
            return Outcome(case, replace(own.result, id=case.id, config=config.name), log=own.log)
        return replace(read(own.module), kernels=own.kernels, diagnostics=own.diagnostics, dispatches=own.dispatches)

    return Runner(config, settings, toolchain, prebuilt=Prebuilt(built, lambda: read(build.canary), lambda: version))


def fitting_configs(pack: Pack, configs: Sequence[Config], toolchain: Toolchain) -> list[Config]:
    """The configurations that this machine can execute, or all of them if it has no device. Raises if there is none."""
    compiler, runtime = pack.manifest.versions.compiler, toolchain.runtime_version()
    if not same_release(compiler, runtime):
        raise InputError(
            f"{pack.path}: compiled by IREE {compiler}, whose modules the runtime {runtime} does not load; "
            f"pip install {runtime_for(compiler)}"
        )
    reasons = [_why_not_executable(pack, config, toolchain) for config in configs]
    if all(reasons):
        raise InputError(f"{pack.path}: {'; '.join(filter(None, reasons))}")
    return [config for config, reason in zip(configs, reasons, strict=True) if not reason]


def _why_not_executable(pack: Pack, config: Config, toolchain: Toolchain) -> str | None:
    if config.arch == HOST_ARCH and pack.manifest.host_cpu != host_cpu().identity:
        return "compiled for another machine's CPU; pack with a portable arch, such as --arch x86-64-v3"
    with pack_runner(pack, config, Settings(jobs=1), toolchain) as runner:
        if isinstance(device := runner.probe, Unavailable):
            return device.reason if device.wrong_arch else None
        trouble = runner.try_canary()
    return trouble and f"{config.device} ({device.name}) can't execute code for {config.name}: {trouble}"
