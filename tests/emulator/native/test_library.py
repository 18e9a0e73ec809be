"""The C library: its cache, and that no result depends on the host's vector instructions."""

import numpy as np
import pytest

from conformance.emulator.native import library
from tests.kernels import each_lane


def results():
    rng = np.random.default_rng(0)
    halves = np.arange(1 << 16, dtype=np.uint16).view(np.float16).reshape(1024, 64)
    floats = rng.integers(0, 1 << 32, (3, 1024, 64), np.uint32).view(np.float32)
    a, b, c = (rng.standard_normal((128, 4)).astype(np.float32) for _ in range(3))
    a[0, 0], b[1, 1] = np.nan, np.inf
    mfma = "%r = call $r @llvm.amdgcn.mfma.{}($a %a, $b %b, $c %c, i32 0, i32 0, i32 0)"
    found = [
        each_lane("%r = fpext $a %a to $r", halves, result=(np.float32, 64)),
        each_lane("%r = fptrunc $a %a to $r", floats[0], result=(np.float16, 64)),
        each_lane("%r = call $r @llvm.fma.v64f32($a %a, $b %b, $c %c)", *floats, result=(np.float32, 64)),
        each_lane(mfma.format("f32.16x16x16f16"), a.astype(np.float16), b.astype(np.float16), c, result=(c.dtype, 4)),
        each_lane(
            mfma.format("f64.16x16x4f64"), *(x.astype(float) / 3 for x in (a[:, 0], b[:, 1], c)), result=(float, 4)
        ),
    ]
    sparse = "%r = call $r @llvm.amdgcn.smfmac.f32.16x16x32.f16($a %a, $b %b, $r zeroinitializer, i32 %c, i32 0, i32 0)"
    factors = halves[200:264, :4].copy(), halves[210:274, :8].copy()
    found.append(each_lane(sparse, *factors, floats[0, 0].view(np.uint32), result=(np.float32, 4)))
    for name in ("fadd", "fmul", "fsub", "fdiv"):  # with many pairs of NaNs
        nans = (floats[:2, :64].view(np.uint32) | 0x7F000000).view(np.float32)
        found.append(each_lane(f"%r = {name} $a %a, %b", *nans, result=(np.float32, 64)))
    return [x.tobytes() for x in found]


def test_the_results_are_the_same_with_no_vector_extensions(monkeypatch, request):
    if len(library.supported_extensions()) == 1:
        pytest.skip("the library has one form on this host")
    fastest, expected = library.engine_library(), results()
    monkeypatch.setattr(library, "supported_extensions", lambda: [()])
    request.addfinalizer(library.engine_library.cache_clear)
    library.engine_library.cache_clear()
    assert results() == expected
    assert library.engine_library()._name != fastest._name


def test_the_library_is_compiled_once(monkeypatch):
    library.engine_library.cache_clear()
    path = library.engine_library()._name
    monkeypatch.delattr(library, "build_shared")
    assert library.load(library.supported_extensions()[0])._name == path
