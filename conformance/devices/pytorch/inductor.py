"""The worker of the target `inductor`: traces the interpreter, and has Inductor compile the ops that it called."""

import os
from collections.abc import Sequence
from typing import Any

import torch
import torch._inductor
from torch._guards import TracingContext, tracing
from torch._ops import OpOverload
from torch._subclasses import FakeTensorMode
from torch.fx.experimental.proxy_tensor import make_fx
from torch.fx.experimental.symbolic_shapes import ShapeEnv

from conformance.backend.protocol import DeviceError, NoDevice
from conformance.devices.pytorch.eager import EagerDevice, OwnKernels, results_of
from conformance.ir.program import Op, Program
from conformance.model.errors import first_line
from conformance.process.shortages import raise_if_shortage
from conformance.reference import operators

# Without a pool of its own, Inductor's compilers stay within the worker's limits and end with it.
_OPTIONS = {"compile_threads": 1}


def preload(uri: str) -> None:
    """Inductor's first compilation takes seconds more than later ones, and every failure costs a new process."""
    os.environ.pop("GLIBC_TUNABLES", None)  # it has had its effect here, and would only slow the C++ compiler
    if uri == "cpu":  # a process that has touched a GPU must not fork
        try:
            InductorDevice(uri)
        except NoDevice:
            return


class _Traceable(OwnKernels):
    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        if function.namespace == "prims" and function.is_view:  # Inductor takes only ATen's views
            args, kwargs = operators.split(function, arguments)
            return vars(function)["impl_aten"](*args, **kwargs)
        if op.stem.startswith("_scaled_mm"):  # it needs a layout, which value tensors leave open
            arguments = {**arguments, "mat2": arguments["mat2"].t().contiguous().t()}
        return super().apply(op, function, arguments)


class InductorDevice(EagerDevice):
    def __init__(self, uri: str) -> None:
        super().__init__(uri)
        probe = torch.ones(4, device=self.device)
        try:
            torch._inductor.compile(make_fx(lambda x: [-x])(probe), [probe], _OPTIONS)
        except Exception as error:
            raise_if_shortage(error)
            raise NoDevice(f"Inductor can't compile even a trivial graph: {first_line(error)}") from None

    def evaluate(self, program: Program, arguments: Sequence[torch.Tensor]) -> Sequence[torch.Tensor]:
        def function(*tensors: torch.Tensor) -> Sequence[torch.Tensor]:
            return results_of(program, tensors, _Traceable(self.device))

        traced = make_fx(function, _error_on_data_dependent_ops=False)  # it is traced anew for each call
        graph = traced(*(tensor.clone() for tensor in arguments))
        try:
            # Without a ShapeEnv there are no symbols for sizes that depend on values.
            mode = FakeTensorMode(shape_env=ShapeEnv(), allow_non_fake_inputs=True, static_shapes=True)
            with tracing(TracingContext(mode)):
                compiled = torch._inductor.compile(graph, [*map(mode.from_tensor, arguments)], _OPTIONS)
        except Exception as error:  # Inductor fails with every type of exception
            raise_if_shortage(error)
            raise DeviceError(f"Inductor can't compile it: {first_line(error)}") from None
        return list(compiled(*arguments))


open_device = InductorDevice
