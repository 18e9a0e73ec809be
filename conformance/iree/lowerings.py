"""Reads which pipelines, lowering configurations and intrinsics IREE has chosen for each function of a module.

Each is named in a line of text, such as `matmul by Mmt4dTilingExpert`. Sizes count only as 0, 1, `p` for another power
of two, and `n`: what matters is which code of the compiler's is reached. A GPU configuration is also named by its kind:
which fields it has, how operands reach shared memory, and about how many matrix instructions' tiles a subgroup holds.
"""

import math
import re
from collections.abc import Iterator

PHASE = "executable-configurations"

_ITEM = re.compile(r"^  (?=hal\.executable |util\.(?:func|initializer|global) )", re.M)
_FUNCTION = re.compile(r"util\.func \w+ @(\w+)")
_LAUNCH = re.compile(r"stream\.cmd\.dispatch \{?@([\w$]+)")
_KERNEL = re.compile(r"hal\.executable \w+ @([\w$]+).*?func\.func @[\w$]*?(?:dispatch|encoding)_\d+_?(\w*)", re.S)
_PIPELINE = re.compile(r"translation_info<pipeline = (?:#\w+\.\w*pipeline<)?(\w+)(.*)")
_OPTION = re.compile(r"\b(?:enable|use|no)_\w+(?! = false)\b")
_CONFIG = re.compile(r"lowering_config = #\w+\.lowering_config<((?:[^<>]|<[^<>]*>)*)>")
_TILES = re.compile(r"(\w+) = \[([\d, ]*)\]")
_GPU_CONFIG = re.compile(r"#iree_gpu\.lowering_config<\{(.*?)\}>")
_FIELD = re.compile(r"(?:^|, )(\w+) = ")
_PROMOTION = re.compile(r"#iree_gpu\.(use_\w+|promote_\w+|swizzle\w*)")
_INTRINSIC = re.compile(r'mma_layout<(?:intrinsic = )?(\w+)|ukernel(?:\.generic |_descriptor<)"(\w+)"')
_ELEMENT = re.compile(r"x(bf16|[fi]\d+(?:E\w+)?|complex)\b")


def by_function(ir: str) -> dict[str, frozenset[str]]:
    """`ir` is as it stands after `PHASE`."""
    items = _ITEM.split(ir)
    kernels = {found[1]: of_kernel(found[2], item) for item in items if (found := _KERNEL.match(item))}
    reached: dict[str, frozenset[str]] = {}
    for item in items:
        if function := _FUNCTION.match(item):  # `main$async` counts as `main`
            choices = (kernels.get(name, ()) for name in _LAUNCH.findall(item))
            reached[function[1]] = reached.get(function[1], frozenset()).union(*choices)
    return reached


def of_kernel(summary: str, ir: str) -> frozenset[str]:
    """`summary` ends the kernel's name, as in `matmul_8x8x8_f32`. `ir` is its function, or its whole executable."""
    return frozenset(_choices(summary, ir))


def is_code_path(lowering: str) -> bool:
    """Whether it is a pipeline, an option, an instruction or a kind of configuration, and no tiling or element type."""
    return ", tiled " not in lowering and " on " not in lowering


def _choices(name: str, kernel: str) -> Iterator[str]:
    kind = re.split(r"(?:^|_)(?:[\dD]|(?:bf|[fi])\d|complex)", name)[0] or "copy"
    pipeline = _PIPELINE.search(kernel)
    way = f"{kind} by {pipeline[1] if pipeline else 'no pipeline'}"
    body = kernel.split("builtin.module", 1)[-1]
    yield way
    yield from (f"{way} with {option}" for option in _OPTION.findall(pipeline[2] if pipeline else ""))
    yield from (f"{way} on {element}{' of dynamic size' * ('?x' in body)}" for element in _ELEMENT.findall(body))
    for config in _CONFIG.findall(body):
        yield f"{way}, tiled {' '.join(f'{level}={_classes(sizes)}' for level, sizes in _TILES.findall(config))}"
    yield from (f"{way}, configured with {_kind_of(config)}" for config in _GPU_CONFIG.findall(body))
    yield from (f"{kind} with {''.join(found)}" for found in _INTRINSIC.findall(body))
    yield from (f"{way} with {name}" for name in ("split_reduction", "data_tiled_mma") if name in body)


def _kind_of(config: str) -> str:
    words = [*_FIELD.findall(re.sub(r"<[^<>]*>", "", config)), *sorted(set(_PROMOTION.findall(config)))]
    if "mma_kind" in words and (subgroup := dict(_TILES.findall(config)).get("subgroup")):
        tiles = math.prod(filter(None, map(int, subgroup.split(","))))
        words.append("(1 or 2 tiles)" if tiles <= 2 else "(3 to 7 tiles)" if tiles < 8 else "(8 tiles or more)")
    return " ".join(words)


def _classes(sizes: str) -> str:
    """A run of one class counts once, so that a higher rank alone is nothing new."""
    numbers = map(int, re.findall(r"\d+", sizes))
    return re.sub(r"(.)\1+", r"\1", "".join(str(n) if n < 2 else "p" if n.bit_count() == 1 else "n" for n in numbers))
