"""Compiles cases for a pack.

Each is compiled alone: a failure in a batch counts only if it repeats alone, and a pack runs without a compiler.
"""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence

import msgspec

from conformance.corpus.golden_format import encode_goldens
from conformance.corpus.graph_format import encode_graphs
from conformance.corpus.layout import Corpus
from conformance.corpus.parameters import require_whole
from conformance.corpus.store import Goldens
from conformance.corpus.toml_file import toml_files
from conformance.engine.build.cache import digest
from conformance.engine.pack.archive import FORMAT, MANIFEST, Build, Compiled, Failed, Manifest
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import headline
from conformance.failures.known_files import known_folder, read_known_files
from conformance.failures.record import RECORD, record_folder
from conformance.iree.compiler import Rejection
from conformance.iree.toolchain import Toolchain, host_cpu
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Result
from conformance.model.target import Config
from conformance.process.streams import encodable
from conformance.targets.settings import Settings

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
