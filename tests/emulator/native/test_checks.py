"""Each of the engine's checks, on a kernel that has the bug and on a similar kernel that does not."""

import numpy as np
import pytest

from conformance.emulator.errors import Hazard, HazardFound, NotEmulated
from tests.kernels import ACQUIRE, BARE_BARRIER, BARRIER, RELEASE, each_lane, kernel, launch

X = np.arange(128, dtype=np.float32) + 1
OUT = (np.float32, 128)
SHARED = "@tile = private unnamed_addr addrspace(3) global [128 x float] undef, align 16"


def at(name, pointer, index, space=1):
    return f"%{name} = getelementptr float, ptr addrspace({space}) {pointer}, i32 {index}"


def run(*lines, above=SHARED, **options):
    """%x is the lane's input, and %r its result."""
    start = [at("in", "%p0", "%t"), at("out", "%p1", "%t"), "%x = load float, ptr addrspace(1) %in"]
    ir = kernel("\n".join([*start, *lines, "store float %r, ptr addrspace(1) %out"]), above=above)
    return launch(ir, X, OUT, threads=128, **options).tolist()


def hazard_message(hazard, *lines, **options):
    with pytest.raises(HazardFound) as error:
        run(*lines, **options)
    assert error.value.hazard is hazard, error.value
    return str(error.value)


def test_a_read_past_the_end_names_the_kernel_the_lane_and_the_address():
    lines = [at("next", "%in", "{}"), "%r = load float, ptr addrspace(1) %next"]
    assert run(lines[0].format(0), lines[1]) == X.tolist()
    assert hazard_message(Hazard.READ, lines[0].format(1), lines[1]) == (
        "kernel k, lane 127 (thread 127,0,0 of workgroup 0,0,0) read 4 bytes at address 0x1000000000000200 "
        "(offset 512 in the buffer of binding 0, of 512 bytes)"
    )


@pytest.mark.parametrize(
    ("pointer", "space", "name"),
    [
        ("%p1", 1, "the buffer of binding 1"),
        ("@tile", 3, "the shared array @tile"),
        ("%own", 5, "the private array %own"),
    ],
)
def test_a_write_before_the_start_names_the_memory_and_the_offset(pointer, space, name):
    lines = ["%own = alloca [128 x float], align 4, addrspace(5)", "%n = sub i32 %t, 1", at("to", pointer, "%n", space)]
    message = hazard_message(Hazard.WRITE, *lines, f"store float %x, ptr addrspace({space}) %to", "%r = fneg float %x")
    assert "lane 0 " in message and f"offset -4 in {name}" in message


def test_a_jump_into_another_buffer_is_still_out_of_bounds():
    far = f"%far = getelementptr i8, ptr addrspace(1) %in, i64 {1 << 36}"
    assert "binding 0" in hazard_message(Hazard.READ, far, "%r = load float, ptr addrspace(1) %far")


def test_what_is_masked_off_may_point_anywhere():
    lines = [
        "%inside = icmp ult i32 %t, {}",
        "%mask = insertelement <2 x i1> <i1 true, i1 poison>, i1 %inside, i64 1",
        "%v = call <2 x float> @llvm.masked.load.v2f32.p1(ptr addrspace(1) align 4 %in, <2 x i1> %mask, <2 x float> zeroinitializer)",
        "%r = extractelement <2 x float> %v, i64 1",
    ]
    assert run(lines[0].format(127), *lines[1:]) == [*X[1:], 0]
    assert "lane 127" in hazard_message(Hazard.READ, lines[0].format(128), *lines[1:])


def descriptor(pointer, size):
    return f"%b = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc.p7.p1.i64(ptr addrspace(1) {pointer}, i16 0, i64 {size}, i32 159744)"


def test_a_buffer_load_gives_zero_for_each_dword_past_the_end_and_for_all_if_it_starts_below_zero():
    def element(n):
        lines = ["%n = sub i32 %t, 2", at("from", "%b", "%n", 7), "%v = load <2 x float>, ptr addrspace(7) %from"]
        return run(descriptor("%p0", 402), *lines, f"%r = extractelement <2 x float> %v, i64 {n}")

    assert element(0) == [0, 0, *X[:100], *[0] * 26]
    assert element(1) == [0, 0, *X[1:100], *[0] * 27]


