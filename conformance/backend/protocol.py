"""What the worker of a user's own target needs."""

from conformance.devices.protocol import Device, DeviceError, GuardingDevice, NoDevice, Parameters, Returned, Tensor

__all__ = ["Device", "DeviceError", "GuardingDevice", "NoDevice", "Parameters", "Returned", "Tensor"]
