"""Finds ATen ops by name, and runs the ops of an excerpt again so that they can be exported."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload

from conformance.export.locations import annotated
from conformance.model.errors import InputError, suggestion
from conformance.reference import operators
from conformance.sources.capture.spool import Excerpt
from conformance.sources.capture.tape import tensors_in

aten = torch.ops.aten

FLASH_BACKWARD = aten._scaled_dot_product_flash_attention_for_cpu_backward.default
_PREFIX = re.compile(r"(torch\.)?(ops\.|nn\.functional\.|Tensor\.|F\.)?(aten(\.|::))?")


def overloads_matching(name: str) -> set[str]:
    """Reads `--op`. The name `add` stands for each overload of `add` and `add_`, and `add.Tensor` for just that one."""
    bare = _PREFIX.sub("", name, count=1)
    wanted, _, wanted_overload = re.sub(r"^(linalg|special|fft)\.", r"\1_", bare).partition(".")
    kernels = [
        (stem, overload or "default")
        for kernel in torch._C._dispatch_get_all_op_names()
        if kernel.startswith("aten::")
        for stem, _, overload in [kernel.removeprefix("aten::").partition(".")]
    ]
    found = {
        f"aten.{stem}.{overload}"
        for stem, overload in kernels
        if ((stem, overload) == (wanted, wanted_overload) if wanted_overload else stem in (wanted, f"{wanted}_"))
    }
    if not found:
        raise InputError(f"--op {name}: ATen has no such op{suggestion(wanted, {stem for stem, _ in kernels})}")
    return found


def overload_named(name: str) -> OpOverload:
    """Takes `aten.add.Tensor`, `prims.add.default`, `softmax.int` or `linear`."""
    namespace = "prims" if name.startswith("prims.") else "aten"
    stem, _, overload = name.removeprefix(f"{namespace}.").partition(".")
    found: OpOverload = getattr(getattr(getattr(torch.ops, namespace), stem), overload or "default")
    return found


def run_excerpt(excerpt: Excerpt, inputs: Sequence[Tensor]) -> list[Tensor]:
    slots = [tensor.clone() if slot in excerpt.written else tensor for slot, tensor in enumerate(inputs)]
    for spooled, place in zip(excerpt.ops, excerpt.places, strict=True):
        arguments = {name: _decode(argument, slots) for name, argument in spooled.arguments.items()}
        with annotated(place):
            slots += tensors_in(_call(overload_named(spooled.op), arguments))
    return [slots[slot] for slot in excerpt.outputs]


def _decode(argument: Any, slots: list[Tensor]) -> Any:
    match argument:
        case list():
            return [_decode(item, slots) for item in argument]
        case {"slot": slot}:
            return slots[slot]
        case {"torch": name}:
            return getattr(torch, name)
        case {"device": name}:
            return torch.device(name)
        case {"complex": parts}:
            return complex(*parts)
    return argument


def _call(op: OpOverload, arguments: dict[str, Any]) -> Any:
    if op is FLASH_BACKWARD:
        return _attention_gradients(arguments)
    if op in (aten.view.default, aten._unsafe_view.default) and not arguments["self"].is_contiguous():
        return arguments["self"].reshape(arguments["size"])  # the inputs have lost the strides that allowed a view
    return operators.call(op, arguments)


def _attention_gradients(arguments: dict[str, Any]) -> tuple[Tensor, ...]:
    """The math form of the CPU's fused kernel, which neither compiles nor decomposes.

    It rounds where the fused kernel rounds, so that the bounds cover that kernel's errors.
    """
    dtype = arguments["query"].dtype
    wide = torch.promote_types(dtype, torch.float32)

    def rounded(x: Tensor) -> Tensor:
        return x if dtype is wide else x.to(dtype).to(wide)

    operands = (arguments[name] for name in ("grad_out", "query", "key", "value"))
    dy, q, k, v = (x if x.dtype is wide else x.to(wide) for x in operands)
    if (repeats := q.size(1) // k.size(1)) > 1:
        k, v = (x.unsqueeze(2).expand(-1, -1, repeats, -1, -1).flatten(1, 2) for x in (k, v))
    scale = q.size(-1) ** -0.5 if arguments.get("scale") is None else arguments["scale"]
    scores = q @ k.transpose(-2, -1) * scale
    if arguments["is_causal"]:
        scores = scores.masked_fill(torch.arange(k.size(-2)) > torch.arange(q.size(-2)).unsqueeze(1), -torch.inf)
    if (mask := arguments.get("attn_mask")) is not None:
        scores = scores + mask
    weights = aten._safe_softmax(scores, -1)
    out = rounded(rounded(weights) @ v)
    d_scores = rounded(weights * (dy @ v.transpose(-2, -1) - (dy * out).sum(-1, keepdim=True)))
    dq, dk, dv = d_scores @ k * scale, d_scores.transpose(-2, -1) @ q * scale, rounded(weights).transpose(-2, -1) @ dy
    if repeats > 1:
        dk, dv = (x.unflatten(1, (-1, repeats)).sum(2) for x in (dk, dv))
    return tuple(x if x.dtype is dtype else x.to(dtype) for x in (dq, dk, dv))
