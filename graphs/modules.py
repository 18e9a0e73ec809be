"""Every entry of PyTorch's `module_db`, on a few of its samples, in the variants that `opinfo` has and `train`."""

import torch
from _variety import by_variety, small_enough
from torch.testing._internal.common_modules import module_db

from conformance import Graph
from conformance.model.declaration import Declaration
from conformance.reference.undefined import NoGolden

LARGEST_SAMPLE = 2000
VARIANTS = {
    "f32-0": {"dtype": torch.float32},
    "f32-1": {"dtype": torch.float32, "number": 1},
    "f16-2": {"dtype": torch.float16, "number": 2},
    "bf16-0": {"dtype": torch.bfloat16},
    "f32-grad": {"dtype": torch.float32, "backward": True},
}


class WithKeywords(torch.nn.Module):
    def __init__(self, module):
        super().__init__()
        self.module = module

    def forward(self, args, kwargs):
        return self.module(*args, **kwargs)


def operands(sample):
    return [(call.args, call.kwargs) for call in (sample.constructor_input, sample.forward_input)]


def declare(entry):
    def build(dtype, number=0, backward=False, training=False, telling=False):
        if telling:  # PyTorch's samples take the logarithm of negative numbers, so every loss is NaN
            return Graph(entry.module_cls(reduction="batchmean"), -3 * torch.rand(4, 10), torch.rand(4, 10))
        found = entry.module_inputs_func(entry, device="cpu", dtype=dtype, requires_grad=False, training=training)
        found = [sample for sample in found if sample.forward_input is not None]
        found = by_variety(small_enough(found, operands, LARGEST_SAMPLE), operands)
        if dtype is torch.float32 and number >= len(found):
            raise NoGolden("there is no further sample that differs")
        (args, kwargs), inputs = operands(found[number % len(found)])
        module = WithKeywords(entry.module_cls(*args, **kwargs)).to(dtype).train(training)
        if entry.is_lazy:
            module(*inputs)
        return Graph(module, *inputs, backward=backward)

    variants = dict(VARIANTS)
    if entry.name == "nn.KLDivLoss":
        variants["f32-telling"] = {"dtype": torch.float32, "telling": True}
    if "Norm" in entry.name and entry.train_and_eval_differ:
        variants["f32-train"] = {"dtype": torch.float32, "training": True}
    return Declaration(entry.name.removeprefix("nn."), build, variants, optional=True)


globals().update({f"module_{entry.name}": declare(entry) for entry in module_db})
