"""Executes modules with the Python bindings of IREE's runtime, in a worker. The code is the same for every driver."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from conformance.backend.protocol import DeviceError, Lack, NoDevice, Parameters, Returned, Tensor
from conformance.iree import gpu_runtime, transients
from conformance.model.tensor import DType

try:  # the extension alone: the package around it takes half a second to import
    from iree._runtime.libs import _runtime as rt
except ImportError:
    import iree.runtime._binding as rt

# iree_hal_numerical_type_t. An element type is one of these in the top byte, and its width in bits below.
_SIGNLESS, _SIGNED, _UNSIGNED = 0x10, 0x11, 0x12
_NUMERICAL_TYPES = {
    DType.BOOL: 0x13,
    **dict.fromkeys([DType.I8, DType.I16, DType.I32, DType.I64], _SIGNED),
    **dict.fromkeys([DType.U8, DType.U16, DType.U32, DType.U64], _UNSIGNED),
    **dict.fromkeys([DType.F16, DType.F32, DType.F64], 0x21),
    DType.BF16: 0x22,
    **dict.fromkeys([DType.C64, DType.C128], 0x23),
    DType.F8E5M2: 0x24,
    DType.F8E4M3FN: 0x25,
    DType.F8E5M2FNUZ: 0x26,
    DType.F8E4M3FNUZ: 0x27,
}
_ELEMENT_TYPES = {str(dtype): kind << 24 | dtype.itemsize * 8 for dtype, kind in _NUMERICAL_TYPES.items()}
_NAMES = {element_type: name for name, element_type in _ELEMENT_TYPES.items()}
_SIGNATURE = re.compile(r"\(0(\w*?)_\w*\)")  # a letter for each argument, as in (0rrI_r), where r is a reference
_STATUS_ERRORS = (RuntimeError, ValueError, IndexError, NotImplementedError)  # the bindings raise a status as one


def open_device(uri: str) -> "IreeDevice":
    options = {}
    if flag := gpu_runtime.driver_flag(uri):
        rt.parse_flags(flag)
        options["allocators"] = [gpu_runtime.ALLOCATOR]
    try:
        driver = rt.get_cached_hal_driver(uri)
        listed, path = driver.query_available_devices(), uri.partition("://")[2].partition("?")[0]
        info = _find(listed, path)
        # Not every driver takes a number for a path.
        numbered = path.isdecimal() and "?" not in uri
        create, which = (driver.create_device, info["device_id"]) if numbered else (driver.create_device_by_uri, uri)
        device = create(which, **options)
    except _STATUS_ERRORS as error:
        raise NoDevice(str(error)) from None
    try:
        arch = arch_in(driver.dump_device_info(info["device_id"]))
    except _STATUS_ERRORS:  # it asks for dozens of attributes, and a device works without them
        arch = ""
    opened = IreeDevice(device, info["name"] or uri, arch)
    # Once a round trip is known to work, a transfer that fails can be blamed on the module under test.
    probe = Tensor("u8", (16,), bytes(range(16)))
    if opened.download(opened.upload(probe)).data != probe.data:
        raise RuntimeError(f"a buffer that was copied to {uri} came back changed")
    return opened


def arch_in(device_info: str) -> str:
    """Prefers the arch's name, because HIP also prints a compute capability, which is not an arch there."""
    if named := re.search(r"gpu-arch-name: (\S+)", device_info):
        return named[1]
    capability = re.search(r"gpu-compute-capability: (\d+)\.(\d+)", device_info)
    return f"sm_{capability[1]}{capability[2]}" if capability else ""


def _find(listed: list[dict[str, Any]], path: str) -> dict[str, Any]:
    """A driver lists only the devices that the *_VISIBLE_DEVICES variables allow, and takes the first by default."""
    if not listed:
        raise NoDevice("the driver lists no device", lack=Lack.DEVICE)
    if not path.isdecimal():
        return next((info for info in listed if info["path"].lower() == path.lower()), listed[0])
    if int(path) >= len(listed):
        numbered = ", ".join(f"{number}: {info['name']}" for number, info in enumerate(listed))
        raise NoDevice(f"the driver lists only {numbered}")
    return listed[int(path)]


