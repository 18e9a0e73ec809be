"""What a reduction is asked for, and why it may have nothing to give. Nothing here imports torch."""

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
    budget: float = 600.0  # seconds
    blame_budget: float = 120.0  # for locating and for the experiments each, however little of the other is left
    known: KnownFailures | None = None


class NothingToReduce(InputError):
    """The case does not fail, or has no module that can be evaluated."""


class CannotTry(InputError):
    """The case compiles, and can't be executed here."""
