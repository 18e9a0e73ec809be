"""A cause: one bug, as people describe it in `runners/known/`."""

from typing import Annotated

import msgspec

from conformance.corpus.selection import matches
from conformance.failures.needs import Needs
from conformance.failures.record import ANY_CONFIG
from conformance.model.cards import isa_of
from conformance.model.target import NO_PRESET, ConfigKey, has_arch


class Cause(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """`cases`, `targets`, `archs`, `presets` and `needs` tell it from another cause that has the same signature."""

    name: Annotated[str, msgspec.Meta(pattern=r"\S")]
    reason: str = ""
    upstream: str = ""
    notes: str = ""
    host_dependent: bool = False
    intermittent: bool = False
    signatures: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()  # selectors
    targets: tuple[str, ...] = ()
    archs: tuple[str, ...] = ()  # globs, for a card or its arch
    presets: tuple[str, ...] = ()
    needs: Needs = Needs()

    @property
    def narrowings(self) -> int:
        """Of two causes that apply to a failure, the one with more narrowings is chosen."""
        return sum(map(bool, (self.cases, self.targets, self.archs, self.presets)))

    @property
    def is_narrowed(self) -> bool:
        return self.narrowings > 0 or bool(self.needs)

    def covers(self, signature: str) -> bool:
        return any(signature.startswith(own[:-1]) if own.endswith("*") else signature == own for own in self.signatures)

    def applies_to(self, case_id: str, config: ConfigKey) -> bool:
        return self.applies_under(config) and (not self.cases or any(matches(each, case_id) for each in self.cases))

    def applies_under(self, config: ConfigKey) -> bool:
        return config == ANY_CONFIG or (
            (not self.targets or config.target in self.targets)
            and (not self.archs or has_arch(self.archs, config.arch, isa_of(config.arch)))
            and (not self.presets or (config.preset or NO_PRESET) in self.presets)
        )
