"""Orders PyTorch's samples so that the first few differ the most, for the suites `opinfo` and `modules`."""

import torch
from torch.utils._pytree import keystr, tree_leaves, tree_leaves_with_path


def tensors_in(operands):
    return [leaf for leaf in tree_leaves(operands) if isinstance(leaf, torch.Tensor)]


def size_of(operands):
    return sum(tensor.numel() for tensor in tensors_in(operands))


def traits_of(operands):
    """What sets a sample apart: the ranks and degenerate sizes of its tensors, and its other arguments."""
    found = set()
    for path, leaf in tree_leaves_with_path(operands):
        if isinstance(leaf, torch.Tensor):
            found.add(f"{keystr(path)} {leaf.dtype} {[min(size, 2) for size in leaf.shape]}")
        elif isinstance(leaf, int | float | str | torch.dtype | slice | None):
            found.add(f"{keystr(path)} {leaf}")
    return found


def small_enough(samples, operands_of, largest):
    """The samples that have at most `largest` elements or, if all have more, the smallest."""
    sizes = [size_of(operands_of(sample)) for sample in samples]
    limit = max(largest, min(sizes, default=0))
    return [sample for sample, size in zip(samples, sizes, strict=True) if size <= limit]


def by_variety(samples, operands_of):
    """Puts the largest sample first, and after it always the one with the most traits that are not yet covered."""
    largest_first = sorted(samples, key=lambda sample: -size_of(operands_of(sample)))
    remaining = [(sample, traits_of(operands_of(sample))) for sample in largest_first]
    order, seen = [], set()
    while remaining:
        best, traits = max(remaining, key=lambda pair: len(pair[1] - seen)) if order else remaining[0]
        order.append(best)
        seen |= traits
        remaining = [pair for pair in remaining if pair[1] != traits]
    return order
