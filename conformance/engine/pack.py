"""A pack: a zip file that holds a corpus, its compiled modules and `pack.json`, which ties them together."""

import contextlib
import io
import itertools
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.backend.protocol import Unavailable
from conformance.corpus.files import write_atomically
from conformance.corpus.golden_format import encode_goldens
from conformance.corpus.graph_format import encode_graphs
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import require_whole
from conformance.corpus.store import Goldens
from conformance.corpus.toml_file import toml_files
from conformance.devices.executor import Executable
from conformance.engine.builder import Builder, Built
from conformance.engine.cache import digest
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import headline
from conformance.failures.known_files import known_folder, read_known_files
from conformance.failures.record import RECORD, record_folder
from conformance.iree.compiler import Rejection
from conformance.iree.toolchain import Toolchain, host_cpu
from conformance.iree.versions import runtime_for, same_release
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.dispatch import Dispatch, Kernel
from conformance.model.errors import InputError, NewerFormatError
from conformance.model.result import Result, Versions
from conformance.model.target import HOST_ARCH, Config
from conformance.process.scratch import ScratchFolder
from conformance.process.streams import encodable
from conformance.targets.settings import Settings

FORMAT = 2  # adds presets, and a record of known failures in format 3
MANIFEST = "pack.json"

_MEMBER = re.compile(r"pack\.json|(graphs|golden|modules|runners/known)(/[^/\\\0.][^/\\\0]*){1,2}")
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError, KeyError)


class Compiled(msgspec.Struct, frozen=True, tag="compiled"):
    module: str  # a member
    kernels: tuple[Kernel, ...] = ()
    diagnostics: tuple[str, ...] = ()
    dispatches: tuple[Dispatch, ...] = ()


class Failed(msgspec.Struct, frozen=True, tag="failed"):
    result: Result
    log: str = ""


class Build(msgspec.Struct, frozen=True):
    """The cases under one configuration."""

    config: Config
    canary: str  # a member
    cases: dict[str, Compiled | Failed]


class _PackVersion(msgspec.Struct, frozen=True):
    format: int


class Manifest(_PackVersion, frozen=True):
    versions: Versions
    host_cpu: str  # what the arch `host` meant
    builds: tuple[Build, ...]
    members: tuple[str, ...]  # all the others


class Pack(NamedTuple):
    path: Path
    manifest: Manifest
    corpus: Corpus  # unpacked, in a temporary folder
    archive: zipfile.ZipFile

    def module(self, member: str) -> bytes:
        with _reading(self.path):
            return self.archive.read(member)


def write_pack(path: Path, members: Iterable[tuple[str, bytes]]) -> None:
    """Of members with one name the first is kept."""
    content, written = io.BytesIO(), set()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in members:
            if name not in written:
                written.add(name)
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    write_atomically(path, content.getvalue())


@contextlib.contextmanager
def open_pack(path: Path) -> Iterator[Pack]:
    """Checks every member first, so that damage never shows as a case's failure."""
    with path.open("rb") as file, ScratchFolder() as folder:
        with _reading(path):
            archive = zipfile.ZipFile(file)
            names = archive.namelist()
            if stray := next((name for name in names if not _MEMBER.fullmatch(name)), None):
                raise ValueError(f"it holds {stray!r}")
            if damaged := archive.testzip():
                raise ValueError(f"{damaged} fails its checksum")
            manifest = _manifest(path, archive)
        for name in names:
            if not name.startswith("modules/"):
                write_atomically(folder / name, archive.read(name))
        yield Pack(path, manifest, Corpus(folder), archive)


def _manifest(path: Path, archive: zipfile.ZipFile) -> Manifest:
    text = archive.read(MANIFEST)
    if (version := msgspec.json.decode(text, type=_PackVersion).format) > FORMAT:
        raise NewerFormatError.of(path, version)
    manifest = msgspec.json.decode(text, type=Manifest)
    if not manifest.builds:
        raise ValueError("it has no configuration")
    if missing := set(manifest.members) - set(archive.namelist()):
        raise ValueError(f"{min(missing)} is missing")
    return manifest


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, msgspec.DecodeError) as error:
        raise InputError(f"{path}: damaged, or not a pack ({error}); copy it again or run pack again") from None


# JOINED making.py
# Compiles cases for a pack.
#
# Each is compiled alone: a failure in a batch counts only if it repeats alone, and a pack runs without a compiler.

_COMPRESSION = 3


