import collections

import numpy as np
import pytest

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.coverage import CoverageTable
from conformance.fuzz.generation import CaseGenerator, can_be_varied, traits_of
from conformance.fuzz.journal import JournalEntry, Lineage
from conformance.fuzz.mutations.operands import MOST_ELEMENTS
from conformance.fuzz.steering import Steering
from conformance.ir.parsing import parse
from conformance.ir.printer import parse_with_options
from conformance.ir.program import ProgramError
from conformance.model.result import Result, Status
from conformance.oracle.blindness import blind_spot
from conformance.oracle.compare import compare
from conformance.reference.interpreter import evaluate
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate


@pytest.fixture(scope="module")
def parents():
    cases = select(builtin_corpus(), ["opinfo/mm", "opinfo/log", "opinfo/gather", "opinfo/amax", "opinfo/conv1d"])
    return [case for case in cases if can_be_varied(case) and "grad" not in case.id]


def generator(parents, *entries):
    steering = Steering(parents, CoverageTable())
    steering.learn(entries)
    return CaseGenerator(parents, Goldens(builtin_corpus()), steering)


@pytest.fixture(scope="module")
def made(parents):
    return [generator(parents).make((0, number)) for number in range(60)]


def test_the_text_of_each_case_computes_its_golden_and_can_see_an_error(made):
    for _, (validated, call) in made:
        assert compare(call, *evaluate(parse(validated.mlir), call.inputs)) is None
        assert blind_spot([call]) is None and validated.largest <= MOST_ELEMENTS


def test_every_mutation_takes_effect_and_sizes_reach_the_thousands(made):
    names = {step.mutation for lineage, _ in made for step in lineage.steps}
    assert names == set(
        "resize align axis dtype attribute special layout producer consumer share graft dynamic".split()
    )
    assert all(("?" in s.validated.mlir) == (lineage.steps[-1].mutation == "dynamic") for lineage, s in made)
    assert max(size for _, s in made for array in s.call.inputs for size in array.shape) > 1000


def test_a_seed_gives_one_case(parents, made):
    for number in (3, 17):
        _, (validated, call) = generator(parents).make((0, number))
        assert validated.mlir == made[number].runnable.validated.mlir
        assert [a.tobytes() for a in call.inputs] == [a.tobytes() for a in made[number].runnable.call.inputs]
    assert len({runnable.validated.digest for _, runnable in made}) == len(made)


def test_what_keeps_failing_is_shunned(parents, made):
    counts = collections.Counter(trait for _, runnable in made[:25] for trait in traits_of(runnable.candidate))
    trait, count = max(counts.items(), key=lambda pair: (pair[1], pair[0]))
    failure = JournalEntry(0, 0, Lineage(parents[0].id), Result(id="", status=Status.CRASH), frozenset([trait]))
    wary = generator(parents, *[failure] * 1000)
    assert count > 2 and not any(trait in traits_of(wary.make((0, number)).runnable.candidate) for number in range(25))


def test_what_reached_something_first_is_varied_again(parents, made):
    first, second = (
        JournalEntry(n, 0, made[n].lineage, Result(id="", status=Status.PASS), frozenset(), frozenset(["new"]))
        for n in (0, 1)
    )
    steering, rng = Steering(parents, CoverageTable()), np.random.default_rng(0)
    steering.learn([first, second])
    assert {start for _ in range(50) if (start := steering.start(rng)).steps} == {first.lineage}


def test_a_guess_that_no_machine_could_hold_does_not_end_the_search(parents, monkeypatch):
    monkeypatch.setattr("conformance.fuzz.mutations.operands.like", lambda *_: np.ones(1 << 50))
    assert None in [generator(parents).make((0, number)) for number in range(3)]


def test_attention_with_fewer_keys_than_values_is_not_valid_though_the_cpu_kernel_takes_it():
    (case,) = select(builtin_corpus(), ["attention/head_size/f16-8-none"])
    (program, print_options), (query, key, value) = (
        parse_with_options(case.mlir),
        Goldens(builtin_corpus())(case).calls[0].inputs,
    )
    with pytest.raises(ProgramError, match="as many values as keys"):
        eager.validate(Candidate(program, (query, key[..., 1:, :].copy(), value), print_options))
