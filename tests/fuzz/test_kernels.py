import numpy as np
import pytest
from msgspec.structs import asdict

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.coverage import CoverageTable
from conformance.fuzz.generation import CaseGenerator
from conformance.fuzz.journal import JournalEntry
from conformance.fuzz.kernels import kernel_in, spaces_of
from conformance.fuzz.steering import Steering
from conformance.model.result import Result, Status

SPACES = ["drawn/conv", "drawn/gemm", "drawn/attention", "drawn/norm", "drawn/block"]


def test_a_selection_of_workloads_chooses_the_spaces():
    def chosen(selector):
        return spaces_of(select(builtin_corpus(), [selector]))

    assert (chosen("workloads"), chosen("workloads/conv2d"), chosen("opinfo/conv2d")) == (SPACES, SPACES[:1], [])


def test_convolutions_come_in_every_layout_and_direction_and_a_further_seed_gives_one_nearby():
    convs = {seed: conv for seed in range(400) if (conv := kernel_in("drawn/conv", [seed]))}
    assert len({(conv.channels_last, conv.gradients) for conv in convs.values()}) > 24
    pairs = [
        (asdict(conv), asdict(near))
        for seed, conv in convs.items()
        if (near := kernel_in("drawn/conv", [seed, seed + 1]))
    ]
    assert 0.5 < np.mean([sum(one[name] != other[name] for name in one) for one, other in pairs]) < 3


@pytest.mark.parametrize("space", SPACES)
def test_a_drawn_kernel_is_made_again_from_its_lineage_and_varied_if_it_reached_something(space):
    steering = Steering([], CoverageTable(), [space])
    generator = CaseGenerator([], Goldens(builtin_corpus()), steering)
    lineage, runnable = generator.make((0, 0))
    assert generator.make((1, 1), lineage).runnable.validated.digest == runnable.validated.digest
    if space in SPACES[:2] and len(lineage.steps) == 1:
        assert runnable.call.is_exact
    steering.learn([JournalEntry(0, 0, lineage, Result(id="", status=Status.PASS), frozenset(), frozenset(["new"]))])
    rng = np.random.default_rng(0)
    assert lineage in [steering.start(rng) for _ in range(30)]


def test_a_drawn_kernel_may_get_ops_that_fuse_with_it():
    generator = CaseGenerator([], Goldens(builtin_corpus()), Steering([], CoverageTable(), ["drawn/gemm"]))
    made = (generator.make((0, number)) for number in range(30))
    lineage, runnable = next(each for each in made if each.lineage.steps[-1].mutation == "consumer")
    assert (
        runnable.validated.ops
        > generator.make((0, 0), lineage._replace(steps=lineage.steps[:1])).runnable.validated.ops
    )
