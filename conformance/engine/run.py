"""A whole run: cases of a corpus under some configurations, held against the corpus's known failures."""

import contextlib
import datetime
import functools
import re
import shlex
import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import msgspec

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.blockers import find_blockers
from conformance.engine.cache import digest
from conformance.engine.keep import keep
from conformance.engine.outcome import Outcome
from conformance.engine.pack import Pack, pack_runner
from conformance.engine.plan import efforts
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import working_routes
from conformance.failures.known import ExpectedFailures, KnownFailures
from conformance.iree.toolchain import Toolchain
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Report, Result, Setup, Shard, Stage, Status, Versions
from conformance.model.target import DEFAULT_TARGET, NO_PRESET, Config
from conformance.process.current import Interrupted
from conformance.process.shortages import raising_shortages
from conformance.targets.archs import recorded_as
from conformance.targets.settings import Settings

if TYPE_CHECKING:
    from conformance.engine.cluster import ClusterRunner

_MOST_EXPLAINED = 8  # failures with their blockers; a broken compiler has hundreds, and each op of each is compiled


@dataclass(frozen=True, kw_only=True)
class RunRequest:
    corpus: Corpus
    cases: Sequence[Case]
    configs: Sequence[Config]
    settings: Settings = field(default_factory=Settings)
    toolchain: Toolchain = field(default_factory=Toolchain)
    scheduler: str | None = None
    shard: Shard | None = None
    strict: bool = False
    maxfail: int | None = None
    keep: Path | None = None
    pack: Pack | None = None  # then `corpus` is the pack's
    is_recording: bool = False  # its results are to become the record, so they owe nothing to the old one


@dataclass
class RunState:
    """What a run has gathered. `cause` is what ended it early, unless that was `maxfail`."""

    versions: Versions = field(default_factory=Versions)
    setups: list[Setup] = field(default_factory=list)
    results: dict[tuple[str, str], Result] = field(default_factory=dict)  # by configuration and id
    unjudged: dict[tuple[str, str], Result] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    unexpected: int = 0
    stopped_by: Interrupted | InputError | None = None
    started: float = field(default_factory=time.time)


class Observer(Protocol):
    def expect(self, efforts: Mapping[tuple[str, str], float]) -> None:
        """The likely effort for each configuration's name and case's id."""

    def count(self, result: Result) -> None: ...

    def recount(self, earlier: Result, result: Result) -> None:
        """`result` replaces `earlier`."""


def run_cases(request: RunRequest, observer: Observer) -> RunState:
    """Bad input raises before the first result. After it, whatever ends the run leaves the results so far."""
    record = RunState()
    try:
        known, goldens = KnownFailures(request.corpus), Goldens(request.corpus)
        foreseen = {config.name: ExpectedFailures.of(known, config.key, request.cases) for config in request.configs}
        observer.expect(
            {(name, id): effort for name in foreseen for id, effort in efforts(request.cases, foreseen[name]).items()}
        )
        for config in request.configs:
            if record.unexpected != request.maxfail:
                with raising_shortages(), open_runner(request, config, known.vandals, foreseen[config.name]) as runner:
                    _run_config(request, config, runner, known, goldens, record, observer)
    except Interrupted as interruption:
        record.stopped_by = interruption
    except InputError as error:
        if not record.results:
            raise
        record.stopped_by = error
    return record


def make_report(request: RunRequest, record: RunState, selected: int | None = None) -> Report:
    selected, cause = len(request.cases) * len(request.configs) if selected is None else selected, record.stopped_by
    partial = cause is not None or len(record.results) < selected
    stopped_by = cause.signal.name if isinstance(cause, Interrupted) else str(cause or "--maxfail")
    return Report(
        versions=record.versions,
        configs=tuple(record.setups),
        started=datetime.datetime.fromtimestamp(record.started, datetime.UTC).isoformat(timespec="seconds"),
        seconds=round(time.time() - record.started, 2),
        strict=request.strict,
        shard=request.shard,
        selected=selected,
        partial=partial,
        stopped_by=stopped_by if partial else None,
        results=tuple(sorted(record.results.values(), key=lambda result: result.id)),
    )


