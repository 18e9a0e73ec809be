from concurrent.futures import ThreadPoolExecutor, wait

from conformance.devices.worker_pool import WorkerPool
from conformance.iree.commands import StockTools
from conformance.iree.toolchain import Toolchain
from conformance.process.children import Processes
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings


def test_runners_and_stock_tools_that_share_locks_take_turns_on_a_device(tmp_path):
    config, settings = make_config(), Settings(device_locks=tmp_path)
    first, second = (WorkerPool(config, settings, Toolchain(), Processes(), tmp_path) for _ in range(2))

    def borrow():
        with second.borrow():
            return 0

    with (
        StockTools(Toolchain(), config, settings.limits, settings.lock_device) as tools,
        ThreadPoolExecutor() as threads,
    ):
        with first.borrow():
            others = [threads.submit(borrow), threads.submit(lambda: tools.run("true", {}).code)]
            assert not wait(others, timeout=0.5).done
        assert [other.result() for other in others] == [0, 0]
