"""Files of driver lines."""

from conformance.cli.main import main
from tests.cli.test_add import NEGATE
from tests.cli.test_add_many import add  # noqa: F401
from tests.cli.test_add_pasted import statuses

CONV = "convbfp16 -n 1 -c 2 -H 5 -W 5 -k 3 -y 2 -x 2 -F 1 --in_layout NHWC"
CONV_ID = "conv-bf16-fwd-1x2x5x5-k3-f2x2-nhwc_nchw_nchw"
LINES = f"""# kernels
{CONV}
{CONV} \\
    --tf32 1
{CONV} -t 1
matmul -M 3 -N 5 -K 7 --a_type f32 --b_type bf16 --out_type f32
layernorm -X 2x3x4 -t bf16 --layout NHC --elementwise_affine
bnormbfp16 -n 4 -c 3 -H 4 -W 5 -s 1
aten::mm "[[3, 4], [4, 5]]" "['float', 'float']" "[[1, 3], [5, 1]]" "['', '']"
"""


def test_good_lines_become_cases_that_pass_beside_a_bad_one(add, tmp_path, capsys):  # noqa: F811
    status, ids, errors = add({"lines.txt": LINES.replace("\n", "\r\n").encode("utf-16")}, "lines.txt")
    assert (status, len(ids)) == (2, 5)
    assert errors.startswith("error: lines.txt:3: --tf32 is not a known option") and errors.count("error") == 1
    assert main(["show", f"imported/{CONV_ID}", "--corpus", "corpus"]) == 0
    assert f"{CONV}\n\nimported: lines.txt:2\n" in capsys.readouterr().out
    assert statuses(tmp_path / "corpus") == {f"imported/{name}": "pass" for name in ids}
    assert main(["regen", "--check", "--corpus", "corpus", "-j", "1"]) == 0


def test_a_kernel_has_one_id_in_every_file_unless_it_is_named(add):  # noqa: F811
    assert add({"x/a.txt": CONV, "x/b.txt": f"MIOpenDriver {CONV}"}, "x") == (0, [CONV_ID], "")
    assert add({}, "x/a.txt", "--name", "stem") == (0, [CONV_ID, "stem"], "")
    assert "--replace" in add({"c.txt": f"{CONV} -n 2"}, "c.txt", "--name", "stem")[2]
    assert "--name is for one kernel, but there are 2" in add({"c.txt": f"{CONV} -F 0"}, "c.txt", "--name", "n")[2]
    assert "driver lines, so --input does not apply" in add({}, "c.txt", "--input", "2xf32")[2]


def test_other_text_files(add):  # noqa: F811
    status, ids, errors = add({"pasted.txt": NEGATE, "notes.txt": "one\ntwo\n"}, "pasted.txt", "notes.txt")
    assert (status, ids) == (2, ["pasted"]) and "notes.txt: holds no driver line" in errors
