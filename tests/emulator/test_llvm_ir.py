"""The parsing of constants, in each way that LLVM prints them."""

import math
import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kernels import BF16, each_lane, llvm_type, same_floats


@pytest.mark.parametrize(
    ("dtype", "text", "expected"),
    [
        (np.float32, "f0x3FB8AA3B", np.float32(math.log2(math.e))),
        (np.float32, "0x3FF7154760000000", np.float32(math.log2(math.e))),
        (np.float32, "-inf", -math.inf),
        (np.float32, "+qnan", math.nan),
        (np.float32, "-0.000000e+00", -0.0),
        (np.float16, "0xH3C00", 1),
        (BF16, "1.023440e+00", 1.0234375),
        (np.int16, "-2", -2),
    ],
)
def test_each_notation_of_a_constant_is_parsed(dtype, text, expected):
    type = llvm_type(dtype)
    for constant in (f"splat ({type} {text})", f"<{type} {text}, {type} {text}>"):
        got = each_lane(f"%r = freeze $r {constant}", np.zeros(1, dtype), result=(dtype, 2))
        assert same_floats(got[0], [expected] * 2)


@given(
    st.lists(st.floats(width=32, allow_nan=False), min_size=1, max_size=6),
    st.sampled_from(["bits", "double", "decimal"]),
)
def test_any_float_survives_the_parser(numbers, notation):
    format_float = {
        "bits": lambda x: f"f0x{struct.pack('>f', x).hex().upper()}",
        "double": lambda x: f"0x{struct.pack('>d', x).hex().upper()}",
        "decimal": lambda x: f"{x:+.9e}",
    }[notation]
    constant = ", ".join(f"float {format_float(x)}" for x in numbers)
    got = each_lane(f"%r = freeze $r <{constant}>", np.zeros(1, np.float32), result=(np.float32, len(numbers)))
    assert same_floats(got[0], numbers)
