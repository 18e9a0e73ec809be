"""Atomic instructions, with many lanes on each address."""

import numpy as np
import pytest

from conformance.emulator.errors import HazardFound, NotEmulated
from tests.kernels import BARRIER, kernel, launch, llvm_type

ORDER = 'syncscope("agent") monotonic'


def into_bins(update, x, bins):
    """Lane t of each of two workgroups updates bin t % 3 with x[t]."""
    body = f"""%n = urem i32 %t, 3
        %in = getelementptr $t, ptr addrspace(1) %p0, i32 %t
        %bin = getelementptr $t, ptr addrspace(1) %p1, i32 %n
        %x = load $t, ptr addrspace(1) %in
        {update}"""
    return launch(kernel(body.replace("$t", llvm_type(x.dtype))), x, bins, threads=len(x), groups=2).tolist()


@pytest.mark.parametrize(
    ("name", "dtype", "function"),
    [
        ("add", np.int32, np.add),
        ("sub", np.int64, np.subtract),
        ("or", np.int32, np.bitwise_or),
        ("max", np.int32, np.maximum),
        ("umin", np.uint32, np.minimum),
        ("fadd", np.float32, np.add),
        ("fmax", np.float32, np.maximum),
        ("xchg", np.int32, lambda _, new: new),
    ],
)
def test_no_update_is_lost(name, dtype, function):
    x, bins = np.arange(-10, 20).astype(dtype), np.array([1, 5, 7], dtype)
    expected = bins.copy()
    for _ in range(2):
        for row in x.reshape(-1, 3):
            expected = function(expected, row)
    update = f"%old = atomicrmw {name} ptr addrspace(1) %bin, $t %x {ORDER}, align 4"
    assert into_bins(update, x, bins) == expected.tolist()


MULTIPLY = f"""br label %again
    again:
    %guess = phi i32 [ 0, %entry ], [ %seen, %again ]
    %new = mul i32 %guess, %x
    %pair = cmpxchg ptr addrspace(1) %bin, i32 %guess, i32 %new {ORDER} monotonic, align 4
    %seen = extractvalue {{ i32, i1 }} %pair, 0
    %done = extractvalue {{ i32, i1 }} %pair, 1
    br i1 %done, label %end, label %again
    end:"""


def test_a_cmpxchg_loop_loses_no_update_and_needs_written_memory():
    x = np.arange(1, 7, dtype=np.int32)
    assert into_bins(MULTIPLY, x, np.ones(3, np.int32)) == [4**2, 10**2, 18**2]
    with pytest.raises(NotEmulated, match="never written"):
        into_bins(MULTIPLY, x, (np.int32, 3))


def test_unwritten_memory_may_be_set_bit_by_bit_but_not_added_to():
    x, fresh = np.array([0x0F] * 3 + [0xF0] * 3, np.uint8), (np.uint8, 3)
    assert into_bins(f"%old = atomicrmw and ptr addrspace(1) %bin, i8 %x {ORDER}", x, fresh) == [0, 0, 0]
    with pytest.raises(HazardFound, match="never written"):
        into_bins(f"%old = atomicrmw add ptr addrspace(1) %bin, i8 %x {ORDER}", x, fresh)


def test_each_workgroup_counts_in_its_own_shared_memory_with_no_race():
    body = f"""store i32 0, ptr addrspace(3) @count
        {BARRIER}
        %ticket = atomicrmw add ptr addrspace(3) @count, i32 1 {ORDER}
        %out = getelementptr [128 x i32], ptr addrspace(1) %p0, i32 %g, i32 %t
        store i32 %ticket, ptr addrspace(1) %out"""
    ir = kernel(body, 1, above="@count = private addrspace(3) global i32 undef")
    assert launch(ir, (np.int32, (2, 128)), threads=128, groups=2).tolist() == [[*range(128)]] * 2


def test_atomic_loads_and_stores_race_with_nothing():
    update = f"""store atomic i32 %g, ptr addrspace(1) %bin {ORDER}, align 4
        %seen = load atomic i32, ptr addrspace(1) %bin {ORDER}, align 4"""
    assert into_bins(update, np.arange(3, dtype=np.int32), np.full(3, 7, np.int32)) == [1, 1, 1]