def test_a_buffer_store_out_of_range_is_dropped_unless_the_descriptor_is_too_large():
    lines = [BARRIER, "%n = add i32 %t, 100", at("to", "%b", "%n", 7), "store float -1.0, ptr addrspace(7) %to"]
    lines += [BARRIER, "%r = load float, ptr addrspace(1) %in"]
    assert run(descriptor("%p0", 408), *lines) == [*X[:100], -1, -1, *X[102:]]
    assert "lane 28 " in hazard_message(Hazard.WRITE, descriptor("%p0", 516), *lines)


def test_lanes_may_have_different_descriptors():
    lines = ["%size = mul i32 %t, 2", descriptor("%p0", "%wide").replace("%b =", "%wide = zext i32 %size to i64\n%b =")]
    assert run(*lines, at("from", "%b", 10, 7), "%r = load float, ptr addrspace(7) %from") == [0] * 22 + [11] * 106


MINE, THEIRS = at("mine", "@tile", "%t", 3), "%other = xor i32 %t, {}\n" + at("theirs", "@tile", "%other", 3)
WRITE, READ = "store float %x, ptr addrspace(3) %mine", "%r = load float, ptr addrspace(3) %theirs"


def test_a_read_needs_a_barrier_after_another_waves_write():
    assert run(MINE, THEIRS.format(64), WRITE, BARRIER, READ, groups=3) == [*X[64:], *X[:64]]
    assert hazard_message(Hazard.RACE, MINE, THEIRS.format(64), WRITE, READ) == (
        "kernel k, lane 64 (thread 64,0,0 of workgroup 0,0,0) wrote address 0x100 (offset 256 in the shared array @tile, "
        "of 512 bytes), which wave 0 (lanes 0 to 63) read with no barrier in between"
    )


SIGNAL, WAIT = "call void @llvm.amdgcn.s.barrier.signal(i32 -1)", "call void @llvm.amdgcn.s.barrier.wait(i16 -1)"
SWAPPED = [*X[64:], *X[:64]]


def test_a_split_barrier_orders_what_is_before_its_signal_and_after_its_wait():
    start = [MINE, THEIRS.format(64)]
    assert run(*start, WRITE, RELEASE, SIGNAL, "%y = fneg float %x", WAIT, ACQUIRE, READ, arch="gfx1201") == SWAPPED
    hazard_message(Hazard.UNFENCED, *start, RELEASE, SIGNAL, WRITE, RELEASE, WAIT, ACQUIRE, READ, arch="gfx1201")
    hazard_message(Hazard.RACE, *start, WRITE, RELEASE, SIGNAL, ACQUIRE, READ, WAIT, arch="gfx1201")
    assert "signalled" in hazard_message(Hazard.BARRIER, *start, WRITE, RELEASE, WAIT, ACQUIRE, READ, arch="gfx1201")


LOCAL, GLOBAL = (f'\n!{n} = !{{!"amdgpu-synchronize-as", !"{space}"}}' for n, space in enumerate(("local", "global")))


@pytest.mark.parametrize(
    "lines",
    [
        [WRITE, BARE_BARRIER],
        [WRITE, RELEASE, BARE_BARRIER],
        [WRITE, BARE_BARRIER, ACQUIRE],
        [WRITE, ACQUIRE, BARE_BARRIER, RELEASE],
        [RELEASE, WRITE, BARE_BARRIER, ACQUIRE],
        [WRITE, RELEASE.replace("workgroup", "wavefront"), BARE_BARRIER, ACQUIRE],
        [WRITE, f"{RELEASE}, !mmra !1", BARE_BARRIER, ACQUIRE],
        [WRITE, "call void @llvm.amdgcn.s.waitcnt(i32 3952)", BARE_BARRIER],  # vmcnt(0)
    ],
)
def test_a_barrier_orders_nothing_without_its_fences(lines):
    message = hazard_message(Hazard.UNFENCED, MINE, THEIRS.format(64), *lines, READ, above=SHARED + LOCAL + GLOBAL)
    assert "which wave 1 (lanes 64 to 127) wrote, and the barrier in between lacks" in message


@pytest.mark.parametrize(
    "lines",
    [
        [f"{RELEASE}, !mmra !0", BARE_BARRIER, f"{ACQUIRE}, !mmra !0"],
        [f"{RELEASE}, !mmra !2", BARE_BARRIER, "fence seq_cst"],
        [RELEASE, BARE_BARRIER, BARE_BARRIER, ACQUIRE],
        ["call void @llvm.amdgcn.s.waitcnt(i32 49279)", BARE_BARRIER],  # lgkmcnt(0)
    ],
)
def test_limited_fences_distant_fences_and_a_counter_wait_also_order_a_barrier(lines):
    above = f"{SHARED}{LOCAL}{GLOBAL}\n!2 = !{{!0, !1}}"
    assert run(MINE, THEIRS.format(64), WRITE, *lines, READ, above=above) == SWAPPED


