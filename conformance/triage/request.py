"""The options of a reduction, and the reasons why it may give no repro. Nothing here imports torch."""

from dataclasses import dataclass, field

from conformance.failures.known import KnownFailures
from conformance.iree.toolchain import Toolchain
from conformance.model.errors import InputError
from conformance.model.target import Config
from conformance.targets.settings import Settings


@dataclass(frozen=True, kw_only=True)
class ReductionRequest:
    config: Config
    settings: Settings = field(default_factory=Settings)
    toolchain: Toolchain = field(default_factory=Toolchain)
    budget: float = 600.0  # seconds for the search
    blame_budget: float = 120.0  # the seconds that each later step gets at least, even if the search used up `budget`
    known: KnownFailures | None = None


class NothingToReduce(InputError):
    """The case does not fail, or has no module that PyTorch can evaluate."""


class CannotTry(InputError):
    """The case compiles, but this machine can't execute it."""
