"""What the compiler reports about a dispatch: how it generated the code, and what the GPU kernel needs.

A `CodePath` is the part of that which tells two bugs with the same signature apart. A `Location` is the dispatch and
the pass in which `reduce` found a bug.
"""

import enum
import re
from collections.abc import Iterable
from typing import NamedTuple, Self

import msgspec

PATH_PATTERN = r"^\w+ by \w+( with \w+(, \w+)*)?$"
_IGEMM = "use_igemm_convolution"
# A later IREE may give one of these another name, so nothing is concluded from a pipeline that is not listed.
PIPELINES = frozenset(
    """
    Default BaseLowering Distribute Vectorize VectorDistribute WinogradVectorize TileAndFuse
    DoubleTilingExpert ConvTileAndDecomposeExpert Mmt4dTilingExpert BufferOpsTileAndVectorize DataTiling
    LinalgExtTileAndVectorize BaseDistribute BaseVectorize SubgroupReduce MatmulPromoteVectorize
    CooperativeMatrixVectorize
    """.split()
)

_NUMBER = re.compile(r"_?(?:dispatch|encoding)_\d+_?")
_SIZES_AND_TYPES = re.compile(r"(?:^|_)(?:[\dD]|(?:bf|[fi])\d|complex).*")
_OPTION = re.compile(r"\b(?:enable|use)_\w+\b(?! = false)")
_INTRINSIC = re.compile(r"mma_layout<(?:intrinsic = )?(\w+)")
_MINOR_KINDS = ("copy", "elementwise", "encode", "slow_memcpy", "transpose", "broadcast")


class CodePath(NamedTuple):
    """A dispatch without its sizes, such as `conv by TileAndFuse with use_igemm_convolution, MFMA_F32_16x16x16_F16`."""

    kind: str
    pipeline: str
    options: tuple[str, ...] = ()  # the pipeline's options that are on
    intrinsics: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        kind, _, pipeline, *rest = text.replace(",", "").split()
        options = tuple(word for word in rest[1:] if _OPTION.fullmatch(word))
        return cls(kind, pipeline, options, tuple(word for word in rest[1:] if word not in options))

    def __str__(self) -> str:
        features = ", ".join((*self.options, *self.intrinsics))
        return f"{self.kind} by {self.pipeline}" + (f" with {features}" if features else "")

    @property
    def full_pipeline(self) -> str:
        """An implicit GEMM goes through so many passes of its own that it counts as another pipeline."""
        return self.pipeline + "+IGEMM" * (_IGEMM in self.options)


class Dispatch(msgspec.Struct, frozen=True, kw_only=True):
    name: str  # the same as its `Kernel`'s
    pipeline: str = ""
    translation: str = ""  # the rest of its `translation_info`: the sizes of a workgroup, and the pipeline's options
    lowering_configs: tuple[str, ...] = ()  # of its ops, in order
    shared: bool = False  # other cases of its batch launch it too, so IREE specialized it less than it would alone

    def __str__(self) -> str:
        return f"{self.name}: {'; '.join(filter(None, [self.pipeline, self.translation, *self.lowering_configs]))}"

    @property
    def path(self) -> CodePath:
        intrinsics = {name for config in self.lowering_configs for name in _INTRINSIC.findall(config)}
        options = tuple(_OPTION.findall(self.translation))
        kind = re.sub(r"\W", "_", _SIZES_AND_TYPES.sub("", without_number(self.name))) or "copy"
        return CodePath(kind, self.pipeline or "None", options, tuple(sorted(intrinsics)))


def without_number(name: str) -> str:
    """IREE's summary of a dispatch, such as `matmul_64x64x128_f32`."""
    return _NUMBER.split(name, maxsplit=1)[-1]


def paths_of(dispatches: Iterable[Dispatch]) -> tuple[CodePath, ...]:
    return tuple(sorted({dispatch.path for dispatch in dispatches}))


def main_paths(paths: Iterable[CodePath]) -> list[CodePath]:
    """Copies and elementwise dispatches come and go with fusion, so they count only if there is nothing else."""
    paths = list(paths)
    return [path for path in paths if not path.kind.startswith(_MINOR_KINDS)] or paths


def main_pipelines(paths: Iterable[CodePath]) -> tuple[str, ...]:
    return tuple(sorted({path.full_pipeline for path in main_paths(paths)}))


class Kernel(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    registers: int  # per thread
    scalar_registers: int = 0
    spills: int = 0  # 32-bit registers
    shared_bytes: int = 0
    scratch_bytes: int = 0  # per thread

    def __str__(self) -> str:
        memory = f"{self.shared_bytes:,} B shared, {self.scratch_bytes:,} B scratch"
        return f"{self.name}: {self.registers} registers, {self.spills} spilled, {memory}"


class Phase(enum.Enum):
    BEFORE_DISPATCHES = "before dispatches"  # the IR is wrong, or is rejected, before any code is generated
    DISPATCH = "dispatch"
    BETWEEN_DISPATCHES = "between dispatches"  # the IR is right until dispatches are formed, and so is each of them


class Location(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where `reduce` found the bug. A field is empty if nothing was found. Passes have their command-line names."""

    flags: tuple[str, ...] = ()  # the flags of the preset and the command line that the failure needs
    phase: Phase | None = None
    dispatch: str = ""  # such as `main$async_dispatch_0_matvec_like_128x20_f32`
    pipeline: str = ""  # of the dispatch, such as `VectorDistribute`
    configuration: str = ""  # the lowering configuration of its root op
    # The pass that has the bug, or several in a row if the IR between them can't be evaluated.
    passes: tuple[str, ...] = ()
    last_right: str = ""  # if bisection found no wrong IR: the last pass after which it could be evaluated
    cleared: frozenset[str] = frozenset()  # the passes that ran only before IR that is right
    switches: tuple[str, ...] = ()  # the workarounds that were tried. Each is a flag, or several joined by spaces
    cures: tuple[str, ...] = ()  # the switches with which the repro passes

    @property
    def guilty_pass(self) -> str | None:
        return self.passes[0] if len(self.passes) == 1 else None
