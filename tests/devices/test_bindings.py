import numpy as np
import pytest

from conformance.backend.protocol import NoDevice, Tensor
from conformance.devices.bindings import open_device


def test_the_staging_copy_that_gpus_need_holds_the_buffers_bytes():
    device, data = open_device("local-sync"), bytes(range(24))
    staged = device.stage(device.upload(Tensor("f32", (2, 3), data)).get_buffer())
    assert staged.map().asarray([24], np.dtype("uint8")).tobytes() == data


def test_an_unknown_driver_raises_no_device():
    with pytest.raises(NoDevice, match="no-such-driver"):
        open_device("no-such-driver")
