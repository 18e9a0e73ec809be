"""The first step of a case: from its graph to something that a device executes, or to a failure."""

from collections.abc import Iterator, Sequence

from conformance.devices.executor import Executable
from conformance.engine.build.batching import CANARY
from conformance.engine.outcome import Outcome, unbuilt
from conformance.engine.plan import Chunk, chunks
from conformance.failures.diagnosis import export_failure
from conformance.iree.compiler import Rejection
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.target import Config

Built = Executable | Outcome


class Builder:
    """For a target whose worker takes the MLIR as it is. `CompilingBuilder` and `PackedBuilder` do more."""

    def __init__(self, config: Config) -> None:
        self.config = config

    @property
    def warnings(self) -> list[str]:
        return []

    def version(self) -> tuple[str, str]:
        """The compiler's release and commit."""
        return "", ""

    @property
    def digest(self) -> str:
        """Of the compiler's files. Empty if they are not known."""
        return ""

    def canary(self) -> Executable | Rejection:
        """A trivial graph."""
        return Executable(CANARY.encode(), ENTRY_POINT)

    def plan(self, cases: Sequence[Case], jobs: int, loads_slowly: bool) -> list[Chunk]:
        """`loads_slowly` says that loading a module costs more than executing its cases, as on a GPU."""
        return chunks(cases, jobs)

    def build(self, chunk: Chunk, alone: bool = False) -> Iterator[tuple[Case, Built]]:
        """Each case as soon as it is ready. With `alone`, none is in a batch."""
        return ((case, self.alone(case)) for case in chunk)

    def alone(self, case: Case) -> Built:
        if case.export_error:
            return unbuilt(case, self.config, export_failure(case))
        return Executable(case.mlir.encode(), ENTRY_POINT)

    def among(self, case: Case, graphs: Sequence[str]) -> Built:
        """The case as a function of the module of `graphs`. Only a builder that makes batches is asked."""
        raise NotImplementedError

    def close(self) -> None:
        """Once nothing is being built."""
