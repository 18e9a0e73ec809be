"""A whole run: the selected cases of a corpus under some configurations, judged against the corpus's known failures."""

import contextlib
import datetime
import functools
import re
import shlex
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.batching import estimated_costs
from conformance.engine.blockers import find_blockers
from conformance.engine.cache import digest
from conformance.engine.keep import keep
from conformance.engine.outcome import Outcome
from conformance.engine.pack import Pack, pack_runner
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
from conformance.targets.configs import recorded_as
from conformance.targets.settings import Settings

if TYPE_CHECKING:  # Dask is an extra
    from conformance.engine.cluster import ClusterRunner

_MAX_WITH_BLOCKERS = 8  # a broken compiler fails hundreds of cases, and finding blockers compiles each op of each
_MIN_SPOT_CHECKS = 8
_CASES_PER_SPOT_CHECK = 100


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
    is_recording: bool = False  # the results will replace the record, so the old record must not shorten any check


@dataclass
class RunState:
    """What a run has gathered so far."""

    versions: Versions = field(default_factory=Versions)
    setups: list[Setup] = field(default_factory=list)
    results: dict[tuple[str, str], Result] = field(default_factory=dict)  # by configuration and id
    unjudged: dict[tuple[str, str], Result] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    unexpected: int = 0
    stopped_by: Interrupted | InputError | None = None  # what ended the run early, unless that was `maxfail`
    started: float = field(default_factory=time.time)


class Observer(Protocol):
    def expect(self, efforts: Mapping[tuple[str, str], float]) -> None:
        """Gets the estimated cost of each result, by configuration and id."""

    def count(self, result: Result) -> None: ...

    def recount(self, earlier: Result, result: Result) -> None:
        """`result` replaces `earlier`."""


def run_cases(request: RunRequest, observer: Observer) -> RunState:
    """Raises for bad input until there is a first result. After that, whatever ends the run leaves the results."""
    state = RunState()
    try:
        _Run(request, state, observer).run()
    except (Interrupted, InputError) as error:
        if isinstance(error, InputError) and not state.results:
            raise
        state.stopped_by = error
    return state