def _run_config(
    request: RunRequest,
    config: Config,
    runner: "Runner | ClusterRunner",
    known: KnownFailures,
    goldens: Goldens,
    record: RunState,
    observer: Observer,
) -> None:
    runner.warm_up(len(request.cases))
    if not record.setups:
        goldens.require(request.cases)
    record.versions = runner.versions()
    record.setups.append(setup := runner.setup())
    explained = 0
    with contextlib.closing(_outcomes(request, config, runner, known, goldens, record)) as outcomes:
        for outcome in outcomes:
            result = _with_context(outcome, request, config, setup, goldens)
            if request.keep and not outcome.case.export_error:
                folder = re.sub(r"[^\w.+=-]+", "_", config.name) if len(request.configs) > 1 else ""
                record.warnings += keep(request.keep / folder / result.id, outcome, goldens(outcome.case), config)
            record.unjudged[config.name, result.id] = result
            result = known.judge(result, recorded_as(setup), record.versions.compiler, setup.compiler_digest)
            is_news = result.stage is Stage.COMPILE and not (result.known or request.pack or request.is_recording)
            if is_news and explained < _MOST_EXPLAINED and isinstance(runner, Runner):
                blockers = find_blockers(outcome.case, goldens(outcome.case), runner.builder)
                result, explained = msgspec.structs.replace(result, blockers=blockers), explained + bool(blockers)
            earlier = record.results.get((config.name, result.id))
            record.results[config.name, result.id] = result  # first, since a signal may end the run in the observer
            if earlier:
                record.unexpected -= earlier.is_unexpected(request.strict)
                observer.recount(earlier, result)
            else:
                observer.count(result)
            record.unexpected += result.is_unexpected(request.strict)
            if record.unexpected == request.maxfail:
                break
    record.warnings += [warning for warning in runner.warnings if warning not in record.warnings]


def _outcomes(
    request: RunRequest,
    config: Config,
    runner: "Runner | ClusterRunner",
    known: KnownFailures,
    goldens: Goldens,
    record: RunState,
) -> Generator[Outcome, None, None]:
    """One for each case. Then come the replacements, if the batches of a compiler prove not to be trustworthy."""
    batched = []
    with contextlib.closing(runner.run(request.cases, goldens)) as outcomes:
        for outcome in outcomes:
            if outcome.batched and not known.is_flaky(outcome.case.id, config.key):
                batched.append(Outcome(outcome.case, outcome.result))
            yield outcome
    compiler = record.setups[-1].compiler_digest
    if not (request.settings.module or known.was_recorded_with(compiler, config.key)):
        run_alone = functools.partial(runner.run, golden_of=goldens, alone=True)
        yield from spot_check(batched, run_alone, compiler, record.warnings.append)


def _with_context(outcome: Outcome, request: RunRequest, config: Config, setup: Setup, goldens: Goldens) -> Result:
    """Adds what a reader needs to follow up a failure, or a case that was not executed."""
    result = outcome.result
    if outcome.module:
        result = _with_module(result, outcome, request)
    if result.status.is_failure or result.not_executed:
        result = msgspec.structs.replace(result, command=repeat_command(request, config, setup, result))
    if result.status.is_failure and not outcome.case.export_error:
        provenance = goldens(outcome.case).provenance
        routes = working_routes(result.signature or "", provenance.export)
        result = msgspec.structs.replace(
            result, doc=provenance.doc or None, routes=routes, rewritten=provenance.rewritten
        )
    return result


def _with_module(result: Result, outcome: Outcome, request: RunRequest) -> Result:
    """A batch from the cache may hold graphs that this run did not select, or that the corpus does not have."""
    ids = {case.mlir: case.id for case in (*request.cases, outcome.case)}
    if not ids.keys() >= set(outcome.module):
        ids = {case.mlir: case.id for case in select(request.corpus)} | ids
    if ids.keys() >= set(outcome.module):
        return msgspec.structs.replace(result, module=tuple(ids[graph] for graph in outcome.module))
    note = "its module came from the cache, with functions that are not in this corpus; `ir` in the JSON has them"
    return msgspec.structs.replace(result, notes=(*result.notes, note))


