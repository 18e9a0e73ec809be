"""What the worker of a user's own target needs."""

from conformance.devices.protocol import Device, DeviceError, GuardingDevice, NoDevice, Returned, Tensor

__all__ = ["Device", "DeviceError", "GuardingDevice", "NoDevice", "Returned", "Tensor"]
