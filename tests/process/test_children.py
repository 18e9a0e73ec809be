import os
import sys

from conformance.process.children import Limits, Processes

REPORT_LIMIT = "import resource, time; time.sleep(0.5); print(resource.getrlimit(resource.RLIMIT_CPU)[1])"


def test_a_child_gets_a_cpu_limit_that_it_cannot_reach_before_its_deadline():
    done = Processes().run([sys.executable, "-c", REPORT_LIMIT], b"", Limits(100, 1 << 30), {})
    assert 100 * os.cpu_count() < int(done.stdout) < 200 * os.cpu_count()


def test_a_child_may_have_no_deadline():
    done = Processes().run([sys.executable, "-c", "print(1)"], b"", Limits(float("inf"), 1 << 30), {})
    assert (done.code, done.stdout) == (0, b"1\n")
