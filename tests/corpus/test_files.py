import multiprocessing
import time

from conformance.corpus.files import locked

FORK = multiprocessing.get_context("fork")


def test_a_lock_lets_one_process_at_a_time_change_a_file(tmp_path):
    counter = tmp_path / "counter"
    counter.write_text("0")

    def count():
        for _ in range(20):
            with locked(tmp_path):
                seen = int(counter.read_text())
                time.sleep(0.001)
                counter.write_text(str(seen + 1))

    processes = [FORK.Process(target=count) for _ in range(3)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert counter.read_text() == "60"


def test_a_killed_holder_leaves_no_lock_and_no_file(tmp_path):
    taken = FORK.Event()

    def hold():
        with locked(tmp_path):
            taken.set()
            time.sleep(600)

    holder = FORK.Process(target=hold)
    holder.start()
    taken.wait()
    holder.kill()
    with locked(tmp_path):
        assert not list(tmp_path.iterdir())
    holder.join()
