import multiprocessing
import os
import sys
import time

from conformance.corpus.files import locked, write_atomically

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


def test_the_next_writer_removes_a_killed_writers_file_and_not_a_living_ones(tmp_path):
    staged, finish = FORK.Event(), FORK.Event()

    def write(name, before_rename):
        sys.addaudithook(lambda event, _: event == "os.rename" and before_rename())
        write_atomically(tmp_path / name, b"whole")

    living = FORK.Process(target=write, args=("living", lambda: staged.set() or finish.wait()), daemon=True)
    living.start()
    staged.wait()
    killed = FORK.Process(target=write, args=("killed", lambda: os.kill(os.getpid(), 9)))
    killed.start()
    killed.join()
    assert len(list(tmp_path.glob(".*.staged"))) == 2
    write_atomically(tmp_path / "next", b"whole")
    finish.set()
    living.join()
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"living": b"whole", "next": b"whole"}