class _Run:
    def __init__(self, request: RunRequest, state: RunState, observer: Observer) -> None:
        self._request, self._state, self._observer = request, state, observer
        self._known, self._goldens = KnownFailures(request.corpus), Goldens(request.corpus)

    def run(self) -> None:
        request, cases = self._request, self._request.cases
        expected = {config.name: ExpectedFailures.of(self._known, config.key, cases) for config in request.configs}
        costs = {name: estimated_costs(cases, failures) for name, failures in expected.items()}
        self._observer.expect({(name, id): cost for name in costs for id, cost in costs[name].items()})
        for config in request.configs:
            if self._state.unexpected != request.maxfail:
                with (
                    raising_shortages(),
                    open_runner(request, config, expected[config.name], self._known.worker_corrupting_cases) as runner,
                ):
                    self._run_config(config, runner)

    def _run_config(self, config: Config, runner: "Runner | ClusterRunner") -> None:
        request, state, goldens = self._request, self._state, self._goldens
        runner.warm_up(len(request.cases))
        if not state.setups:
            goldens.require(request.cases)
        state.versions = runner.versions()
        state.setups.append(setup := runner.setup())
        with_blockers = 0
        with contextlib.closing(self._outcomes(config, setup, runner)) as outcomes:
            for outcome in outcomes:
                case, result = outcome.case, self._with_context(outcome, config, setup)
                if request.keep and not case.export_error:
                    folder = re.sub(r"[^\w.+=-]+", "_", config.name) if len(request.configs) > 1 else ""
                    state.warnings += keep(request.keep / folder / case.id, outcome, goldens(case), config)
                state.unjudged[config.name, case.id] = result
                result = self._known.judge(result, recorded_as(setup), state.versions.compiler, setup.compiler_digest)
                is_new = result.stage is Stage.COMPILE and not (result.known or request.pack or request.is_recording)
                if is_new and with_blockers < _MAX_WITH_BLOCKERS and isinstance(runner, Runner):
                    result = replace(result, blockers=find_blockers(case, goldens(case), runner))
                    with_blockers += bool(result.blockers)
                self._add(config, result)
                if state.unexpected == request.maxfail:
                    break
        state.warnings += [warning for warning in runner.warnings if warning not in state.warnings]

    def _outcomes(
        self, config: Config, setup: Setup, runner: "Runner | ClusterRunner"
    ) -> Generator[Outcome, None, None]:
        """Yields an outcome for each case, and then replacements if the spot check finds the batches untrustworthy."""
        batched = []
        with contextlib.closing(runner.run(self._request.cases, self._goldens)) as outcomes:
            for outcome in outcomes:
                if outcome.batched and not self._known.is_flaky(outcome.case.id, config.key):
                    batched.append(Outcome(outcome.case, outcome.result))  # without its module and tensors
                yield outcome
        if not (self._request.settings.module or self._known.was_recorded_with(setup.compiler_digest, config.key)):
            run_alone = functools.partial(runner.run, golden_of=self._goldens, alone=True)
            yield from spot_check(batched, run_alone, setup, self._state.warnings)

    def _add(self, config: Config, result: Result) -> None:
        state, strict = self._state, self._request.strict
        earlier = state.results.get((config.name, result.id))
        state.results[config.name, result.id] = result  # first, since a signal may end the run in the observer
        if earlier:
            state.unexpected -= earlier.is_unexpected(strict)
            self._observer.recount(earlier, result)
        else:
            self._observer.count(result)
        state.unexpected += result.is_unexpected(strict)

    def _with_context(self, outcome: Outcome, config: Config, setup: Setup) -> Result:
        """Adds what a reader needs to follow up a failure, or a case that was not executed."""
        result = self._with_module(outcome) if outcome.needed_graphs else outcome.result
        if result.status.is_failure or result.not_executed:
            result = replace(result, command=repeat_command(self._request, config, setup, result))
        if result.status.is_failure and not outcome.case.export_error:
            provenance = self._goldens(outcome.case).provenance
            routes = working_routes(result.signature or "", provenance.export)
            result = replace(result, doc=provenance.doc or None, routes=routes, rewritten=provenance.rewritten)
        return result

    def _with_module(self, outcome: Outcome) -> Result:
        """Names the cases that a batch failure needs. A cached batch may hold graphs of another selection or corpus."""
        ids = {case.mlir: case.id for case in (*self._request.cases, outcome.case)}
        if not ids.keys() >= set(outcome.needed_graphs):
            ids = {case.mlir: case.id for case in select(self._request.corpus)} | ids
        if ids.keys() >= set(outcome.needed_graphs):
            return replace(outcome.result, module=tuple(ids[graph] for graph in outcome.needed_graphs))
        note = "its module came from the cache, with functions that are not in this corpus; `ir` in the JSON has them"
        return replace(outcome.result, notes=(*outcome.result.notes, note))


def open_runner(
    request: RunRequest,
    config: Config,
    expected: ExpectedFailures | None = None,
    reset_worker_after: frozenset[str] = frozenset(),
    evidence: bool = False,
) -> "Runner | ClusterRunner":
    """With `evidence`, a cluster sends back each outcome's module and tensors."""
    batch = request.settings.batch and not request.keep  # a kept module must be the one that the kept commands build
    settings = replace(request.settings, batch=batch, reset_worker_after=reset_worker_after)
    expected = expected if expected and batch and not request.is_recording else ExpectedFailures()
    if request.pack:
        return pack_runner(request.pack, config, settings, request.toolchain)
    if request.scheduler is None:
        return Runner(config, settings, request.toolchain, expected)
    try:
        from conformance.engine.cluster import ClusterRunner
    except ModuleNotFoundError as error:
        raise InputError(f"--scheduler needs {error.name}; install the extra: pip install '.[cluster]'") from None
    evidence = evidence or bool(request.keep)
    return ClusterRunner(request.scheduler, config, settings, request.toolchain, expected, evidence)