@pytest.mark.parametrize("rounds", [255, 383, 384, 1500])
def test_a_race_is_still_found_after_the_ticks_are_rewound(rounds):
    def swap(last):
        loop = [
            "br label %loop",
            "loop:",
            "%n = phi i32 [ 0, %entry ], [ %next, %loop ]",
            "%y = uitofp i32 %n to float",
        ]
        loop += [WRITE.replace("%x", "%y"), BARRIER, READ.replace("%r", "%z"), BARRIER, "%next = add i32 %n, 1"]
        loop += [f"%more = icmp ult i32 %next, {rounds}", "br i1 %more, label %loop, label %end", "end:"]
        return [MINE, THEIRS.format(64), *loop, WRITE, last, READ]

    assert run(*swap(BARRIER), groups=2) == SWAPPED
    hazard_message(Hazard.RACE, *swap(""))


@pytest.mark.parametrize(("pointer", "space"), [("@tile", 3), ("%p0", 1)])
def test_lanes_of_one_wave_may_store_to_one_place_only_if_they_agree(pointer, space):
    def store(value):
        lines = ["%pair = lshr i32 %t, 1", "%same = uitofp i32 %pair to float", at("to", pointer, "%pair", space)]
        return [BARRIER, *lines, f"store float {value}, ptr addrspace({space}) %to", "%r = fneg float %x"]

    assert run(*store("%same")) == (-X).tolist()
    message = hazard_message(Hazard.CONFLICT, *store("%x"))
    assert message.startswith("kernel k, lane 0 ") and "where lane 1 wrote another value" in message


def test_a_constant_struct_may_hold_addresses():
    pair = "{ ptr addrspace(3), ptr addrspace(3) }"
    constant = "{ ptr addrspace(3) inttoptr (i64 3735928559 to ptr addrspace(3)), ptr addrspace(3) @tile }"
    use = [at("mine", "%base", "%t", 3), WRITE, "%r = load float, ptr addrspace(3) %mine"]
    assert run(f"%base = extractvalue {pair} {constant}, 1", *use) == X.tolist()
    assert "no buffer" in hazard_message(Hazard.WRITE, f"%base = extractvalue {pair} {constant}, 0", *use)


def test_a_write_needs_a_barrier_after_another_waves_read():
    lines, again = [MINE, THEIRS.format(64), WRITE, BARRIER, READ], "store float 0.0, ptr addrspace(3) %mine"
    assert run(*lines, BARRIER, again) == [*X[64:], *X[:64]]
    for wave, message in enumerate(["(lanes 0 to 63) wrote with no barrier", "(lanes 0 to 63) read with no barrier"]):
        assert message in hazard_message(
            Hazard.RACE, *lines, "%wave = lshr i32 %t, 6", *only_if(f"eq i32 %wave, {wave}", again)
        )


def test_waves_may_write_one_place_only_if_they_agree():
    read = "%r = load float, ptr addrspace(3) @tile"
    assert run("store float 2.0, ptr addrspace(3) @tile", read) == [2] * 128
    own = ["%wave = lshr i32 %t, 6", "store i32 %wave, ptr addrspace(3) @tile"]
    assert "wave 0 (lanes 0 to 63) wrote" in hazard_message(Hazard.RACE, *own, BARRIER, read)


def test_the_size_of_a_wave_decides_what_races():
    lines = [MINE, THEIRS.format(32), WRITE, READ]
    assert run(*lines)[:2] == [33, 34]
    hazard_message(Hazard.RACE, *lines, arch="gfx1100")


def test_dynamic_shared_memory_has_the_launchs_size():
    above = "@tile = external addrspace(3) global [0 x i8], align 16"
    lines = [MINE, THEIRS.format(64), WRITE, "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)", READ]
    assert run(*lines, above=above, arch="sm_80", shared=512)[0] == 65
    assert "of 508 bytes" in hazard_message(Hazard.WRITE, *lines, above=above, arch="sm_80", shared=508)


def only_if(condition, *lines, otherwise=()):
    head = [f"%c = icmp {condition}", "br i1 %c, label %then, label %else", "then:"]
    return [*head, *lines, "br label %end", "else:", *otherwise, "br label %end", "end:"]


