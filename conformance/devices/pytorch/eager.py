"""The worker of the target `torch`: evaluates a case's MLIR in eager PyTorch, on any device that PyTorch has."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from torch._ops import OpOverload
from torch.utils.dlpack import from_dlpack

from conformance.backend.protocol import DeviceError, NoDevice, Parameters, Returned, Tensor
from conformance.corpus.parameters import read_parameters
from conformance.ir.constants import Weights
from conformance.ir.parsing import parse_module
from conformance.ir.program import Op, Program, ProgramError
from conformance.model.case import Case
from conformance.model.errors import first_line
from conformance.model.tensor import TensorType, dtype_named, from_bytes, type_of
from conformance.reference import interpreter, operators
from conformance.reference.tensors import to_numpy, to_torch, torch_dtype


class OwnKernels(interpreter.Arithmetic):
    """Calls each kernel as it is. By default the interpreter computes 16-bit products in f32 instead."""

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        return operators.call(function, arguments)


class EagerDevice:
    def __init__(self, uri: str) -> None:
        try:
            self.device = torch.device(uri)
            torch.ones(1, device=self.device).cpu()
        except (RuntimeError, AssertionError, ImportError) as error:
            raise NoDevice(first_line(error)) from None
        name, self.arch = str(self.device), ""
        if self.device.type == "cuda":  # ROCm builds call their GPUs that too
            gpu = torch.cuda.get_device_properties(self.device)
            name, self.arch = gpu.name, gpu.gcnArchName if torch.version.hip else f"sm_{gpu.major}{gpu.minor}"
        self.name = f"{name}, PyTorch {torch.__version__}"
        torch.set_num_threads(1)  # every core has a worker
        # The bounds are for float32, and by default cuDNN convolves it in TF32.
        torch.backends.cudnn.allow_tf32 = False

    def load(self, module: bytes) -> None:
        self._mlir = module.decode()
        self._weights: Weights = {}
        self._earlier: list[tuple[str, list[torch.Tensor]]] = []

    def load_with_parameters(self, module: bytes, parameters: Parameters) -> None:
        self.load(module)
        self._weights = read_parameters(Path(parameters.path))

    def call(self, function: str, inputs: list[Tensor]) -> Returned:
        return self._invoke(function, [*map(self._upload, inputs)])

    def call_guarded(self, function: str, inputs: list[Tensor], poison: bytes) -> Returned:
        margin, padded = len(poison), [poison + tensor.data + poison for tensor in inputs]
        wholes = [self._upload(Tensor("u8", (len(data),), data)) for data in padded]
        # Through DLPack a slice becomes a storage of its own, so that as_strided counts from the argument's start.
        arguments = [
            from_dlpack(whole[margin:-margin]).view(torch_dtype(dtype_named(tensor.dtype))).reshape(tensor.shape)
            if tensor.data
            else self._upload(tensor)
            for tensor, whole in zip(inputs, wholes, strict=True)
        ]
        returned = self._invoke(function, arguments)
        margins = [(_download(whole[:margin]).data, _download(whole[-margin:]).data) for whole in wholes]
        return Returned(returned.outputs, returned.arguments, margins)

    def _upload(self, tensor: Tensor) -> torch.Tensor:
        return to_torch(from_bytes(tensor.data, TensorType(tensor.shape, dtype_named(tensor.dtype)))).to(self.device)

    def _invoke(self, function: str, arguments: list[torch.Tensor]) -> Returned:
        with _under_test(), torch.no_grad():
            module, earlier = parse_module(self._mlir, self._weights), self._earlier
            if Case("", self._mlir).has_state:  # its globals get their values by repeating the earlier calls
                self._earlier = [*earlier, (function, [tensor.clone() for tensor in arguments])]
            program = module.program(*(name for name, _ in earlier), function)
            given = [*(tensor.clone() for _, tensors in earlier for tensor in tensors), *arguments]
            outputs = self.evaluate(program, given)[len(program.results) - len(module.interface(function).results) :]
            return Returned([*map(_download, outputs)], [*map(_download, arguments)])

    def evaluate(self, program: Program, arguments: Sequence[torch.Tensor]) -> Sequence[torch.Tensor]:
        return results_of(program, arguments, OwnKernels(self.device))


open_device = EagerDevice


def results_of(
    program: Program, arguments: Sequence[torch.Tensor], arithmetic: interpreter.Arithmetic
) -> list[torch.Tensor]:
    values = interpreter.run(program, arguments, arithmetic)
    return [values[result.id] for result in program.results]


def _download(tensor: torch.Tensor) -> Tensor:
    array = to_numpy(tensor)
    return Tensor(str(type_of(array).dtype), array.shape, array.tobytes())


@contextlib.contextmanager
def _under_test() -> Iterator[None]:
    try:
        yield
    except ProgramError as error:
        raise DeviceError(str(error)) from None
    except RuntimeError as error:  # a GPU reports a kernel's error at some later call
        raise DeviceError(first_line(error)) from None