def spot_check(
    batched: Sequence[Outcome], run_alone: Callable[[list[Case]], Iterable[Outcome]], setup: Setup, warnings: list[str]
) -> Iterator[Outcome]:
    """Reruns a sample of batched cases alone. If any verdict changes, reruns them all and yields the new outcomes.

    Users compile one function at a time, and a compiler can be wrong for that case only.
    """
    verdicts = {each.case.id: (each.result.status, each.result.signature) for each in batched}
    cases = sorted((each.case for each in batched), key=lambda case: digest(setup.compiler_digest, case.id))
    count = _MIN_SPOT_CHECKS + len(cases) // _CASES_PER_SPOT_CHECK
    sample = list(run_alone(cases[:count]))
    if changed := [o.case.id for o in sample if (o.result.status, o.result.signature) != verdicts[o.case.id]]:
        warnings.append(f"{min(changed)} got another verdict alone than in a batch, so every case was compiled alone")
        yield from sample
        yield from run_alone(cases[count:])


def make_report(request: RunRequest, state: RunState, selected: int | None = None) -> Report:
    selected = len(request.cases) * len(request.configs) if selected is None else selected
    error = state.stopped_by
    partial = error is not None or len(state.results) < selected
    stopped_by = error.signal.name if isinstance(error, Interrupted) else str(error or "--maxfail")
    return Report(
        versions=state.versions,
        configs=tuple(state.setups),
        started=datetime.datetime.fromtimestamp(state.started, datetime.UTC).isoformat(timespec="seconds"),
        seconds=round(time.time() - state.started, 2),
        strict=request.strict,
        shard=request.shard,
        selected=selected,
        partial=partial,
        stopped_by=stopped_by if partial else None,
        results=tuple(sorted(state.results.values(), key=lambda result: result.id)),
    )


def repeat_command(request: RunRequest, config: Config, setup: Setup, result: Result) -> str:
    """The command line that runs this one case again, with only the options that differ from the defaults."""
    settings, default, pack, target = request.settings, Settings(), request.pack, config.target
    is_arch_implied = {target.default_arch, setup.device_arch or config.arch} == {config.arch}
    has_presets = config.preset or (pack and any(build.config.preset for build in pack.manifest.builds))
    timed_out = result.status is Status.TIMEOUT
    options = {  # those with a false value are left out
        "--pack": pack and pack.path,
        "--corpus": not (pack or request.corpus.is_builtin) and request.corpus.root,
        "--target": target.name != DEFAULT_TARGET and not target.config_file and target.name,
        "--config": not pack and target.config_file,
        "--iree": request.toolchain.root,
        "--arch": config.compiles and not is_arch_implied and config.arch,
        "--preset": has_presets and (config.key.preset or NO_PRESET),
        "--device": config.devices != (target.device,) and ",".join(config.devices),
        "--frontend": not pack and config.frontend,
        "--in-module": ",".join(result.module),
        "--repeat": settings.repeat > 1 and result.stage is Stage.EXECUTE and settings.repeat,
        "--timeout": timed_out and settings.timeout != default.timeout and settings.timeout,
        "--execute-timeout": timed_out and settings.execute_timeout,
        "--memory-limit": settings.memory_mb != default.memory_mb and settings.memory_mb,
    }
    words = ["iree-conformance", "run", result.id]
    words += [word for flag, value in options.items() if value for word in (flag, str(value))]
    for flag in config.key.flags:
        if level := re.fullmatch(r"--iree-opt-level=(O[0-3])", flag):
            words += ["--opt-level", level[1]]
        elif not pack:
            words.append(f"--compile-flag={flag}")
    switches = {"--emulate": config.emulated, "--guard": config.guard, "--compile-only": settings.compile_only}
    return shlex.join(words + [flag for flag, wanted in switches.items() if wanted])
