import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.iree.run_inputs import read_flags, read_inputs
from conformance.model.errors import InputError
from conformance.model.tensor import DType, type_of


@pytest.mark.parametrize(
    ("spec", "type", "values"),
    [
        ("2x2xf32=[1 2][3,4]", "2x2xf32", [[1, 2], [3, 4]]),
        ('"2xbf16=-inf"', "2xbf16", [-np.inf, -np.inf]),
        ("f64=+2.5", "f64", 2.5),
        ("0x3xf32=", "0x3xf32", []),
        ("2xi32", "2xi32", [0, 0]),
        ("3xi1=01 00 1", "3xbool", [True, False, True]),
        ("1xui64=18446744073709551615", "1xu64", [2**64 - 1]),
        ("cf64=0000803F00000040", "c64", 1 + 2j),
        ("1xf8E4M3FN=0.5", "1xf8e4m3fn", [0.5]),
    ],
)
def test_inline_values_are_parsed_with_their_type(spec, type, values):
    (read,) = read_inputs([spec])
    assert (str(type_of(read.array)), read.array.tolist()) == (type, values)


def test_only_a_signless_integer_takes_the_sign_of_its_argument():
    signless, signed = read_inputs(["2xi8=200 0", "1xsi8=-56"])
    assert signless.as_dtype(DType.U8).tolist() == [200, 0]
    assert signless.as_dtype(DType.BOOL).tolist() == [True, False]
    assert signed.as_dtype(DType.U8).dtype == signless.as_dtype(DType.F8E5M2).dtype == np.int8


def test_files_are_read_from_the_start_or_onwards(tmp_path):
    (tmp_path / "raw.bin").write_bytes(np.arange(3, dtype="f4").tobytes())
    with (tmp_path / "two.npy").open("wb") as file:
        np.save(file, np.arange(4, dtype=">i4").reshape(2, 2).T)
        np.save(file, np.float16(7))
    read = read_inputs(["2xf32=@raw.bin", "f32=+raw.bin", "*two.npy", "@two.npy"], tmp_path)
    assert [one.array.tolist() for one in read] == [[0, 1], 2, [[0, 2], [1, 3]], 7, [[0, 2], [1, 3]]]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("3xf32=1 2", "takes 3 values or one, not 2"),
        ("1xsi8=200", "out of range"),
        ("1xi32=1.5", "'1.5' is not a value"),
        ("1.5,2", "expected a shape and a type"),
        ("99999x99999xf32=0", "the limit is"),
        ("4xf32=@raw.bin", "has 12 bytes"),
        ("2xf32=@raw.bin", "4 bytes are left over"),
        ("@raw.bin", "only a .npy"),
        ("@absent.npy", "No such file"),
        ("@objects.npy", "not a .npy array of numbers"),
    ],
)
def test_a_bad_input_is_refused_with_its_cause(tmp_path, spec, cause):
    (tmp_path / "raw.bin").write_bytes(bytes(12))
    np.save(tmp_path / "objects.npy", np.array([{}]))
    with pytest.raises(InputError, match=cause):
        read_inputs([spec], tmp_path)


@given(st.lists(st.floats(width=32, allow_nan=False), min_size=1))
def test_printed_floats_come_back_exactly(values):
    (read,) = read_inputs([f"{len(values)}xf32={' '.join(map(repr, values))}"])
    assert read.array.tolist() == values


@given(st.from_regex(r"(\d{1,2}x){0,2}(f16|i8|ui8|i1|cf64|q)(=[-0-9a-fx.,e \[\]]{0,12})?", fullmatch=True))
def test_any_spec_is_read_or_refused(spec):
    with contextlib.suppress(InputError):
        assert len(read_inputs([spec])) == 1


def test_a_flag_file_gives_its_function_and_inputs_and_a_bad_line_is_named(tmp_path):
    path = tmp_path / "flags.txt"
    path.write_bytes(b"\xef\xbb\xbf# note\r\n--function=f\r\n\r\n--input=f32=1\r\n--expected_output=f32=2\r\n")
    assert read_flags(path) == ("f", ("f32=1",), ())
    path.write_text("--function=f\n--input f32=1\n")
    with pytest.raises(InputError, match=r"flags\.txt:2: expected one flag a line"):
        read_flags(path)