def open_runner(
    request: RunRequest,
    config: Config,
    vandals: frozenset[str],
    expected_failures: ExpectedFailures,
    evidence: bool = False,
) -> "Runner | ClusterRunner":
    """With `evidence`, a cluster sends back each outcome's module and tensors."""
    # A kept module must be the one that the kept commands would build.
    batch = request.settings.batch and not request.keep
    settings = msgspec.structs.replace(request.settings, batch=batch, vandals=vandals)
    expected_failures = expected_failures if batch and not request.is_recording else ExpectedFailures()
    if request.pack:
        return pack_runner(request.pack, config, settings, request.toolchain)
    if request.scheduler is None:
        return Runner(config, settings, request.toolchain, expected_failures=expected_failures)
    try:
        from conformance.engine.cluster import ClusterRunner
    except ModuleNotFoundError as error:
        raise InputError(f"--scheduler needs {error.name}; install the extra: pip install '.[cluster]'") from None
    evidence = evidence or bool(request.keep)
    return ClusterRunner(request.scheduler, config, settings, request.toolchain, evidence, expected_failures)


def repeat_command(request: RunRequest, config: Config, setup: Setup, result: Result) -> str:
    settings, default = request.settings, Settings()
    words = ["iree-conformance", "run", result.id]
    pack, implied_archs = request.pack, {config.target.default_arch, setup.device_arch or config.arch}
    preset = config.key.preset or NO_PRESET
    for wanted, flag, value in [
        (pack is not None, "--pack", pack and pack.path),
        (not (pack or request.corpus.is_builtin), "--corpus", request.corpus.root),
        (config.target.name != DEFAULT_TARGET and not config.target.config_file, "--target", config.target.name),
        (not pack and bool(config.target.config_file), "--config", config.target.config_file),
        (request.toolchain.root is not None, "--iree", request.toolchain.root),
        (config.compiles and implied_archs != {config.arch}, "--arch", config.arch),
        (bool(config.preset or (pack and any(b.config.preset for b in pack.manifest.builds))), "--preset", preset),
        (config.devices != (config.target.device,), "--device", ",".join(config.devices)),
        (not pack and bool(config.frontend), "--frontend", config.frontend),
        (bool(result.module), "--in-module", ",".join(result.module)),
        (settings.repeat > 1 and result.stage is Stage.EXECUTE, "--repeat", settings.repeat),
        (settings.timeout != default.timeout and result.status is Status.TIMEOUT, "--timeout", settings.timeout),
        (
            bool(settings.execute_timeout) and result.status is Status.TIMEOUT,
            "--execute-timeout",
            settings.execute_timeout,
        ),
        (settings.memory_mb != default.memory_mb, "--memory-limit", settings.memory_mb),
    ]:
        words += [flag, str(value)] if wanted else []
    for flag in config.key.flags:
        if level := re.fullmatch(r"--iree-opt-level=(O[0-3])", flag):
            words += ["--opt-level", level[1]]
        elif not pack:
            words.append(f"--compile-flag={flag}")
    switches = {"--emulate": config.emulated, "--guard": config.guard, "--compile-only": settings.compile_only}
    return shlex.join(words + [flag for flag, wanted in switches.items() if wanted])


# JOINED spot_check.py
# Checks that a compiler gives a function alone the verdict that it gave it in a batch.
#
# Users compile one function at a time, and a compiler can be wrong for just that. So a few cases that were judged in a
# batch are run again alone. If any gets another verdict, no batch is trusted, and all of them are run again alone.

_LEAST_SPOT_CHECKS = 8
_SHARE = 100  # and one more for this many


def spot_check(
    batched: Sequence[Outcome],
    run_alone: Callable[[Sequence[Case]], Iterable[Outcome]],
    seed: str,
    warn: Callable[[str], None],
) -> Generator[Outcome, None, None]:
    """The outcomes that replace those of `batched`. There are none while the sample agrees."""
    results = {outcome.case.id: outcome.result for outcome in batched}
    cases = sorted((outcome.case for outcome in batched), key=lambda case: digest(seed, case.id))
    count = _LEAST_SPOT_CHECKS + len(cases) // _SHARE
    sample = list(run_alone(cases[:count]))
    if differing := [o.case.id for o in sample if _verdict(o.result) != _verdict(results[o.case.id])]:
        warn(f"{min(differing)} got another verdict alone than in a batch, so every case was compiled alone")
        yield from sample
        yield from run_alone(cases[count:])


def _verdict(result: Result) -> tuple[object, ...]:
    return result.status, result.signature
