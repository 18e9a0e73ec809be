from conformance.corpus.layout import Corpus
from conformance.engine.run import RunRequest
from conformance.failures.known import KnownFailures
from conformance.fuzz.search import Batch, BatchQueue, BatchResult
from conformance.targets.configs import make_config


def test_batches_start_in_order_and_one_by_one_until_one_has_been_checked_alone(tmp_path):
    corpus, config = Corpus(tmp_path), make_config()
    queue = BatchQueue(RunRequest(corpus=corpus, cases=[], configs=[config]), config, KnownFailures(corpus))
    batches = [Batch({number: "an id"}, ["generated"] * bool(number)) for number in range(4)]
    queue.waiting += batches
    assert [*queue.start_ready()] == []
    batches[0].cases = ["generated last"]
    assert [*queue.start_ready()] == batches[:1]
    queue.finish(BatchResult([], None, []))  # none of its cases was judged in a batch
    assert [*queue.start_ready()] == batches[1:2]
    queue.finish(BatchResult([], False, []))
    assert [*queue.start_ready()] == batches[2:] and not queue.is_idle
