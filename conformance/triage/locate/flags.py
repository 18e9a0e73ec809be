"""Finds the flags that a failure needs, down to the passes in a pipeline flag, and lists flags that may cure one."""

import functools
import re
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from conformance.engine.bisection import needed
from conformance.model.target import Config, overridden, with_values

_OPTIONS = r"\{(?:[^{}]|\{[^{}]*\})*\}"
# Matches a pass with its options. A name followed by a parenthesis is the op that a nested pipeline runs on.
_PASS = re.compile(rf"(?<![\w.-])[\w.-]++(?:\s*{_OPTIONS})?(?!\s*\()")
_LEFTOVER = re.compile(rf"(?P<options>{_OPTIONS})|[\w.-]+\s*\(\s*\)|(?:^|(?<=[(,]))\s*,|,\s*(?=\)|$)")
_LOWERS_PRECISION = re.compile(
    r"demote-|numeric-precision-reduction|quantized-matmul-reassociation"
    r"|use-fast-min-max-ops|denormal-fp-math-f32=preserve-sign"
)
# These two flags stay or go together. Without the type, the ops would be demoted to another and be wrong differently.
_DEMOTION = "demote-contraction-inputs-"
_TURNED_OFF = re.compile(r"[\w-]+=(false|0|none)", re.I)
_CHOOSES_DEVICE = re.compile(r"--?iree-(hal-(local-)?target-|(rocm|hip|cuda|vulkan)-target(=|$))")

_GPU = "--iree-codegen-llvmgpu"
_LLVMGPU = r"#iree_gpu\.pipeline<|LLVMGPU"
_LLVMCPU = r"#iree_cpu\.pipeline<|pipeline = CPU"
# No flag turns matrix instructions off. These turn off each pipeline that would choose one.
_NO_INTRINSICS = f"{_GPU}-use-igemm=false {_GPU}-use-tile-and-fuse-matmul=false {_GPU}-use-vector-distribution=false"
# A switch is one or more flags, joined by spaces, that make IREE generate other code and so may cure a failure.
# Each of these has an effect only on a configured dispatch whose IR matches its pattern.
_CODEGEN_SWITCHES = {
    f"{_GPU}-use-igemm=false": "use_igemm_convolution = true",
    f"{_GPU}-igemm-pad-convolution=false": "padding_conv",
    f"{_GPU}-use-reduction-vector-distribution=false": "VectorDistribute.*lane_basis",
    f"{_GPU}-use-vector-distribution=false": "VectorDistribute.*(mma_kind|attention)",
    "--iree-llvmgpu-prefetch-num-stages=0": "prefetch_num_stages = [2-9]",
    f"{_GPU}-use-tile-and-fuse-matmul=false": "TileAndFuse.*use_igemm_convolution = false.*mma_kind",
    _NO_INTRINSICS: "TileAndFuse.*mma_kind",
    "--iree-llvmgpu-test-combine-layout-transformation=false": f"({_LLVMGPU}).*map_(store|scatter)",
    f"{_GPU}-vectorize-pipeline": "TileAndFuse",
    "--iree-llvmcpu-disable-distribution": rf"({_LLVMCPU}).*distribution = \[[0, ]*[1-9]",
    "--iree-llvmcpu-vector-pproc-strategy=none": f"({_LLVMCPU}).*vector_",
    "--iree-llvmcpu-reassociate-fp-reductions=false": f"({_LLVMCPU}).*vector_reduction",
    "--iree-llvmcpu-enable-ukernels=none": f"({_LLVMCPU}).*(mmt4d|pack )",
}
SCHEDULING_SWITCHES = ("--iree-stream-partitioning-favor=debug", "--iree-scheduling-optimize-bindings=false")
NO_CONST_EVAL = "--iree-opt-const-eval=false"


def switches_for(kernel: str) -> list[str]:
    """`kernel` is the IR of a dispatch after its pipeline and lowering configuration have been chosen."""
    return [switch for switch, pattern in _CODEGEN_SWITCHES.items() if re.search(pattern, kernel, re.S)]


def with_switch(config: Config, switch: str) -> Config:
    return replace(config, extra_flags=overridden(config.extra_flags, switch.split()))


def needed_flags(config: Config, fails: Callable[[Config], bool]) -> tuple[str, ...]:
    """Tries dropping the flags of the preset and the command line, and those of the target that lower precision."""
    own = [flag for flag in with_values(config.flags) if lowers_precision("=".join(flag))]
    added = with_values(config.added_flags)
    fixed = [flag for flag in added if _CHOOSES_DEVICE.match(flag[0])]
    flags = [flag for flag in own if flag not in added] + [flag for flag in added if flag not in fixed]
    if not flags:
        return ()
    if demotion := [flag for flag in flags if _DEMOTION in flag[0]]:
        flags = [[*_words(demotion)], *(flag for flag in flags if flag not in demotion)]
    plain = without(replace(config, preset=None, extra_flags=()), lowers_precision)

    def with_only(chosen: Sequence[Sequence[str]]) -> Config:
        return replace(plain, extra_flags=_words([*fixed, *chosen]))

    kept = needed(flags, lambda chosen: fails(with_only(chosen)))

    def fails_with(position: int, name: str, pipeline: str) -> bool:
        return fails(with_only([*kept[:position], [f"{name}={pipeline}"], *kept[position + 1 :]]))

    for position, flag in enumerate(kept):
        name, _, pipeline = "=".join(flag).partition("=")
        if name.endswith("pass-pipeline"):
            kept[position] = [f"{name}={needed_passes(pipeline, functools.partial(fails_with, position, name))}"]
    return _words(kept)


def needed_passes(pipeline: str, fails: Callable[[str], bool]) -> str:
    """The textual pipeline with only the passes that the failure needs."""
    passes = list(_PASS.finditer(pipeline))

    def with_only(chosen: Sequence[re.Match[str]]) -> str:
        starts = {found.start() for found in chosen}
        return _tidied(_PASS.sub(lambda found: found[0] if found.start() in starts else "", pipeline))

    kept = needed(passes, lambda chosen: bool(chosen) and fails(with_only(chosen)))
    return pipeline if len(kept) == len(passes) else with_only(kept)


def lowers_precision(flag_or_pass: str) -> bool:
    """Whether lowering the precision is the purpose of that flag or pass."""
    return bool(_LOWERS_PRECISION.search(flag_or_pass)) and not _TURNED_OFF.fullmatch(flag_or_pass)


def without(config: Config, is_unwanted: Callable[[str], bool]) -> Config:
    """Drops the unwanted flags, including those of the target itself."""

    def others(flags: Iterable[str]) -> tuple[str, ...]:
        return _words(flag for flag in with_values(flags) if not is_unwanted("=".join(flag)))

    if others(config.flags) == config.flags:
        return config
    target = replace(config.target, compile_flags=others(config.target.compile_flags or ()))
    return replace(config, target=target, preset=None, extra_flags=others(config.added_flags))


def _tidied(pipeline: str) -> str:
    """Removes the commas and the empty nested pipelines that dropped passes leave behind."""
    tidier = _LEFTOVER.sub(lambda found: found["options"] or "", pipeline)
    return pipeline if tidier == pipeline else _tidied(tidier)


def _words(flags: Iterable[Sequence[str]]) -> tuple[str, ...]:
    return tuple(word for flag in flags for word in flag)
