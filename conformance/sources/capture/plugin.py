"""The pytest plugin that `capture` loads. It imports torch only when a test runs, after the user's conftest has run."""

import functools
import hashlib
import os
import unittest
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from conformance.corpus.store import segment_from
from conformance.process.streams import encodable, tolerate_write_errors
from conformance.sources.capture.spool import VARIABLE, Spool

if TYPE_CHECKING:
    from conformance.sources.capture.collector import Collector

_SPOOL = Spool(Path(os.environ[VARIABLE]))  # read at once, since a test may change the environment
_HOME = Path.cwd()
_LONGEST_NAME = 100

tolerate_write_errors()  # before pytest redirects stdout and stderr


def pytest_configure() -> None:
    if _SPOOL.settings().run_skipped:
        unittest.skipIf = unittest.skipUnless = lambda condition, reason: lambda test: test


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    if _SPOOL.settings().run_skipped:
        for node in {node for item in items for node in item.listchain()}:
            node.own_markers[:] = [marker for marker in node.own_markers if marker.name != "skipif"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, object, object]:
    from conformance.sources.capture.recorder import Recorder

    file = item.path.relative_to(_HOME).as_posix() if item.path.is_relative_to(_HOME) else item.path.name
    test = encodable(f"{file}::{item.nodeid.partition('::')[2]}")
    _collector().begin_test(test, _group(item.name), str(item.path))
    _SPOOL.mark_running(test)
    with Recorder(_collector()):
        result = yield
    _SPOOL.mark_running("")
    return result


@functools.cache
def _collector() -> "Collector":
    from conformance.sources.capture.collector import Collector
    from conformance.sources.capture.recorder import install_hooks

    collector = Collector(_SPOOL)
    install_hooks(collector.settings)
    return collector


def _group(test: str) -> str:
    if len(name := segment_from(test)) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME - 9]}-{hashlib.sha256(test.encode()).hexdigest()[:8]}"