def pack_members(
    corpus: Corpus,
    cases: Sequence[Case],
    configs: Sequence[Config],
    settings: Settings,
    toolchain: Toolchain,
    on_result: Callable[[Result], None],
) -> Iterator[tuple[str, bytes]]:
    """Each as soon as it is ready, and the manifest last."""
    goldens, names, builds = Goldens(corpus), set(), []

    def module(data: bytes) -> tuple[str, bytes]:
        names.add(name := f"modules/{digest(data)}.vmfb")
        return name, data

    for name, data in _corpus_members(corpus, cases, goldens):
        names.add(name)
        yield name, data
    for config in configs:
        with Runner(config, msgspec.structs.replace(settings, batch=False, compile_only=True), toolchain) as runner:
            versions, canary = runner.versions(), runner.builder.canary()
            if isinstance(canary, Rejection):
                raise InputError(f"can't compile even a trivial graph for '{config.name}': {headline(canary)}")
            yield (member := module(canary.module))
            builds.append(build := Build(config, member[0], {}))
            with contextlib.closing(runner.run(cases, goldens)) as outcomes:
                for outcome in outcomes:
                    case, result, program = outcome.case, outcome.result, outcome.program
                    if program:
                        yield (member := module(program.module))
                        build.cases[case.id] = Compiled(
                            member[0], result.kernels, result.diagnostics, result.dispatches
                        )
                    else:
                        build.cases[case.id] = Failed(result, outcome.log)
                    on_result(result)
    manifest = Manifest(FORMAT, versions, host_cpu().identity, tuple(builds), tuple(sorted(names)))
    yield MANIFEST, msgspec.json.encode(encodable(manifest), order="deterministic")


def _corpus_members(corpus: Corpus, cases: Sequence[Case], goldens: Goldens) -> Iterator[tuple[str, bytes]]:
    known = known_folder(corpus)
    files = {path: path for path in read_known_files(known).files}
    for name, path in (files | {known / RECORD / p.name: p for p in toml_files(record_folder(known))}).items():
        yield name.relative_to(corpus.root).as_posix(), path.read_bytes()
    for group, members in itertools.groupby(cases, lambda case: case.group):
        graphs, golden = (p.relative_to(corpus.root) for p in (corpus.graph_file(group), corpus.golden_file(group)))
        chosen = list(members)
        yield graphs.as_posix(), encode_graphs(chosen).encode()
        pairs = [(case, goldens(case)) for case in chosen if not case.export_error]
        yield golden.as_posix(), encode_goldens(pairs, _COMPRESSION)
        for archive in dict.fromkeys(each.parameters for _, each in pairs if each.parameters):
            yield archive.relative_to(corpus.root).as_posix(), require_whole(archive).read_bytes()


# JOINED running.py
# Executes the modules of a pack, with no compiler.


def fitting_configs(pack: Pack, configs: Sequence[Config], toolchain: Toolchain) -> list[Config]:
    """Those that this machine can execute; all of them if it has no device. Refuses a pack that is for another."""
    compiler, runtime = pack.manifest.versions.compiler, toolchain.runtime_version()
    if not same_release(compiler, runtime):
        raise InputError(
            f"{pack.path}: compiled by IREE {compiler}, whose modules the runtime {runtime} does not load; "
            f"pip install {runtime_for(compiler)}"
        )
    refusals = [_refusal(pack, config, toolchain) for config in configs]
    if all(refusals):
        raise InputError(f"{pack.path}: {'; '.join(filter(None, refusals))}")
    return [config for config, refusal in zip(configs, refusals, strict=True) if not refusal]


def _refusal(pack: Pack, config: Config, toolchain: Toolchain) -> str | None:
    if config.arch == HOST_ARCH and pack.manifest.host_cpu != host_cpu().identity:
        return "compiled for another machine's CPU; pack with a portable arch, such as --arch x86-64-v3"
    with pack_runner(pack, config, Settings(jobs=1), toolchain) as runner:
        if isinstance(device := runner.probe, Unavailable):
            return device.reason if device.misfit else None
        trouble = runner.try_canary()
    return trouble and f"{config.device} ({device.name}) can't execute code for {config.name}: {trouble}"


def pack_runner(pack: Pack, config: Config, settings: Settings, toolchain: Toolchain) -> Runner:
    return Runner(config, settings, toolchain, PackedBuilder(pack, config))


class PackedBuilder(Builder):
    """`config` is one of the pack's, but for its devices and `guard`."""

    def __init__(self, pack: Pack, config: Config) -> None:
        super().__init__(config)
        self._pack = pack
        self._build = next(build for build in pack.manifest.builds if build.config.key.has_code_of(config.key))

    def version(self) -> tuple[str, str]:
        return self._pack.manifest.versions.compiler, self._pack.manifest.versions.compiler_commit

    def canary(self) -> Executable:
        return Executable(self._pack.module(self._build.canary), ENTRY_POINT)

    def alone(self, case: Case) -> Built:
        if (packed := self._build.cases.get(case.id)) is None:
            raise InputError(f"{self._pack.path}: damaged: it has no module for {case.id}")
        if isinstance(packed, Failed):
            result = msgspec.structs.replace(packed.result, id=case.id, config=self.config.name)
            return Outcome(case, result, log=packed.log)
        module = self._pack.module(packed.module)
        return Executable(
            module, ENTRY_POINT, kernels=packed.kernels, diagnostics=packed.diagnostics, dispatches=packed.dispatches
        )
