import multiprocessing
import os
import signal
import time

from conformance.process.scratch import ScratchFolder, sweep

FORK = multiprocessing.get_context("fork")


def test_a_later_process_removes_a_killed_ones_folder_and_nothing_else(tmp_path):
    def killed():
        with ScratchFolder(tmp_path) as folder:
            (folder / "module.vmfb").touch()
            os.kill(os.getpid(), signal.SIGKILL)

    def living():
        with ScratchFolder(tmp_path) as folder:
            (folder / "in use").touch()
            ready.set()
            time.sleep(600)

    (mine := tmp_path / "iree-conformance-checkout").mkdir()
    (tmp_path / "iree-conformance-link.scratch").symlink_to(mine)
    ready = FORK.Event()
    (holder := FORK.Process(target=living, daemon=True)).start()
    ready.wait()
    (victim := FORK.Process(target=killed)).start()
    victim.join()
    assert [*tmp_path.glob("*/module.vmfb")]
    with ScratchFolder(tmp_path) as folder:
        sweep(tmp_path)
        assert folder.is_dir() and [*tmp_path.glob("*/in use")] and not [*tmp_path.glob("*/module.vmfb")]
    holder.kill()
    holder.join()
    sweep(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {mine.name, "iree-conformance-link.scratch"}
    assert not [*mine.iterdir()]


def test_processes_that_sweep_all_the_time_never_take_a_folder_in_use(tmp_path):
    def work():
        for _ in range(100):
            with ScratchFolder(tmp_path) as folder:
                (folder / "file").write_text("mine")
                sweep(tmp_path)
                assert (folder / "file").read_text() == "mine"

    workers = [FORK.Process(target=work) for _ in range(3)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0, 0, 0]
