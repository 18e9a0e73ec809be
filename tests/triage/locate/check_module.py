"""Does what `iree-check-module --device=DEVICE --module=MODULE` does, since IREE's wheels lack that tool.

It calls each function of the module in IREE's runtime, and gives it the two imports of the `check` dialect.
"""

import sys
from pathlib import Path

import numpy as np
from iree import runtime

device = runtime.get_device(sys.argv[1])
instance, verdicts = runtime.VmInstance(), []


def array(reference):
    view = reference.deref(runtime.HalBufferView)
    return runtime.DeviceArray(device, view, implicit_host_transfer=True).to_host()


class Checks:
    def __init__(self, interface):
        pass

    def expect_eq(self, _, actual, expected):
        verdicts.append(array(actual).tobytes() == array(expected).tobytes())

    def expect_almost_eq(self, _, actual, expected, atol, rtol):
        verdicts.append(np.allclose(array(actual), array(expected), rtol, atol, equal_nan=True))


checks = runtime.PyModuleInterface("check", Checks)
checks.export("expect_eq", "0rrr_v", Checks.expect_eq)
checks.export("expect_almost_eq", "0rrrff_v", Checks.expect_almost_eq)
module = runtime.VmModule.copy_buffer(instance, Path(sys.argv[2]).read_bytes())
context = runtime.VmContext(instance, [runtime.create_hal_module(instance, device), checks.create(), module])
for name in module.function_names:
    if not name.startswith("__"):
        context.invoke(module.lookup_function(name), runtime.VmVariantList(0), runtime.VmVariantList(0))
print(f"{len(verdicts)} checked, {verdicts.count(False)} failed")
sys.exit(not all(verdicts))
