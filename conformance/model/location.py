"""Where in the compiler a failure comes from, as `reduce` finds it."""

import enum

import msgspec


class Phase(enum.Enum):
    BEFORE_DISPATCHES = "before dispatches"  # the IR is wrong, or is rejected, before any code is generated
    DISPATCH = "dispatch"
    BETWEEN_DISPATCHES = "between dispatches"  # the IR is right until dispatches are formed, and so is each of them


class Location(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A field is empty where nothing was found. Passes go by their names on the command line."""

    flags: tuple[str, ...] = ()  # those of the preset and the command line that the failure needs
    phase: Phase | None = None
    dispatch: str = ""  # such as `main$async_dispatch_0_matvec_like_128x20_f32`
    pipeline: str = ""  # of the dispatch, such as `VectorDistribute`
    configuration: str = ""  # the lowering configuration of its root op
    # The pass at fault. If the IR between them can't be evaluated, several in a row, of which one is.
    passes: tuple[str, ...] = ()
    last_right: str = ""  # if bisection found no wrong IR: the last pass after which it could be evaluated
    cleared: frozenset[str] = frozenset()  # the passes that ran only before IR that is right
    switches: tuple[str, ...] = ()  # those that were tried. One may be several flags, joined by spaces
    cures: tuple[str, ...] = ()  # the switches with which the repro passes

    @property
    def guilty_pass(self) -> str | None:
        return self.passes[0] if len(self.passes) == 1 else None
