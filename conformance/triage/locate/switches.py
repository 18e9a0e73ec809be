"""The flags that make IREE generate other code for the same program, and so may cure a failure."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from conformance.model.flags import overridden
from conformance.model.target import Config

_GPU = "--iree-codegen-llvmgpu"
_LLVMGPU = r"#iree_gpu\.pipeline<|LLVMGPU"
_LLVMCPU = r"#iree_cpu\.pipeline<|pipeline = CPU"


class Switch(NamedTuple):
    flags: str  # joined by spaces
    sign: str  # a pattern in the IR of a configured dispatch, without which the flags would change nothing

    def applied_to(self, config: Config) -> Config:
        return replace(config, extra_flags=overridden(config.extra_flags, self.flags.split()))


_OF_CODE_GENERATION = (
    Switch(f"{_GPU}-use-igemm=false", "use_igemm_convolution = true"),
    Switch(f"{_GPU}-igemm-pad-convolution=false", "padding_conv"),
    Switch(f"{_GPU}-use-reduction-vector-distribution=false", "VectorDistribute.*lane_basis"),
    Switch(f"{_GPU}-use-vector-distribution=false", "VectorDistribute.*(mma_kind|attention)"),
    Switch("--iree-llvmgpu-prefetch-num-stages=0", "prefetch_num_stages = [2-9]"),
    Switch(f"{_GPU}-use-tile-and-fuse-matmul=false", "TileAndFuse.*use_igemm_convolution = false.*mma_kind"),
    # No flag turns matrix instructions off. These turn off each pipeline that would choose one.
    Switch(
        f"{_GPU}-use-igemm=false {_GPU}-use-tile-and-fuse-matmul=false {_GPU}-use-vector-distribution=false",
        "TileAndFuse.*mma_kind",
    ),
    Switch("--iree-llvmgpu-test-combine-layout-transformation=false", f"({_LLVMGPU}).*map_(store|scatter)"),
    Switch(f"{_GPU}-vectorize-pipeline", "TileAndFuse"),
    Switch("--iree-llvmcpu-disable-distribution", rf"({_LLVMCPU}).*distribution = \[[0, ]*[1-9]"),
    Switch("--iree-llvmcpu-vector-pproc-strategy=none", f"({_LLVMCPU}).*vector_"),
    Switch("--iree-llvmcpu-reassociate-fp-reductions=false", f"({_LLVMCPU}).*vector_reduction"),
    Switch("--iree-llvmcpu-enable-ukernels=none", f"({_LLVMCPU}).*(mmt4d|pack )"),
)
OF_SCHEDULING = (
    Switch("--iree-stream-partitioning-favor=debug", ""),
    Switch("--iree-scheduling-optimize-bindings=false", ""),
)
NO_CONST_EVAL = Switch("--iree-opt-const-eval=false", "")


def switches_for(kernel: str) -> list[Switch]:
    """`kernel` is the IR of a dispatch that has its pipeline and configuration."""
    return [switch for switch in _OF_CODE_GENERATION if re.search(switch.sign, kernel, re.S)]