class IreeDevice:
    def __init__(self, device: Any, name: str, arch: str = "") -> None:
        self.name, self.arch = name, arch
        self._device = device
        self._instance = rt.VmInstance()
        self._hal = rt.create_hal_module(self._instance, device)
        self._module: Any = None
        self._context: Any = None

    def load(self, module: bytes, *dependencies: Any) -> None:
        self._context = self._module = None
        with _under_test():
            self._module = rt.VmModule.copy_buffer(self._instance, module)
            self._context = rt.VmContext(self._instance, [*dependencies, self._hal, self._module])

    def load_with_parameters(self, module: bytes, parameters: Parameters) -> None:
        index = rt.ParameterIndex()
        index.load(parameters.path)
        providers = [index.create_provider(scope) for scope in parameters.scopes]
        self.load(module, rt.create_io_parameters_module(self._instance, *providers))

    def call(self, function: str, inputs: list[Tensor]) -> Returned:
        views = [tensor if tensor.scalar else self.upload(tensor) for tensor in inputs]
        scratch = self._scratch(function, views)
        return self._invoke(function, views, self._buffer(scratch) if scratch else None)

    def call_guarded(self, function: str, inputs: list[Tensor], poison: bytes) -> Returned:
        margin = len(poison)
        padded: list[tuple[Any, int]] = []  # each buffer with its margins, and the length between the margins

        def between_margins(data: bytes) -> Any:
            padded.append((whole := self._buffer(poison + data + poison), len(data)))
            return self._subspan(whole, margin, len(data) + margin)

        buffers = [between_margins(tensor.data) for tensor in inputs]
        views = [t if t.scalar else _view(buffer, t) for t, buffer in zip(inputs, buffers, strict=True)]
        scratch = self._scratch(function, views)
        returned = self._invoke(function, views, between_margins(scratch) if scratch else None)
        with _under_test():
            after = [self._read(whole, length + 2 * margin) for whole, length in padded]
        margins = [(data[:margin], data[-margin:]) for data in after]
        return Returned(returned.outputs, returned.arguments, margins[: len(inputs)], margins[-1] if scratch else None)

    def _scratch(self, function: str, views: list[Any]) -> bytes | None:
        """The poison for the function's scratch buffer, or None if the function takes no such buffer."""
        signature = _SIGNATURE.search(repr(self._entry(function)))  # the bindings show it nowhere else
        if not signature or signature[1][len(views) :] != "r":
            return None
        size, query = 0, self._module.lookup_function(transients.size_function(function))
        if query is not None:
            # Fusilli reads the attribute, so the attribute is what has to be right.
            constant = self._entry(transients.async_function(function)).reflection.get(transients.CONSTANT_SIZE)
            size = int(constant) if constant else self._computed_size(query, views)
        return transients.POISON * max(size, transients.LEAST_SIZE)

    def _computed_size(self, query: Any, views: list[Any]) -> int:
        arguments, results = _arguments(views), rt.VmVariantList(1)
        for _ in range(transients.UNUSED_ARGUMENTS):
            arguments.push_list(rt.VmVariantList(0))  # the bindings can't make a null, and any reference will do
        with _under_test():
            self._context.invoke(query, arguments, results)
        return int(results.get_variant(0))

    def _subspan(self, buffer: Any, offset: int, length: int) -> Any:
        """The bindings can't make a subspan, so this calls the HAL module's function, as compiled code does."""
        arguments, results = rt.VmVariantList(3), rt.VmVariantList(1)
        arguments.push_ref(buffer.ref)
        arguments.push_int(offset)
        arguments.push_int(length)
        self._context.invoke(self._hal.lookup_function("buffer.subspan"), arguments, results)
        return results.get_as_object(0, rt.HalBuffer)

    def _entry(self, function: str) -> Any:
        entry = self._module.lookup_function(function)
        if entry is None:
            raise LookupError(f"the module has no function @{function}")
        return entry

    def _invoke(self, function: str, views: list[Any], scratch: Any | None) -> Returned:
        entry, arguments, results = self._entry(function), _arguments(views), rt.VmVariantList(1)
        if scratch is not None:
            arguments.push_ref(scratch.ref)
        with _under_test():
            self._context.invoke(entry, arguments, results)
            outputs = [self._result(results.get_variant(n)) for n in range(len(results))]
            return Returned(outputs, [view if isinstance(view, Tensor) else self.download(view) for view in views])

    def upload(self, tensor: Tensor) -> Any:
        # Not every driver can allocate nothing, and a view may be shorter than its buffer.
        return _view(self._buffer(tensor.data or bytes(4)), tensor)

    def _buffer(self, data: bytes) -> Any:
        return self._device.allocator.allocate_buffer_copy(
            int(rt.MemoryType.DEVICE_LOCAL), int(rt.BufferUsage.DEFAULT), self._device, data
        )

    def download(self, view: Any) -> Tensor:
        element_type, size = int(view.element_type), view.byte_length
        if signless := element_type >> 24 == _SIGNLESS:
            element_type += (_SIGNED - _SIGNLESS) << 24
        data = self._read(view.get_buffer(), size) if size else b""
        return Tensor(_NAMES.get(element_type, f"type {element_type:#x}"), tuple(view.shape), data, signless)

    def _result(self, value: Any) -> Tensor:
        if isinstance(value, int | float):
            return Tensor("i64" if isinstance(value, int) else "f64", (), np.array(value).tobytes(), scalar=True)
        return self.download(value.deref(rt.HalBufferView))

    def _read(self, buffer: Any, size: int) -> bytes:
        if size > buffer.byte_length():
            raise DeviceError(f"a result of {size} bytes is in a buffer of {buffer.byte_length()}")
        visible, mappable = int(rt.MemoryType.HOST_VISIBLE), int(rt.BufferUsage.MAPPING_SCOPED)
        if not (int(buffer.memory_type()) & visible and int(buffer.allowed_usage()) & mappable):
            buffer = self.stage(buffer)
        return bytes(buffer.map().asarray([size], np.dtype(np.uint8)).tobytes())

    def stage(self, buffer: Any) -> Any:
        """Copies the buffer to one that the host can map."""
        staging = self._device.allocator.allocate_buffer(
            int(rt.MemoryType.HOST_LOCAL) | int(rt.MemoryType.DEVICE_VISIBLE),
            int(rt.BufferUsage.TRANSFER_TARGET) | int(rt.BufferUsage.MAPPING_SCOPED),
            buffer.byte_length(),
        )
        semaphore = self._device.create_semaphore(0)
        copied = rt.HalFence.create_at(semaphore, 1)
        self._device.queue_copy(buffer, staging, rt.HalFence.create_at(semaphore, 0), copied)
        copied.wait()
        return staging


def _arguments(views: list[Any]) -> Any:
    """A `Tensor` among the views is passed as a number."""
    arguments = rt.VmVariantList(len(views))
    for view in views:
        if not isinstance(view, Tensor):
            arguments.push_ref(view.ref)
        elif view.dtype in (str(DType.F32), str(DType.F64)):
            arguments.push_float(np.frombuffer(view.data, f"f{len(view.data)}").item())
        else:
            arguments.push_int(int.from_bytes(view.data, "little", signed=True))
    return arguments


def _view(buffer: Any, tensor: Tensor) -> Any:
    return rt.HalBufferView(buffer, list(tensor.shape), _ELEMENT_TYPES[tensor.dtype])


@contextlib.contextmanager
def _under_test() -> Iterator[None]:
    try:
        yield
    except _STATUS_ERRORS as error:
        raise DeviceError(str(error)) from None
