"""A user's own worker. It needs no IREE, so its verdicts stay the same when IREE's bugs are fixed."""

import struct

from conformance.backend.protocol import Device, DeviceError, NoDevice, Returned, Tensor


class Echo(Device):
    """Gives back its first argument, but for a few ops."""

    name = "an echo"

    def load(self, module):
        self._mlir = module.decode()

    def call(self, function, inputs):
        if "linalg_eigh" in self._mlir:
            raise DeviceError("no eigenvalues here", loading=True)
        outputs = inputs[:1]
        if "aten.topk" in self._mlir:  # right, though not eager's choice
            outputs = [Tensor("f32", (2,), struct.pack("2f", 3, 3)), Tensor("i64", (2,), struct.pack("2q", 3, 1))]
        if "aten.floor" in self._mlir:  # the same
            outputs = [Tensor(dtype="i32", shape=(3,), data=struct.pack("3i", 2, 4, 9))]
        return Returned(outputs=outputs, arguments=inputs)


def open_device(uri):
    if uri != "echo":
        raise NoDevice(f"{uri} is not plugged in")
    return Echo()
