from conformance.corpus.layout import Corpus
from conformance.engine.run import RunRequest
from conformance.failures.known import KnownFailures
from conformance.fuzz.lanes import Batch, Lane, Ran
from conformance.targets.configs import make_config


def test_batches_start_in_order_and_one_by_one_until_one_has_been_checked_alone(tmp_path):
    corpus, config = Corpus(tmp_path), make_config()
    lane = Lane(RunRequest(corpus=corpus, cases=[], configs=[config]), config, KnownFailures(corpus))
    batches = [Batch({number: "an id"}, ["generated"] * bool(number)) for number in range(4)]
    lane.waiting += batches
    assert [*lane.start_ready()] == []
    batches[0].made = ["generated last"]
    assert [*lane.start_ready()] == batches[:1]
    lane.finish(Ran([], None, []))  # none of its cases was judged in a batch
    assert [*lane.start_ready()] == batches[1:2]
    lane.finish(Ran([], False, []))
    assert [*lane.start_ready()] == batches[2:] and not lane.is_idle
