"""Chooses which case to mutate next, and which ops to avoid.

Steering learns only from the journal, a round at a time, so that neither the number of jobs nor an interruption changes
which cases are generated.
"""

import collections
from collections.abc import Collection, Iterable, Mapping, Sequence

from numpy.random import Generator

from conformance.engine.coverage import CoverageTable
from conformance.failures.signatures import main_ops
from conformance.fuzz.journal import JournalEntry, Lineage
from conformance.fuzz.mutations.sampling import pick
from conformance.model.case import Case

_FROM_EXPLORERS = 0.25  # the share of cases that start from one which reached a new codegen choice
_FROM_SPACES = 0.6  # of the other cases, the share that are drawn kernels
_LONGEST_LINEAGE = 12
_NOT_ELEMENTWISE = 4.0  # the weight of a family whose kernels are more than elementwise
_COST_OF_A_FAILURE = 3  # so many passes with the same traits make up for one failure


class Steering:
    """A *parent* is a case to start from, and a *family* is the parents with the same main ops.

    Each of `spaces`, from which kernels are drawn, counts as a parent and as a family. A *trait* of a graph is an op
    with its element type, or dynamic sizes.
    """

    def __init__(self, parents: Sequence[Case], table: CoverageTable, spaces: Sequence[str] = ()) -> None:
        self.reached, self.spaces = set(table.codegen_choices), spaces
        self._family_of = {case.id: main_ops(case) for case in parents}
        families: dict[tuple[str, ...], list[str]] = {}
        for case in parents:
            families.setdefault(self._family_of[case.id], []).append(case.id)
        self._members = list(families.values())
        self._priors = {family: _prior(family, ids, table) for family, ids in families.items()}
        self._family_of |= {space: (space,) for space in spaces}
        self._tries = collections.Counter[tuple[str, ...]]()
        self._rewards = collections.Counter[tuple[str, ...]]()
        self._explorers: list[Lineage] = []  # the cases that reached a new codegen choice
        self._failures = collections.Counter[frozenset[str]]()
        self._passes = collections.Counter[frozenset[str]]()  # of graphs with all the traits of an earlier failure

    def learn(self, entries: Iterable[JournalEntry]) -> None:
        for entry in entries:
            if (family := self._family_of.get(entry.lineage.parent)) is None:  # an earlier release started from it
                continue
            self._tries[family] += 1
            if entry.result.status.is_failure:
                self._failures[entry.traits] += 1
                continue
            self._passes.update(traits for traits in self._failures if traits <= entry.traits)
            if not entry.codegen_choices <= self.reached:
                self.reached |= entry.codegen_choices
                self._rewards[family] += 1
                self._explorers += [entry.lineage] * (len(entry.lineage.steps) < _LONGEST_LINEAGE)

    def start(self, rng: Generator) -> Lineage:
        if self._explorers and rng.random() < _FROM_EXPLORERS:
            return pick(rng, self._explorers)
        if self.spaces and (not self._members or rng.random() < _FROM_SPACES):
            chances = self._chances_of({(space,): 1.0 for space in self.spaces})
            return Lineage(self.spaces[rng.choice(len(self.spaces), p=chances)])
        return Lineage(pick(rng, self._members[rng.choice(len(self._members), p=self._chances_of(self._priors))]))

    def any_parent(self, rng: Generator) -> str:
        return pick(rng, pick(rng, self._members))

    def avoids(self, traits: Collection[str], rng: Generator) -> bool:
        """Usually true for traits that have mostly failed, but never always, since they may hide another bug."""
        for culprits, failures in self._failures.items():
            against = _COST_OF_A_FAILURE * failures
            if culprits.issubset(traits) and rng.random() < against / (against + self._passes[culprits] + 1):
                return True
        return False

    def _chances_of(self, priors: Mapping[tuple[str, ...], float]) -> list[float]:
        weights = [p * (1 + self._rewards[family]) / (2 + self._tries[family]) for family, p in priors.items()]
        total = sum(weights)
        return [weight / total for weight in weights]


def _prior(family: tuple[str, ...], ids: Sequence[str], table: CoverageTable) -> float:
    """A family of several ops weighs less. Every gradient is such a family, and its ops have families of their own."""
    is_elementwise = all(choice.startswith(("elementwise", "slow_memcpy")) for id in ids for choice in table.of(id))
    return (1.0 if is_elementwise else _NOT_ELEMENTWISE) / max(len(family), 1) ** 2
