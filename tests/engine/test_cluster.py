"""A real scheduler and two worker processes, all on 127.0.0.1."""

import json
import os
import signal

import msgspec
import pytest

from conformance.cli.main import main
from conformance.failures.known import ExpectedFailures
from conformance.fuzz.journal import Journal
from conformance.iree.toolchain import Toolchain
from conformance.model.result import Status
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings
from tests import handmade as h

distributed = pytest.importorskip("distributed")

from conformance.engine.cluster import ClusterRunner  # noqa: E402


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=str(tmp_path_factory.mktemp("dask")),
        ) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        yield client


def start(client, pairs, config):
    runner = ClusterRunner(
        client.scheduler.address, config, Settings(cache=False), Toolchain(), ExpectedFailures(), False
    )
    runner.warm_up(len(pairs))
    return runner, runner.run([case for case, _ in pairs], dict(pairs).__getitem__)


def test_a_search_on_a_cluster_reaches_the_codegen_choices_of_its_cases(client, tmp_path):
    flags = "--corpus", str(tmp_path), "--count", "2", "-j1", "--scheduler", client.scheduler.address
    assert main(["fuzz", "opinfo/hardswish/f32-0", *flags]) == 0
    entries = Journal(next(tmp_path.glob("searches/*.jsonl"))).entries
    assert [(entry.result.status, bool(entry.codegen_choices)) for entry in entries] == [(Status.PASS, True)] * 2


def test_a_cluster_gives_the_results_of_one_machine(client, tmp_path):
    corpus = h.write_corpus(tmp_path, h.good(), h.wrong(), h.unsupported(), h.crashes_worker())
    reports = []
    for extra in (["--scheduler", client.scheduler.address], []):
        assert main(["run", "--corpus", str(corpus.root), "--json", str(tmp_path / "r.json"), *extra]) == 1
        reports.append(json.loads((tmp_path / "r.json").read_text()))
    assert [reports[0][key] == reports[1][key] for key in ("results", "versions", "configs")] == [True] * 3
    assert all(result["dispatches"] for result in reports[0]["results"] if result["status"] != "unsupported")


def test_a_workers_warning_reaches_the_user(client, tmp_path, capsys):
    (tmp_path / "file").touch()
    before = os.environ["XDG_CACHE_HOME"]
    client.run(lambda: os.environ.update(XDG_CACHE_HOME=str(tmp_path / "file")))
    try:
        corpus = h.write_corpus(tmp_path / "corpus", h.good())
        assert main(["run", "--corpus", str(corpus.root), "--scheduler", client.scheduler.address]) == 0
    finally:
        client.run(lambda: os.environ.update(XDG_CACHE_HOME=before))
    assert "warning: the cache could not be written" in capsys.readouterr().err


def test_only_workers_with_the_device_execute(client):
    lacking = min(client.nthreads())
    client.run(lambda: os.environ.update(NO_DEVICE="1"), workers=[lacking])
    config = make_config(arch="generic")
    target = msgspec.structs.replace(config.target, worker="tests.faulty_worker")
    runner, outcomes = start(
        client, [h.good(size) for size in range(2, 5)], msgspec.structs.replace(config, target=target)
    )
    with runner:
        assert [outcome.result.status for outcome in outcomes] == [Status.PASS] * 3


def test_the_loss_of_a_worker_loses_no_case(client):
    pairs = [h.good(size) for size in range(2, 8)]
    runner, outcomes = start(client, pairs, make_config())
    with runner:
        found = [next(outcomes)]
        busy = next(worker for worker, tasks in client.processing().items() if tasks)
        os.kill(client.run(os.getpid)[busy], signal.SIGKILL)
        found += outcomes
    assert sorted((o.result.id, o.result.status) for o in found) == [(case.id, Status.PASS) for case, _ in pairs]


def test_an_address_that_is_not_one_gets_a_message(tmp_path, capsys):
    corpus = h.write_corpus(tmp_path, h.good())
    assert main(["run", "--corpus", str(corpus.root), "--scheduler", "tcp://127.0.0.1:port"]) == 2
    assert "no Dask scheduler" in capsys.readouterr().err
