"""The loop: generate a round of cases, run them, see what they reached, and sort out their failures."""

import contextlib
import dataclasses
import functools
import itertools
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from conformance.corpus.goldens import Goldens
from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.engine.build.cache import digest
from conformance.engine.build.compiling import CompilingBuilder
from conformance.engine.campaign import Campaign, Record, make_report, open_runner, repeat_command
from conformance.engine.coverage import reached, read_table
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.engine.spot_check import spot_check
from conformance.failures.foresight import Foresight
from conformance.failures.known import KnownFailures, explained
from conformance.fuzz import kernels
from conformance.fuzz.findings import Findings, Verdict
from conformance.fuzz.forms import SUITE
from conformance.fuzz.generation import Made, Maker, can_be_varied, traits_of
from conformance.fuzz.journal import Entry, Journal, adopt_earlier
from conformance.fuzz.steering import Steering
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.location import Location
from conformance.model.report import Report, Shard
from conformance.model.result import Result, Status
from conformance.model.target import Config
from conformance.process.interrupts import Interrupted
from conformance.process.limits import Limits
from conformance.process.pool import Lost, spread
from conformance.process.shortages import as_faults
from conformance.triage.attempt import Attempt, as_pair
from conformance.triage.isolation import isolate
from conformance.triage.locate.fault import locate_fault
from conformance.triage.reduce.sandbox import Sandbox
from conformance.triage.request import ReductionRequest

if TYPE_CHECKING:
    from conformance.engine.cluster import ClusterRunner

ROUND = 96  # cases. They share a configuration, and nothing that is learnt in a round changes it

_ATTEMPTS = 5  # at one case, when PyTorch dies
_PATIENCE = 0.25  # of the timeout, when looking for the part of a graph that is slow
_UNKNOWN_TOOLS = "unknown"
_EAGER = Limits(60, 4 << 30)


@dataclass(frozen=True, kw_only=True)
class Goal:
    campaign: Campaign  # its cases are those to start from, and its corpus takes the findings
    source: Corpus  # of those cases
    selection: Sequence[str] = ()  # the words that chose those cases and the configurations
    seed: int = 0
    count: int | None = None  # over all shards, and with those of earlier calls
    seconds: float | None = None  # for this call
    shard: tuple[int, int] | None = None
    budget: float  # seconds, to reduce one failure