@pytest.mark.parametrize("threads", [64, 100])
def test_a_barrier_that_some_threads_skip_is_a_hazard(threads):
    message = hazard_message(Hazard.BARRIER, *only_if(f"ult i32 %t, {threads}", BARRIER), BARRIER, "%r = fneg float %x")
    assert message.startswith(f"kernel k, lane {threads} ") and f"block %then, where {threads} others wait" in message


def test_a_barrier_orders_only_the_workgroups_that_do_not_skip_it():
    lines = [MINE, THEIRS.format(64), WRITE, *only_if("eq i32 %g, 0", BARRIER), READ.replace("%r", "%unused")]
    lines.append("%r = fneg float %x")
    assert run(*lines)[0] == -1
    assert "workgroup 1,0,0" in hazard_message(Hazard.RACE, *lines, groups=2)


def test_waves_may_meet_at_different_barriers():
    meet = only_if("ult i32 %t, 64", WRITE, BARRIER, otherwise=[WRITE, BARRIER])
    assert run(MINE, THEIRS.format(64), *meet, READ, groups=2) == [*X[64:], *X[:64]]
    too_late = only_if("ult i32 %t, 64", WRITE, BARRIER, otherwise=[BARRIER, WRITE])
    hazard_message(Hazard.RACE, MINE, THEIRS.format(64), *too_late, READ)


def ping_pong(lead=BARRIER, catch_up=BARRIER):
    """Three times, each wave adds its input to one row of the tile. The second wave is a barrier behind the first."""
    return f"""%column = and i32 %t, 63
        {at("sum", "@tile", "%column", 3)}
        store float 0.0, ptr addrspace(3) %sum
        {BARRIER}
        %first = icmp ult i32 %t, 64
        br i1 %first, label %loop, label %lag
        lag:
        {lead}
        br label %loop
        loop:
        %n = phi i32 [ 0, %entry ], [ 0, %lag ], [ %next, %loop ]
        %old = load float, ptr addrspace(3) %sum
        %r = fadd float %old, %x
        store float %r, ptr addrspace(3) %sum
        {BARRIER}
        {BARRIER}
        %next = add i32 %n, 1
        %more = icmp ult i32 %next, 3
        br i1 %more, label %loop, label %after
        after:
        br i1 %first, label %wait, label %end
        wait:
        {catch_up}
        br label %end
        end:"""


def test_waves_that_are_a_barrier_apart_take_turns():
    assert run(ping_pong(), groups=2) == [*(3 * X[:64] + 2 * X[64:]), *(3 * X[:64] + 3 * X[64:])]
    hazard_message(Hazard.RACE, ping_pong(lead="", catch_up=""))
    hazard_message(Hazard.BARRIER, ping_pong(catch_up=""))
    assert run(ping_pong(catch_up=BARE_BARRIER)) == run(ping_pong())  # no access depends on that one
    hazard_message(Hazard.UNFENCED, ping_pong(lead=BARE_BARRIER))


def test_a_wave_that_is_split_between_barriers_is_not_emulated():
    with pytest.raises(NotEmulated, match="a wave whose threads meet at different barriers"):
        run(*only_if("ult i32 %t, 100", BARRIER, otherwise=[BARRIER]), "%r = fneg float %x")


@pytest.mark.parametrize("threads", [512, 1024])
def test_a_race_between_the_last_waves_of_a_large_workgroup_is_found(threads):
    def swap(barrier):
        body = f"""{MINE}\n{THEIRS.format(32)}\n{at("out", "%p0", "%t")}
            %x = uitofp i32 %t to float\n{WRITE}\n{barrier}
            %late = icmp uge i32 %t, {threads - 32}
            %from = select i1 %late, ptr addrspace(3) %theirs, ptr addrspace(3) %mine
            %r = load float, ptr addrspace(3) %from
            store float %r, ptr addrspace(1) %out"""
        ir = kernel(body, 1, above=SHARED.replace("128", "1024"))
        return launch(ir, (np.float32, threads), threads=threads, arch="gfx1100")

    assert swap(BARRIER)[-1] == threads - 33
    with pytest.raises(HazardFound, match=f"lane {threads - 32} .* which wave {threads // 32 - 2} "):
        swap("")


def test_reaching_unreachable_is_a_hazard():
    lines = ["br i1 %c, label %never, label %fine", "never:", "unreachable", "fine:", "%r = fneg float %x"]
    assert run("%c = icmp eq i32 %t, 128", *lines)[0] == -1
    assert "lane 7 " in hazard_message(Hazard.UNREACHABLE, "%c = icmp eq i32 %t, 7", *lines)


