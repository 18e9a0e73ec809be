import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.emulator.errors import Hazard, HazardFound, NotEmulated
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
    """The lane that is read would otherwise be inactive."""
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


def test_an_inlined_call_may_switch_and_read_global_constants():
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


def counting(rounds, body=""):
    return kernel(
        f"""br label %loop
        loop:
        %n = phi i64 [ 0, %entry ], [ %next, %loop ]
        %next = add i64 %n, 1
        {body}
        %more = icmp ne i64 %next, {rounds}
        br i1 %more, label %loop, label %end
        end:
        store i64 {rounds}, ptr addrspace(1) %p0""",
        1,
    )


def test_an_endless_kernel_is_detected_by_its_steps_and_not_by_the_clock():
    with pytest.raises(
        HazardFound, match="kernel k does not end: workgroup 0,0,0 was still in the loop at block %loop"
    ) as error:
        launch(counting(-1), (np.int64, 1), steps=100_000)
    assert error.value.hazard is Hazard.ENDLESS
    assert launch(counting(5_000), (np.int64, 1), groups=30, steps=100_000) == 5_000  # 10 times that in all


def test_a_loop_that_keeps_changing_memory_is_not_taken_for_endless():
    store = "store i64 %n, ptr addrspace(1) %p0"
    assert launch(counting(50_000, store), (np.int64, 1), threads=1, steps=100_000) == 50_000
    with pytest.raises(NotEmulated, match=r"still going after 0\.05 s, the limit for one workgroup"):
        launch(counting(-1, store), (np.int64, 1), threads=1, steps=100_000, group_seconds=0.05)


def test_a_call_over_its_time_limit_is_not_emulated():
    with pytest.raises(NotEmulated, match=r"the kernel k was still going after 0\.05 s, the limit for one call"):
        launch(counting(1), (np.int64, 1), groups=1 << 31, call_seconds=0.05)


def test_memcpy_may_have_a_different_length_in_each_lane():
    body = """%own = alloca [8 x i8], addrspace(5)
        call void @llvm.memset.p5.i64(ptr addrspace(5) %own, i8 7, i64 8, i1 false)
        %some = zext i32 %t to i64
        call void @llvm.memcpy.p5.p1.i64(ptr addrspace(5) %own, ptr addrspace(1) %ata, i64 %some, i1 false)
        %r = load $r, ptr addrspace(5) %own"""
    x = np.arange(72, dtype=np.uint8).reshape(9, 8)
    assert each_lane(body, x, result=(np.uint8, 8)).tolist() == [[*x[n, :n], *[7] * (8 - n)] for n in range(9)]


def test_a_lane_keeps_an_inner_loops_value_while_other_lanes_iterate():
    body = """br label %outer
        outer:
        %i = phi i32 [ 0, %entry ], [ %i1, %latch ]
        %scratch = mul i32 %i, 1000
        br label %inner
        inner:
        %j = phi i32 [ %scratch, %outer ], [ %j1, %inner ]
        %j1 = add i32 %j, 1
        %r = mul i32 %j1, 2
        %steps = sub i32 %j1, %scratch
        %more = icmp ule i32 %steps, %a
        br i1 %more, label %inner, label %latch
        latch:
        %i1 = add i32 %i, 1
        %again = icmp ule i32 %i1, %b
        br i1 %again, label %outer, label %end
        end:"""
    a, b = np.array([[0, 3, 1, 2], [2, 0, 3, 1]], np.uint32)
    assert each_lane(body, a, b).tolist() == (2 * (1000 * b + a + 1)).tolist()


def test_a_loop_with_two_entries_is_not_emulated():
    body = """%c = trunc i32 %t to i1
        br i1 %c, label %x, label %y
        x:
        br i1 %c, label %y, label %end
        y:
        br i1 %c, label %end, label %x
        end:"""
    with pytest.raises(NotEmulated, match="a loop with two entries"):
        launch(kernel(body, 1), (np.int32, 1))


@pytest.mark.parametrize("pointer, space", [("ptr addrspace(5)", ", addrspace(5)"), ("ptr", "")])
def test_a_phi_chooses_between_private_arrays(pointer, space):
    body = f"""
        %x = alloca [4 x i32], align 4{space}
        %y = alloca [4 x i32], align 4{space}
        store <4 x i32> <i32 10, i32 11, i32 12, i32 13>, {pointer} %x
        store <4 x i32> <i32 20, i32 21, i32 22, i32 23>, {pointer} %y
        %of_x = getelementptr i8, {pointer} %x, i32 4
        %of_y = getelementptr i8, {pointer} %y, i32 12
        %is_small = icmp ult i32 %a, 2
        br i1 %is_small, label %small, label %end
        small:
        br label %end
        end:
        %chosen = phi {pointer} [ %of_x, %small ], [ %of_y, %entry ]
        %r = load i32, {pointer} %chosen"""
    assert each_lane(body, np.arange(4, dtype=np.uint32)).tolist() == [11, 11, 23, 23]


def test_a_value_that_is_used_with_another_width_is_not_executed():
    with pytest.raises(NotEmulated, match="%wide, which is defined with one type and used with another"):
        each_lane("%wide = zext i32 %a to i64\n%r = add i32 %wide, 1", np.arange(4, dtype=np.uint32))
