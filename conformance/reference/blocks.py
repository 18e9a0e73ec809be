"""Attention a few rows at a time. At real lengths all of its scores at once would take many gigabytes."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import torch
from torch._ops import OpOverload

from conformance.reference import operators, products

ATTENTION = "scaled_dot_product_attention"

_MOST_SCORES = 1 << 22
_BLOCK = 1 << 19  # scores, so that they stay in a cache

Arguments = dict[str, Any]


def is_long(stem: str, arguments: Arguments) -> bool:
    return stem == ATTENTION and math.prod(arguments["query"].shape[:-1]) * arguments["key"].shape[-2] > _MOST_SCORES


def call(function: OpOverload, arguments: Arguments) -> Any:
    """Like `products.call`."""
    if not is_long(function._opname, arguments):
        return products.call(function, arguments)
    query, value = arguments["query"], arguments["value"]
    result = query.new_empty(*_batch(arguments), query.shape[-2], value.shape[-1])
    for place, block in blocks(arguments):
        result[place] = operators.call(function, block)[0, 0]
    return result


def blocks(arguments: Arguments) -> Iterator[tuple[tuple[Any, ...], Arguments]]:
    """Some rows of one head: where they go in the result, and the arguments that give them."""
    query, key, value, mask = (arguments.get(name) for name in ("query", "key", "value", "attn_mask"))
    assert query is not None and key is not None and value is not None
    batch, rows, columns = _batch(arguments), query.shape[-2], key.shape[-2]
    if arguments.get("enable_gqa"):
        key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    query, key, value = (x.expand(*batch, *x.shape[-2:]) for x in (query, key, value))
    step = max(_BLOCK // columns, 1)
    for head, start in itertools.product(itertools.product(*map(range, batch)), range(0, rows, step)):
        place = (*head, slice(start, start + step))
        visible = None if mask is None else mask.expand(*batch, rows, columns)[place]
        if arguments.get("is_causal"):
            causal = torch.arange(columns) <= torch.arange(start, min(start + step, rows))[:, None]
            hidden = False if visible is None or visible.dtype == torch.bool else -math.inf
            visible = causal if visible is None else torch.where(causal, visible, hidden)
        tensors = {"query": query[place], "key": key[head], "value": value[head]}
        block = {name: tensor[None, None] for name, tensor in tensors.items()}
        block |= {"attn_mask": visible, "is_causal": False, "enable_gqa": False}
        yield place, arguments | {name: each for name, each in block.items() if name in arguments}


def _batch(arguments: Arguments) -> tuple[int, ...]:
    names = ("query",) if arguments.get("enable_gqa") else ("query", "key", "value")
    return tuple(torch.broadcast_shapes(*(arguments[name].shape[:-2] for name in names)))
