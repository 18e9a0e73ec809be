from conformance.corpus.layout import Corpus
from conformance.engine.run import RunRequest
from conformance.failures.known import KnownFailures
from conformance.fuzz.search import Batch, BatchQueue, BatchResult
from conformance.targets.configs import make_config


def test_batches_start_in_order_and_one_by_one_until_one_has_been_checked_alone(tmp_path):
    corpus, config = Corpus(tmp_path), make_config()
    batches = BatchQueue(RunRequest(corpus=corpus, cases=[], configs=[config]), config, KnownFailures(corpus))
    batches = [Batch({number: "an id"}, ["generated"] * bool(number)) for number in range(4)]
    batches.waiting += batches
    assert [*batches.start_ready()] == []
    batches[0].made = ["generated last"]
    assert [*batches.start_ready()] == batches[:1]
    batches.finish(BatchResult([], None, []))  # none of its cases was on_triaged in a batch
    assert [*batches.start_ready()] == batches[1:2]
    batches.finish(BatchResult([], False, []))
    assert [*batches.start_ready()] == batches[2:] and not batches.is_idle
