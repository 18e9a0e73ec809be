"""The check of `run`, for a function or a module in a user's own test."""

import contextlib
import os
import random
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from conformance.corpus.layout import open_corpus
from conformance.engine.detection import for_device
from conformance.engine.outcome import make_result
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import export_failure
from conformance.iree.toolchain import toolchain_at
from conformance.model.declaration import Graph
from conformance.model.errors import ConformanceError, InputError, NotCheckedError
from conformance.model.result import Status
from conformance.model.target import DEFAULT_TARGET
from conformance.process.shortages import as_faults
from conformance.targets.configs import ignored_files, make_config
from conformance.targets.presets import with_preset
from conformance.targets.settings import Settings

_CASE_ID = "python/assert_conforms"


def assert_conforms(
    fn: Callable[..., Any],
    /,
    *args: Any,
    target: str = DEFAULT_TARGET,
    arch: str | None = None,
    preset: str | None = None,
    compile_flags: Sequence[str] = (),
    dynamic_shapes: Sequence[Any] | None = None,
    more_inputs: Iterable[Sequence[Any]] = (),
    backward: bool = False,
    iree: str | os.PathLike[str] | None = None,
    corpus: str | os.PathLike[str] | None = None,
    timeout: float = 120.0,
    execute_timeout: float | None = None,
    emulate: bool = False,
) -> None:
    """Returns only if `fn(*args)` was executed on `target` and agreed with eager PyTorch.

    `dynamic_shapes`, `more_inputs` and `backward` are those of `Graph`. The other options are `run`'s flags; `corpus`
    is read only for its targets and presets. Neither `fn` nor the arguments are changed.

    Raises:
        ConformanceError: it was exported, compiled or computed wrongly, or not at all.
        NotCheckedError: there is no verdict, because of a bad option, a missing device, the emulator or `fn` itself.
    """
    __tracebackhide__ = True  # pytest points at the caller's line
    if isinstance(compile_flags, str):
        raise TypeError("compile_flags takes a list of flags, not one string")
    graph = Graph(fn, *args, dynamic_shapes=dynamic_shapes, more_inputs=more_inputs, backward=backward)
    name = getattr(fn, "__name__", type(fn).__name__)
    try:
        from conformance.reference.determinacy import NoGolden
        from conformance.sources.suites.generate import generate
    except ModuleNotFoundError as error:
        raise NotCheckedError(f"assert_conforms needs {error.name}; install the extra `export`") from None
    try:
        targets = open_corpus(None if corpus is None else Path(corpus))
        config = make_config(target, arch, compile_flags, targets, emulate=emulate)
        for warning in ignored_files(targets, target, [preset] if preset else []):
            warnings.warn(warning, stacklevel=2)
        settings, toolchain = (
            Settings(jobs=1, batch=False, timeout=timeout, execute_timeout=execute_timeout),
            toolchain_at(None if iree is None else Path(iree)),
        )
        with as_faults():
            config = with_preset(config if arch else for_device(config, toolchain), preset, targets)
        with as_faults(), Runner(config, settings, toolchain) as runner:
            runner.warm_up(1)
            with _random_state_kept():
                case, golden, _ = generate(_CASE_ID, lambda: graph, name)
            result = runner.check(case, golden).result if golden else make_result(case, config, export_failure(case))
            setup = runner.setup()
    except NoGolden as error:
        raise NotCheckedError(f"{name} can't be checked: {error}") from error.__cause__
    except InputError as error:
        raise NotCheckedError(str(error)) from None
    if result.status.is_failure:
        kind = result.kind.value if result.kind else None
        heading = f"{name} on {setup.name}"
        raise ConformanceError(heading, result.status.value, kind, result.signature or "", result.message)
    if setup.no_device:
        hint = "\nTo execute without a GPU, pass emulate=True." * config.can_be_emulated
        raise NotCheckedError(f"{name} compiled, but there is no {setup.device} device: {setup.no_device}{hint}")
    if result.status is Status.COMPILED:
        raise NotCheckedError(f"{name} compiled for {setup.name}, but was {result.notes[0]}")


@contextlib.contextmanager
def _random_state_kept() -> Iterator[None]:
    """Making a case seeds every generator, which would give a caller's loop the same inputs each time."""
    import torch

    states = random.getstate(), np.random.get_state(), torch.get_rng_state()
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])
        torch.set_rng_state(states[2])
