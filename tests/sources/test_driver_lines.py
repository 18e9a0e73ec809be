"""From the text of driver lines to kernels and their names."""

import contextlib
import shlex

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.corpus.store import check_segment
from conformance.model.errors import InputError
from conformance.sources import driver_options
from conformance.sources.driver_lines import COMMANDS, kernels_of, name_of
from conformance.sources.driver_options import lines_of
from conformance.sources.kernels import Conv

CONV = "convfp16 -n 2 -c 4 -H 7 -W 6 -k 8 -y 3 -x 2 -F 1"
SMALL = "-n 1 -c 2 -H 4 -W 4 -k 2 -y 1 -x 1"
SIZES = "1x2x4x4-k2-f1x1-nchw"
MATMUL = "matmul -M 3 -N 5 -K 7 --a_type f16"
CONV_FLAGS = "-n -c -k -H -W -y -x -u -v -p -q -l -j".split()


def kernels(text):
    return [kernel for line in lines_of(text).values() for kernel in kernels_of(line)]


def profiled(op, *lists):
    return shlex.join([f"aten::{op}", *map(str, lists)])


@pytest.mark.parametrize(
    "text",
    [
        f"./bin/MIOpenDriver {CONV} -t 1 -V 0 -i 10 -S -1 --pad_mode default",
        f"MIOpen(HIP): Info [Find] 3 solvers\nMIOpen(HIP): Command [LogCmdConvolution] ./bin/MIOpenDriver {CONV}",
        rf'"C:\Program Files\MIOpenDriver.exe" {CONV}',
        f"$ HIP_VISIBLE_DEVICES=1 iree-boo-driver --backend=torch {CONV} --verify-numerics 2>&1 | tee log",
        f"# don't mind me\n\n```sh\n$ {CONV} -# 1  # a comment\n```\n[SKIP] gemm",
        CONV.replace(" -H", " \\ \n\t-H").replace(" -k ", "\xa0-k\u200b") + " \\",
    ],
)
def test_what_surrounds_a_command_does_not_matter(text):
    assert kernels(text) == kernels(CONV)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        (f"conv {SMALL}", [f"conv-f32-fwd-{SIZES}"]),
        (f"MIOpenDriver conv {SMALL} -b 1", [f"conv-f32-fwd-{SIZES}-bias", f"conv-f32-dx_dw_db-{SIZES}"]),
        (f"MIOpenDriver conv {SMALL} -F 7", [f"conv-f32-fwd-{SIZES}", f"conv-f32-dx_dw-{SIZES}"]),
        (f"conv {SMALL} -F 7", [f"conv-f32-db-{SIZES}"]),
        (f"conv {SMALL} -F 4 -b 1", [f"conv-f32-dw-{SIZES}"]),
        (f"conv {SMALL} -F 2 --bias", [f"conv-f32-dx_db-{SIZES}-fusilli"]),
        (f"--device 0 --iter 2 conv {SMALL} -F 1", [f"conv-f32-fwd-{SIZES}-fusilli"]),
        (f"conv --bf16 {SMALL} -F 4", [f"conv-bf16-dw-{SIZES}-fusilli"]),
        (f"conv {SMALL} -! 3 -@ 2 -I NDHWC", ["conv-f32-fwd-1x2x3x4x4-k2-f2x1x1-ndhwc_ncdhw_ncdhw"]),
        ("gemmfp16 --a_w 3 --a_h 7 --b_w 5 --transB 1", ["gemm-f16-m3n5k7-nt"]),
        ("MIOpenDriver gemm -m 3 -n 5 -k 7 -b 2 -A 1 -B 0.", ["gemm-f32-b2m3n5k7-nn"]),
        ("MIOpenDriver gemm -m 3 -n 5 -k 7 -C 1 -u 1", ["gemm-f32-m5n3k7-nt"]),
        (f"{MATMUL} --b_type f16 --out_type f32 --transA", ["gemm-f16_to_f32-m3n5k7-tn-fusilli"]),
        ("layernorm -X 2x3x4 -o 1 -t 1 -F 2", ["layer_norm-f32-dx-2x3x4-axis1"]),
        ("MIOpenDriver layernorm -X 2x3x4x5 -m 1 -F 2", ["layer_norm-f32-bwd-2x3x4x5-affine"]),
        ("layernorm -X 2x3x4 -t f16 --layout NHC", ["layer_norm-f16-fwd-2x3x4-axis1-channels_last-saved-fusilli"]),
        ("t5layernormbfp16 -X 2x8 -m 6 -F 1 -e 1e-6", ["rms_norm-bf16-fwd-2x8-eps1e-06-affine"]),
        ("bnormbfp16 -n 2 -c 3 -H 4 -W 5 -r 1", ["batch_norm-bf16_f32-fwd-2x3x4x5-affine-running"]),
        ("MIOpenDriver bnorm -n 2 -c 3 -H 4 -W 5 -F 0 -b 1", ["batch_norm-f32-bwd-2x60-eps0.001-affine"]),
        (
            profiled("argmax", [[4, 8], [], []], ["float", "", ""], [[1, 4], [], []], ["", "0", "False"]),
            ["argmax-f32-4x8_order10-dim0"],
        ),
    ],
)
def test_a_line_is_read_with_the_meanings_of_its_driver(line, names):
    assert [*map(name_of, kernels(line))] == names


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"{CONV} --tf32 1", "--tf32 is not a known option"),
        (f"{CONV} -in_layout NHWC", "did you mean '--in_layout'"),
        (f"{CONV} -z same", "--pad_mode/-z: 'same' is not supported"),
        (f"{CONV} -u 0", "--conv_stride_h/-u: '0' is not a whole number from 1"),
        (f"{CONV} -g 3", "3 groups do not divide"),
        (f"{CONV} -l 4", "the filter is larger than the padded input"),
        (f"{CONV} -I NHWC -O NDHWC", "--out_layout NDHWC is for 5 axes"),
        (f"{CONV} -m trans -Y 1", "the output padding must be less"),
        (f"{CONV} -n 10000000", "the input, 10000000x4x7x6, is over the limit"),
        (f"{CONV} -p 99999999 -u 99999999", "the padded input"),
        ("conv -n 1 -c 1 -k 1 -H 9000 -W 9000 -y 4000 -x 4000", "multiplications are over the limit"),
        (f"{CONV} \u2013g 2", "en dash"),
        (f"{CONV} -I 'NHWC", "no closing quotation"),
        (f"{CONV} && gemm", "unrecognized arguments: && gemm"),
        ("gemm --alpha 2", "--alpha/-A: '2' is not supported"),
        (MATMUL, "required: --b_type, --out_type"),
        ("layernorm -X 4x8", "from axis 3 on, but the input has 2 axes"),
        ("poolfp16 -n 1", "'poolfp16' is not a supported command"),
        (profiled("mm", [[3, 4], [5, 6]], ["float"] * 2, [[4, 1], [6, 1]], [""] * 2), "PyTorch rejects it"),
        (profiled("mm", [[3, 4], [4, 6]], ["float"] * 2, [[8, 1], [6, 1]], [""] * 2), "not those of a dense tensor"),
        (profiled("mm", [[2**20, 1], [1, 2**20]], ["float"] * 2, [[1, 1]] * 2, [""] * 2), "the result, 1048576x"),
    ],
)
def test_a_refusal_names_its_cause(line, message):
    with pytest.raises(InputError, match=message):
        kernels(line)


