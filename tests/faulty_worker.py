"""IREE's own worker, with defects that the real one can't show on demand. The device's name chooses the defect."""

import itertools
import os

import msgspec

from conformance.backend.protocol import NoDevice
from conformance.devices import bindings

CORRUPTING_SIZE = 13  # after an argument of this size, a corrupted process returns only zeros


class Faulty:
    def __init__(self, defect):
        if os.environ.get("NO_DEVICE"):
            raise NoDevice("this machine has none")
        self.name = self._defect = defect
        self._device = bindings.open_device("local-sync")
        self._calls, self._damaged = itertools.count(), False

    def load(self, module):
        self._device.load(module[:40] if self._defect == "loads-nothing" else module)

    def call(self, function, inputs):
        returned, later = self._device.call(function, inputs), next(self._calls) > 0
        if self._defect == "dies-after-first" and later:
            os.abort()
        if self._defect == "own-bug":
            raise KeyError("a slip in the harness")
        if self._defect == "varies-in-batch" and function != "main":
            noise = [msgspec.structs.replace(tensor, data=os.urandom(len(tensor.data))) for tensor in returned.outputs]
            return msgspec.structs.replace(returned, outputs=noise)
        was_damaged = self._damaged
        self._damaged |= any(tuple(tensor.shape) == (CORRUPTING_SIZE,) for tensor in inputs)
        wrong = {
            "wrong-after-first": later,
            "wrong-in-batch": function != "main",
            "corrupted-during-call": self._damaged,
        }
        wrong["corrupted-after-call"] = was_damaged
        if wrong.get(self._defect):
            spoiled = [msgspec.structs.replace(tensor, data=bytes(len(tensor.data))) for tensor in returned.outputs]
            return msgspec.structs.replace(returned, outputs=spoiled)
        return returned


open_device = Faulty
