"""What the known failures lead one to expect of a run. It is used to plan the work, and never in place of it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from conformance.failures.known import KnownFailures, Sighting, lacking, newly_wrong
from conformance.failures.needs import Evidence
from conformance.failures.record import ANY_CONFIG
from conformance.model.case import Case
from conformance.model.dispatch import main_pipelines
from conformance.model.result import Result, Stage, Status
from conformance.model.target import ConfigKey
from conformance.targets.archs import by_instruction_set


class Foresight:
    """For one configuration. Without arguments it expects nothing."""

    def __init__(
        self,
        config: ConfigKey = ANY_CONFIG,
        sightings: Mapping[str, Sequence[Sighting]] | None = None,
        compilers: Mapping[ConfigKey, str] | None = None,
    ) -> None:
        self._config, self._sightings, self._compilers = config, sightings or {}, compilers or {}

    @classmethod
    def of(cls, known: KnownFailures, config: ConfigKey, cases: Iterable[Case]) -> Self:
        found = {case.id: known.sightings(case.id, config) for case in cases if not case.export_error}
        failing = {id: sightings for id, sightings in found.items() if sightings}
        return cls(by_instruction_set(config), failing, known.catalogue.record.compilers)

    def hangs_with(self, compiler: str, case: Case) -> bool:
        """Whether the compiler of that digest is the very one that was seen to hang."""
        own = [s.config for s in self._at(Stage.COMPILE, case) if s.belongs_to(self._config)]
        return self.hangs(case) and any(self._compilers.get(config) == compiler for config in own)

    def rejection(self, case: Case) -> Status | None:
        """How it is expected not to compile."""
        return next((s.entry.status for s in self._at(Stage.COMPILE, case)), None)

    def hangs(self, case: Case) -> bool:
        """Only this configuration's own record counts: for another arch the compiler may just be slow."""
        own = [s for s in self._at(Stage.COMPILE, case) if s.belongs_to(self._config)]
        return bool(own) and all(s.entry.status is Status.TIMEOUT for s in own)

    def fails_when_executed(self, case: Case) -> bool:
        return bool(self._at(Stage.EXECUTE, case))

    def is_recorded(self, result: Result) -> bool:
        evidence = Evidence.of(result)
        same = [
            s
            for s in self._sightings.get(result.id, ())
            if s.entry.signature == result.signature
            and not lacking(s, evidence)
            and main_pipelines(s.paths) in ((), main_pipelines(evidence.paths))
        ]
        return bool(same) and not newly_wrong(result, self._config, same)

    def _at(self, stage: Stage, case: Case) -> list[Sighting]:
        return [sighting for sighting in self._sightings.get(case.id, ()) if sighting.entry.stage is stage]
