import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.emulator.stops import NotEmulated
from tests.kernels import each_lane, kernel, launch

COLLATZ = """
    br label %loop
    loop:
    %n = phi i32 [ %a, %entry ], [ %next, %latch ]
    %steps = phi i32 [ 0, %entry ], [ %more, %latch ]
    %r = mul i32 %steps, 10
    %done = icmp eq i32 %n, 1
    br i1 %done, label %exit, label %body
    exit:
    br label %end
    body:
    %odd = trunc i32 %n to i1
    br i1 %odd, label %up, label %latch
    latch:
    %doubled = phi i32 [ %n, %body ], [ %tripled, %up ]
    %next = lshr i32 %doubled, 1
    %more = add i32 %steps, 1
    br label %loop
    up:
    %three = mul i32 %n, 3
    %tripled = add i32 %three, 1
    br label %latch
    end:
"""


@given(st.lists(st.integers(1, 60), min_size=1, max_size=70))
def test_lanes_leave_a_loop_one_by_one_and_keep_their_values(starts):
    def steps(n):
        return 0 if n == 1 else 1 + steps((3 * n + 1 if n % 2 else n) // 2)

    assert each_lane(COLLATZ, np.array(starts, np.uint32)).tolist() == [10 * steps(n) for n in starts]


def test_lanes_meet_again_after_a_loop():
    """The lane that is read would otherwise be idle."""
    body = COLLATZ.replace("%r =", "%s =") + "%r = call i32 @llvm.amdgcn.ds.swizzle(i32 %s, i32 1055)"
    assert each_lane(body, np.array([1, 8], np.uint32)).tolist() == [30, 0]


def test_phis_take_their_values_together():
    body = """
        br label %loop
        loop:
        %x = phi i32 [ 1, %entry ], [ %r, %loop ]
        %r = phi i32 [ 2, %entry ], [ %x, %loop ]
        %n = phi i32 [ 0, %entry ], [ %next, %loop ]
        %next = add i32 %n, 1
        %again = icmp ult i32 %n, %a
        br i1 %again, label %loop, label %end
        end:"""
    assert each_lane(body, np.arange(4, dtype=np.uint32)).tolist() == [2, 1, 2, 1]


def test_a_switch_a_call_and_constants_in_memory():
    above = """
        @table = internal addrspace(4) constant { i8, [2 x i32] } { i8 1, [2 x i32] [i32 70, i32 -80] }, align 4
        @text = private addrspace(4) constant [3 x i8] c"A\\07;"

        define internal fastcc i32 @pick(i32 noundef %0) unnamed_addr #0 {
          switch i32 %0, label %6 [
            i32 0, label %2
            i32 2, label %4
          ]

        2:                                                ; preds = %1
          %3 = load i32, ptr addrspace(4) getelementptr inbounds ({ i8, [2 x i32] }, ptr addrspace(4) @table, i64 0, i32 1, i64 1), align 4, !tbaa !7
          ret i32 %3

        4:
          %5 = load i8, ptr addrspace(4) getelementptr inbounds nuw (i8, ptr addrspace(4) @text, i64 1)
          %wide = zext i8 %5 to i32
          ret i32 %wide

        6:
          ret i32 %0
        }"""
    body = """%r = tail call fastcc i32 @pick(i32 %t)
        %at = getelementptr i32, ptr addrspace(1) %p0, i32 %t
        store i32 %r, ptr addrspace(1) %at"""
    assert launch(kernel(body, 1, above), (np.int32, 4), threads=4).tolist() == [-80, 1, 7, 3]


def test_every_workgroup_of_a_large_grid_runs():
    body = """%first = mul i32 %g, 100
        %n = add i32 %first, %t
        %at = getelementptr i32, ptr addrspace(1) %p0, i32 %n
        store i32 %n, ptr addrspace(1) %at"""
    assert launch(kernel(body, 1), (np.int32, 30_000), threads=100, groups=300).tolist() == [*range(30_000)]


def test_a_kernel_that_never_ends_runs_out_of_its_budget():
    with pytest.raises(NotEmulated, match=r"the kernel k was still going after 0\.05 s"):
        launch(kernel("br label %loop\nloop:\nbr label %loop\nend:", 1), (np.int32, 1), seconds=0.05)


def test_a_loop_with_two_entries_is_not_guessed_at():
    body = """%c = trunc i32 %t to i1
        br i1 %c, label %x, label %y
        x:
        br i1 %c, label %y, label %end
        y:
        br i1 %c, label %end, label %x
        end:"""
    with pytest.raises(NotEmulated, match="a loop with two entries"):
        launch(kernel(body, 1), (np.int32, 1))