@given(st.permutations(range(len(CONV_FLAGS))), st.randoms())
def test_each_option_reaches_its_field_in_any_order(values, random):
    given = {flag: value + 1 + 200 * (flag in ("-H", "-W")) for flag, value in zip(CONV_FLAGS, values, strict=True)}
    words = random.sample([f"{flag} {value}" for flag, value in given.items()], len(given))
    n, c, k, *spatial = given.values()
    fields = zip(
        ("image", "filter", "stride", "padding", "dilation"), zip(spatial[::2], spatial[1::2], strict=True), strict=True
    )
    assert kernels(f"convfp16 {' '.join(words)}") == [Conv(batch=n, channels=c, filters=k, **dict(fields))]


TABLES = {
    "conv": driver_options.CONV,
    "gemm": driver_options.GEMM,
    "layernorm": driver_options.LAYER_NORM,
    "t5layernorm": driver_options.RMS_NORM,
    "bnormfp16": driver_options.BATCH_NORM,
    f"{MATMUL} --b_type f16 --out_type f16": driver_options.FUSILLI_MATMUL,
}
VALUES = st.sampled_from("0 1 1 1 2 2 4 7 -1 2x3x4x5 NHWC NHC trans f32 bf16 1e-3 nan 99999999999".split())


@st.composite
def commands(draw):
    name = draw(st.sampled_from(sorted(TABLES)))
    flags = st.sampled_from([flag for spellings in TABLES[name] for flag in spellings.split()])
    words = draw(st.lists(st.tuples(flags, VALUES), max_size=2))
    return " ".join([draw(st.sampled_from(["", "MIOpenDriver"])), name, *map(" ".join, words)])


@given(st.lists(commands(), min_size=10, max_size=10))
def test_different_kernels_never_share_a_name(lines):
    named = {}
    for line in lines:
        with contextlib.suppress(InputError):
            for kernel in kernels(line):
                assert named.setdefault(name_of(kernel), kernel) == kernel
    assert all(check_segment("name", name) for name in named)


@settings(max_examples=150)
@given(
    st.lists(
        st.sampled_from(sorted(COMMANDS)) | commands() | st.text(" -=[]'\"\\#\n1nx", max_size=6) | st.text(max_size=3),
        max_size=4,
    )
)
def test_any_text_gives_kernels_or_a_refusal(parts):
    for line in lines_of(" ".join(parts)).values():
        with contextlib.suppress(InputError):
            assert kernels_of(line)


@pytest.mark.parametrize("flips", [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_a_gemms_gradients_have_the_stored_shapes_of_its_operands(flips):
    line = f"gemm -m 3 -n 5 -k 7 -u {flips[0]} -v {flips[1]} -F"
    forward, of_a, of_b = (kernels(f"{line} {mode}")[0].graph() for mode in (1, 2, 3))
    a, b = (operand.requires_grad_() for operand in forward.args)
    (y,), dy = forward.fn(a, b), of_a.args[0]
    assert all(map(torch.equal, [*of_a.fn(dy, b), *of_b.fn(a, dy)], torch.autograd.grad(y, (a, b), dy)))


def test_a_transposed_convolution_matches_pytorch():
    (conv,) = kernels("conv -m trans -n 1 -c 4 -k 6 -g 2 -H 3 -W 4 -u 2 -v 3 -p 1 -X 2 -j 2")
    graph = conv.graph()
    expected = torch.conv_transpose2d(*graph.args, None, (2, 3), (1, 0), (0, 2), 2, (1, 2))
    assert expected.shape == conv.shapes[2] and torch.equal(*graph.fn(*graph.args), expected)