def test_a_false_assumption_is_a_hazard():
    lines = ["call void @llvm.assume(i1 %c)", "%r = fneg float %x"]
    assert run("%c = icmp ult i32 %t, 128", *lines)[0] == -1
    assert "lane 100 " in hazard_message(Hazard.ASSUMPTION, "%c = icmp ult i32 %t, 100", *lines)


def test_adding_to_an_unwritten_output_is_a_hazard():
    message = hazard_message(Hazard.UNWRITTEN, "%old = load float, ptr addrspace(1) %out", "%r = fadd float %old, %x")
    assert message.startswith("kernel k, lane 0 (thread 0,0,0 of workgroup 0,0,0) read address 0x10000010000000")
    assert "in the buffer of binding 1" in message and "512 of a result's 512 bytes" in message


def test_a_result_that_no_lane_writes_is_a_hazard():
    ir = kernel(f"{at('out', '%p0', '%t')}\nstore float 1.0, ptr addrspace(1) %out", 1)
    with pytest.raises(HazardFound, match=r"4 of a result's 260 bytes, from .*offset 256.* by any lane of kernel k"):
        launch(ir, (np.float32, 65))


STALE = [MINE, *only_if("ult i32 %t, 100", WRITE), "%y = load float, ptr addrspace(3) %mine"]


@pytest.mark.parametrize(
    "use",
    [
        ["%r = fmul float %y, 0.0"],
        ["%k = fcmp ogt float %y, 0.0", "%r = select i1 %k, float 1.0, float 2.0"],
        [
            "%k = fcmp ogt float %y, 0.0",
            "br i1 %k, label %a, label %b",
            "a:",
            "br label %b",
            "b:",
            "%r = phi float [ 1.0, %a ], [ 2.0, %end ]",
        ],
        [
            "%own = alloca float, addrspace(5)",
            "store float %y, ptr addrspace(5) %own",
            "%r = load float, ptr addrspace(5) %own",
        ],
        ["%r = call float @llvm.amdgcn.readlane.f32(float %y, i32 36)"],
    ],
)
def test_unwritten_memory_is_followed_into_the_result(use):
    message = hazard_message(Hazard.UNWRITTEN, *STALE, *use)
    assert message.startswith("kernel k, lane 100 ") and "in the shared array @tile" in message


@pytest.mark.parametrize(
    "use",
    [
        ["%z = fneg float %y", "%r = select i1 %c, float %z, float 0.0"],
        ["%k = fcmp ogt float %y, 0.0", "%both = and i1 %k, %c", "%r = uitofp i1 %both to float"],
        [
            "%k = fcmp ogt float %y, 0.0",
            "br i1 %k, label %a, label %b",
            "a:",
            "br label %b",
            "b:",
            "%r = fneg float %x",
        ],
        [
            "%v = insertelement <2 x float> splat (float 1.0), float %y, i64 0",
            "%w = fneg <2 x float> %v",
            "%r = extractelement <2 x float> %w, i64 1",
        ],
        ["%r = call float @llvm.amdgcn.readlane.f32(float %y, i32 35)"],
    ],
)
def test_unwritten_memory_that_reaches_no_result_is_no_hazard(use):
    assert run(*STALE, *use)[0] in (-1, 1, 36)


def test_the_written_half_of_a_word_may_be_used():
    def half(shift):
        lines = [
            "%own = alloca i32, addrspace(5)",
            "store i16 7, ptr addrspace(5) %own",
            "%w = load i32, ptr addrspace(5) %own",
        ]
        return run(*lines, f"%s = lshr i32 %w, {shift}", "%h = trunc i32 %s to i16", "%r = uitofp i16 %h to float")[0]

    assert (half(0), half(16)) == (7, 0xCDCD)


def test_padding_rows_of_a_matrix_taint_only_their_own_results():
    def product(register):
        body = f"""%own = alloca float, addrspace(5)
            %stale = load float, ptr addrspace(5) %own
            %padding = icmp eq i32 %t, 3
            %left = select i1 %padding, float %stale, float %a
            %d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %left, float %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
            %r = extractelement <4 x float> %d, i64 {register}"""
        return each_lane(body, np.ones(64, np.float32)).tolist()

    assert product(2) == [4] * 64
    with pytest.raises(HazardFound, match=r"lane 3 .*\n64 of a result's 256 bytes"):
        product(3)