class Search:
    def __init__(self, goal: Goal, on_change: Callable[["Search"], None] = lambda _: None) -> None:
        self.goal, self.record, self.stage = goal, Record(), "starting"
        self._on_change, self._campaign = on_change, goal.campaign
        self._resources = contextlib.ExitStack()
        self._in_turn = contextlib.ExitStack()  # the processes of the configuration whose turn it is
        self._runners: dict[str, Runner | ClusterRunner] = {}
        self._benches: dict[tuple[str, bool], Runner] = {}
        first, known = goal.campaign.configs[0], KnownFailures(builtin_corpus())
        self._known = known
        self._alone: dict[str, bool] = {}  # by configuration: whether its cases must not be batched
        spaces = kernels.spaces_of(goal.campaign.cases) if goal.source.is_builtin else []
        cases = [case for case in goal.campaign.cases if not (spaces and case.suite == kernels.SUITE)]
        of_source = known if goal.source.is_builtin else KnownFailures(goal.source)
        self.table, self._parents = read_table(first.target.name), _parents(cases, first, of_source, bool(spaces))
        self._steering = Steering(self._parents, self.table, spaces)
        self._maker = Maker(goal.campaign.cases, Goldens(goal.source), self._steering)
        self.findings = Findings(goal.campaign.corpus, known, first.target.name)
        self._selection = digest(*(f"{case.id} {case.digest}" for case in self._parents), *spaces, str(goal.seed))[:16]
        # The name says only what was asked for, so a search goes on in its journal after any upgrade.
        asked = digest(first.name, *goal.selection, str(goal.shard))
        path = goal.campaign.corpus.root / "searches" / f"{first.target.name}-seed{goal.seed}-{asked[:8]}.jsonl"
        adopt_earlier(path, {case.id for case in goal.campaign.cases}, goal.shard or (1, 1))
        self.journal = Journal(path)
        self._earlier = self.journal.lineages
        self._settled: dict[int, Entry] = {}  # by number, whatever the goal's count is
        self._reported_elsewhere = functools.cache(self.journal.is_reported_elsewhere)
        self.resumed = self.repeated = 0  # of the journal's cases, those that count and those that were run again
        self._deadline = time.monotonic() + (goal.seconds or float("inf"))

    @property
    def entries(self) -> list[Entry]:
        return [entry for number, entry in self._settled.items() if number in self.numbers]

    @property
    def numbers(self) -> range:
        index, count = self.goal.shard or (1, 1)
        return range(index - 1, self.goal.count or 1 << 40, count)

    @property
    def new(self) -> list[str]:
        """The ids of its findings."""
        return [*dict.fromkeys(entry.finding for entry in self.entries if entry.finding and not entry.result.known)]

    def run(self) -> None:
        """Bad input raises before the first result. After it, `record.cause` says what ended the search early."""
        try:
            with as_faults(), self._resources, self._in_turn:
                self._sandbox = self._resources.enter_context(Sandbox(_EAGER))
                self._resume()
                configs = itertools.cycle(self._campaign.configs)
                for first, config in zip(range(0, len(self.numbers), ROUND), configs, strict=False):
                    numbers = self.numbers[first : first + ROUND]
                    missing = [number for number in numbers if number not in self._settled]
                    if missing and self._settled and self._is_late:
                        break
                    if missing or not self._has_setup(config):
                        self._round(missing, config)
                    self._steering.learn(self._settled[number] for number in numbers)
        except Interrupted as interruption:
            self.record.cause = interruption
        except InputError as error:
            if not self.entries:
                raise
            self.record.cause = error

    def report(self) -> Report:
        results = [entry.result for entry in sorted(self.entries, key=lambda entry: entry.number)]
        self.record.results = {(result.config, result.id): result for result in results}
        selected = len(self.numbers) if self.goal.count else len(results)
        report = make_report(self._campaign, self.record, selected)
        return replace(
            report,
            results=tuple(results),
            seconds=round(self._seconds, 2),
            shard=Shard(*self.goal.shard, self._selection) if self.goal.shard else None,
        )

    @property
    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    @property
    def _seconds(self) -> float:
        return max((entry.seconds for entry in self._settled.values()), default=0.0)

    def _has_setup(self, config: Config) -> bool:
        return any(setup.name == config.name for setup in self.record.setups)

    def _resume(self) -> None:
        """An earlier result counts only if this compiler, this runtime and this device gave it."""
        started = time.monotonic()
        tools = self._runner(self._campaign.configs[0]).identity()
        if tools is None and self._earlier:
            self.record.warnings.append(
                "the journal's cases are run again, since a wrapper or a worker hides whether the compiler or the "
                "runtime has changed; another --seed gives other cases"
            )
        self._tools, self._settled = tools or _UNKNOWN_TOOLS, self.journal.settled_by(tools)
        self.resumed, self._began = len(self.entries), started - self._seconds

    def _round(self, numbers: Sequence[int], config: Config) -> None:
        runner = self._runner(config)
        made = {self._id(number): (number, each) for number, each in self._generate(numbers).items()}
        pairs = {id: as_pair(each.specimen.fitted.mlir, each.specimen.call) for id, (_, each) in made.items()}
        self._tell("running")
        cases = [case._replace(id=id) for id, (case, _) in pairs.items()]
        run = functools.partial(runner.run, golden_of=lambda case: pairs[case.id][1])
        outcomes = sorted(self._outcomes(run, cases, config), key=lambda outcome: made[outcome.case.id][0])
        good = [outcome for outcome in outcomes if not outcome.failure]
        compiler = _builder(self._bench(config)).compiler
        lowerings = reached(compiler, [outcome.case.mlir for outcome in good], self._campaign.settings.jobs)
        for case, result, *_ in good:
            number, (lineage, specimen) = made[case.id]
            self._add(Entry(number, 0, lineage, result, traits_of(specimen.candidate), lowerings[case.mlir]))
        for outcome in outcomes:
            if outcome.failure:
                self._sort_out(*made[outcome.case.id], outcome, config)
        self.record.warnings = [*dict.fromkeys([*self.record.warnings, *runner.warnings, *self.findings.warnings])]

    def _outcomes(self, run: Callable[..., Iterable[Outcome]], cases: Sequence[Case], config: Config) -> list[Outcome]:
        """The first round of a configuration settles whether its batches can be trusted."""
        found = {outcome.case.id: outcome for outcome in run(cases, alone=self._alone.get(config.name, False))}
        compiler = next(setup.compiler_digest for setup in self.record.setups if setup.name == config.name)
        if cases and config.name not in self._alone and not self._known.was_recorded_with(compiler, config.key):
            batched, alone = [o for o in found.values() if o.batched], functools.partial(run, alone=True)
            again = {o.case.id: o for o in spot_check(batched, alone, compiler, self.record.warnings.append)}
            self._alone[config.name] = bool(again)
            found |= again
        return list(found.values())

    def _generate(self, numbers: Sequence[int]) -> dict[int, Made]:
        self._tell("generating")
        made: dict[int, Made] = {}
        for attempt in range(_ATTEMPTS):
            seeds = [(self.goal.seed, number, attempt) for number in numbers if number not in made]
            for (_, number, _), each in spread(self._make, seeds, self._campaign.settings.jobs, limits=_EAGER):
                if each and not isinstance(each, Lost):
                    made[number] = each
        if len(made) < len(numbers):
            raise InputError(
                "the selected cases give no more variants that are valid and can see an error; select more"
            )
        return made

    def _make(self, seed: tuple[int, int, int]) -> Made | None:
        _, number, attempt = seed
        return self._maker.make(seed, None if attempt else self._earlier.get(number))

    def _sort_out(self, number: int, made: Made, outcome: Outcome, config: Config) -> None:
        assert outcome.failure is not None
        self._tell(f"isolating {outcome.failure.signature}")
        whole, settings = Attempt(made.specimen, outcome, outcome.failure), self._campaign.settings
        is_slow = outcome.failure.status is Status.TIMEOUT
        part = isolate(whole, self._bench(config, is_slow), self._sandbox, 2 * settings.timeout)
        signature = str(part.failure.signature)

        def add(verdict: Verdict) -> None:
            result = self._judged(replace(outcome.result, signature=signature), verdict, config)
            self._add(Entry(number, 0, made.lineage, result, traits_of(part.candidate), finding=verdict.finding))

        def locate() -> Location:
            self._tell(f"locating {signature}")
            deadline = time.monotonic() + 2 * settings.timeout
            return locate_fault(part, self._bench(config), self._sandbox, deadline).location

        if verdict := self.findings.verdict(part, self._bench(config), locate):
            add(verdict)
        else:
            self._tell(f"reducing {signature}")
            # Smaller sizes would only bring a slow case down to the limit, and each step would wait that out.
            budget = 0 if is_slow else self.goal.budget
            request = ReductionRequest(
                config=config,
                settings=settings,
                toolchain=self._campaign.toolchain,
                budget=budget,
                blame_budget=self.goal.budget,
            )
            attempts = [part] if part is whole else [part, whole]
            self.findings.keep(attempts, f"fuzz: {made.lineage}", request, self._bench(config), add)

    def _judged(self, result: Result, verdict: Verdict, config: Config) -> Result:
        """A finding that another search has reported is known to this one."""
        if not verdict.finding:
            return explained(result, None, verdict.cause, None, None)
        is_known = self._reported_elsewhere(verdict.finding)
        setup = next(setup for setup in self.record.setups if setup.name == config.name)
        command = repeat_command(self._campaign, config, setup, replace(result, id=verdict.finding))
        change, note = None if is_known else result.change, f"reduced: {self.findings.repro_folder(verdict.finding)}"
        return replace(result, known=is_known, change=change, cause=verdict.finding, command=command, notes=(note,))

    def _add(self, entry: Entry) -> None:
        result, seconds = replace(entry.result, doc=f"Generated from {entry.lineage}."), time.monotonic() - self._began
        self.journal.add(entry := replace(entry, result=result, seconds=round(seconds, 1), tools=self._tools))
        self._settled[entry.number] = entry
        self.repeated += entry.number in self._earlier
        self._on_change(self)

    def _tell(self, stage: str) -> None:
        self.stage = stage
        self._on_change(self)

    def _id(self, number: int) -> str:
        return f"{SUITE}/seed{self.goal.seed}/{number}"

    def _runner(self, config: Config) -> "Runner | ClusterRunner":
        """Generated graphs never come again, and stay out of the user's cache."""
        if config.name not in self._runners:
            self._in_turn.close()
            self._runners, self._benches = {}, {}
            campaign = dataclasses.replace(self._campaign, settings=replace(self._campaign.settings, cache=False))
            runner = open_runner(campaign, config, frozenset(), Foresight())
            self._in_turn.push(runner)
            runner.warm_up(ROUND)
            self._runners[config.name], self.record.versions = runner, runner.versions()
            self.record.setups += [] if self._has_setup(config) else [runner.setup()]
        return self._runners[config.name]

    def _bench(self, config: Config, is_impatient: bool = False) -> Runner:
        """For failures, which are studied on this machine and one to a module."""
        if (key := (config.name, is_impatient)) not in self._benches:
            settings = self._campaign.settings
            timeout = settings.timeout * (_PATIENCE if is_impatient else 1)
            settings = replace(settings, batch=False, cache=False, timeout=timeout)
            self._benches[key] = self._in_turn.enter_context(Runner(config, settings, self._campaign.toolchain))
        return self._benches[key]


def _builder(runner: Runner) -> CompilingBuilder:
    assert isinstance(runner.builder, CompilingBuilder)
    return runner.builder


def _parents(cases: Sequence[Case], config: Config, known: KnownFailures, may_be_none: bool) -> list[Case]:
    """Those that are not known to fail on the target."""
    passing = [case for case in cases if not known.sightings(case.id, config.key) and not case.export_error]
    if not (parents := [*filter(can_be_varied, passing)]) and not may_be_none:
        why = "are too long, or not plain functions of tensors" if passing else f"are known to fail on {config.name}"
        raise InputError(f"there is no case to start from: the selected ones {why}")
    return parents
