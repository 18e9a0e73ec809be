"""`assert_conforms`: checks a function or a module in a user's own test, as `run` checks a case."""

import contextlib
import os
import random
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from conformance.corpus.layout import open_corpus
from conformance.engine.blockers import UnloweredOps
from conformance.engine.outcome import make_outcome
from conformance.engine.runner import Runner, with_detected_arch
from conformance.failures.diagnosis import export_failure
from conformance.iree.toolchain import toolchain_at
from conformance.model.case import Route
from conformance.model.declaration import Graph
from conformance.model.errors import ConformanceError, InputError, NotCheckedError
from conformance.model.result import Status
from conformance.model.target import DEFAULT_TARGET
from conformance.oracle.blindness import has_loose_bounds
from conformance.process.shortages import raising_shortages
from conformance.targets.configs import ignored_files, make_config, with_preset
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
    export: str = Route.DEFAULT.value,
) -> None:
    """Returns only if `fn(*args)` was executed on `target` and agreed with eager PyTorch.

    `dynamic_shapes`, `more_inputs` and `backward` are those of `Graph`. The other options are `run`'s flags; `corpus`
    is read only for its targets and presets. Neither `fn` nor the arguments are changed.

    An `nn.Module` is treated as `add` treats a model. The ops that have no lowering are rewritten, with a warning that
    names them. Dynamic sizes get further calls, and if the bounds are loose each distinct layer is checked too.

    Raises:
        ConformanceError: it was exported, compiled or computed wrongly, or not at all.
        NotCheckedError: there is no verdict, because of a bad option, a missing device, the emulator or `fn` itself.
    """
    __tracebackhide__ = True  # pytest points at the caller's line
    if isinstance(compile_flags, str):
        raise TypeError("compile_flags takes a list of flags, not one string")
    name = getattr(fn, "__name__", type(fn).__name__)
    try:
        from conformance.export.flat_function import as_module
        from conformance.reference.undefined import NoGolden
        from conformance.sources.generate import generate, layer_cases
    except ModuleNotFoundError as error:
        raise NotCheckedError(f"assert_conforms needs {error.name}; install the extra `export`") from None
    module = as_module(fn)
    subject = fn if module is None else module
    graph = Graph(subject, *args, dynamic_shapes=dynamic_shapes, more_inputs=more_inputs, backward=backward)
    try:
        route, is_model = _route(export), module is not None
        targets = open_corpus(None if corpus is None else Path(corpus))
        config = make_config(target, arch, compile_flags, targets, emulate=emulate)
        for warning in ignored_files(targets, target, [preset] if preset else []):
            warnings.warn(warning, stacklevel=2)
        settings = Settings(jobs=1, batch=False, timeout=timeout, execute_timeout=execute_timeout)
        toolchain = toolchain_at(None if iree is None else Path(iree))
        with raising_shortages():
            config = with_preset(config if arch else with_detected_arch(config, toolchain), preset, targets)
        with raising_shortages(), Runner(config, settings, toolchain) as runner:
            runner.warm_up(1)
            with _random_state_kept(), UnloweredOps(toolchain) as unlowered:
                case, golden, _ = generate(
                    _CASE_ID, lambda: graph, name, route=route, unlowered=unlowered if is_model else None
                )
            result = (runner.check(case, golden) if golden else make_outcome(case, config, export_failure(case))).result
            if is_model and golden and result.status is Status.PASS and has_loose_bounds(golden.calls):
                layers = runner.check_all([*layer_cases(case, golden, lambda _: None)])
                result = next((layer.result for layer in layers if layer.result.status.is_failure), result)
            setup = runner.setup()
    except NoGolden as error:
        raise NotCheckedError(f"{name} can't be checked: {error}") from error.__cause__
    except InputError as error:
        raise NotCheckedError(str(error)) from None
    rewritten = golden.provenance.rewritten if golden else ()
    if result.status.is_failure:
        kind = result.kind.value if result.kind else None
        heading = f"{result.id.replace(_CASE_ID, name, 1)} on {setup.name}"
        raise ConformanceError(heading, result.status.value, kind, result.signature or "", result.message, rewritten)
    if setup.no_device:
        hint = "\nTo execute without a GPU, pass emulate=True." * config.can_be_emulated
        raise NotCheckedError(f"{name} compiled, but there is no {setup.device} device: {setup.no_device}{hint}")
    if result.status is Status.COMPILED:
        raise NotCheckedError(f"{name} compiled for {setup.name}, but was {result.notes[0]}")
    if rewritten:
        warnings.warn(f"{name} passed with ops rewritten that have no lowering: {', '.join(rewritten)}", stacklevel=2)


def _route(name: str) -> Route:
    names = [route.value for route in Route]
    if name not in names:
        raise InputError(f"export takes one of {', '.join(names)}, not {name!r}")
    return Route(name)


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
