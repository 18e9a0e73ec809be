"""The report as a browser shows it."""

import random
import shlex
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from conformance.corpus.selection import matches
from conformance.model.case import Expected, Role, TensorRef
from conformance.model.dispatch import Kernel
from conformance.model.result import Change, Kind
from conformance.oracle.compare import describe
from conformance.report.html import main_dtype
from conformance.report.json_file import read_report
from tests.made_results import HOSTILE, MIXED, hostile, report, result
from tests.report.browser import button


def test_the_page_opens_on_the_score_and_the_first_new_failure(show):
    page = show(MIXED)
    expect(page.locator(".figure")).to_have_text("40%2 of 5 pass")
    expect(page.locator("#verdict")).to_contain_text("1 new failure1 known failure fixed")
    expect(page.locator(".causes").first.locator(".examples")).to_have_text(["s/new"])
    for text in ("the message of s/new", "run s/new", "reduce s/new -o repro", "func.func @main() // s/new"):
        expect(page.locator("#detail")).to_contain_text(text)


def test_compiled_only_never_looks_like_a_pass(show):
    page = show(report(result("s/a", "compiled"), no_device="no library"))
    expect(page.locator(".figure")).to_have_text("Not executed1 of 1 compile")
    for tab in ("Op map", "Cases"):
        page.get_by_role("button", name=tab, exact=True).click()
        assert page.locator("#view .compiled").count() and not page.locator(".pass").count()
    page.get_by_role("button", name="s/a").click()
    expect(page.locator("#detail")).to_contain_text("not executed")


def test_a_case_that_makes_the_run_exit_3_is_red_and_on_the_opening_tab(show):
    stuck = {"not_executed": "no such intrinsic", "notes": ("not executed: no such intrinsic",)}
    page = show(report(result("s/new", "compiled", **stuck), result("s/recorded", "compiled", known=True, **stuck)))
    expect(page.locator("#verdict .alarm")).to_have_text(["1 could not be executed"])
    expect(page.locator(".cases tbody tr")).to_have_text(["s/newcompiled onlyunchecked"])
    button(page, "s/new").click()
    expect(page.locator("#detail")).to_contain_text("no such intrinsic")
    page.get_by_label("show", exact=True).select_option("known")
    expect(page.locator("#view")).to_have_text("No result matches.")


def test_search_filters_and_the_map_lead_to_the_right_cases(show):
    cpu = report(result("s/a"), result("s/b", dtypes=("f16",)), result("s/c", "crash", ops=("aten.mul",)))
    gpu = report(result("s/a", config="gpu"), result("s/b", "mismatch", dtypes=("f16",), config="gpu"))
    page = show(cpu, gpu)
    ids = page.locator(".cases .signature")
    page.get_by_role("button", name="Op map").click()
    page.get_by_role("button", name="aten.add, f16, gpu: 1 wrong result").click()
    expect(ids).to_have_text(["s/b"])
    page.get_by_role("button", name="Clear filters").click()
    expect(page.locator(".cases tbody .status")).to_have_text(["pass"] * 3 + ["mismatchnew", "crashnew", "not run"])
    page.get_by_label("show", exact=True).select_option("differs")
    expect(ids).to_have_text(["s/b"])
    page.go_back()
    page.get_by_label("Search").fill("MESSAGE mul")
    expect(ids).to_have_text(["s/c"])
    page.reload()
    expect(ids).to_have_text(["s/c"])


MASKED = {
    "cause": "masked-row",
    "reason": "A row is `NaN`.",
    "upstream": "https://github.com/iree-org/iree/issues/24175",
}


def test_a_cause_gathers_its_signatures_and_is_only_a_hint_for_a_new_failure(show):
    known = [result(f"s/{n}", "crash", f"pass {n}", known=True, **MASKED) for n in range(3)]
    known += [result(f"s/nan/{n}", "mismatch", "nan", known=True, **MASKED) for n in range(2)]
    page = show(report(*known, result("s/new", "mismatch", "nan", **MASKED)))
    expect(page.locator("#detail h3").first).to_have_text("Signature")
    expect(page.locator("#detail")).to_contain_text("It only has the signature of this known cause:masked-row")
    expect(page.locator(".new .hint")).to_have_text("Same signature as 2 known cases, under masked-row: A row is NaN.")
    expect(page.locator(".causes .title")).to_have_text(["mismatch nan1 new", "masked-row5 known"])
    expect(page.locator(".known a")).to_have_attribute("href", MASKED["upstream"])
    page.get_by_role("button", name="Show more (1 left)").click()
    signatures = page.locator(".signatures li")
    expect(signatures).to_have_text(["mismatch nan2 cases", *(f"crash pass {n}1 case" for n in range(3))])
    signatures.first.get_by_role("button").click()
    expect(page.locator(".cases .signature")).to_have_text(["s/nan/0", "s/nan/1"])
    page.get_by_role("button", name="s/nan/1").click()
    page.locator("#detail").get_by_role("button", name="masked-row").click()
    expect(page.locator(".cases .signature")).to_have_text([own.id for own in known])


def test_results_without_causes_are_grouped_by_signature_and_new_ones_apart(show):
    known = [result(f"s/{n}", "crash", known=True, reason="A reason.") for n in range(13)]
    page = show(report(*known, result("s/new", "crash"), result("s/worse", "crash", change=Change.CHANGED)))
    expect(page.locator("#verdict .badge")).to_have_text(["1 new failure", "1 changed failure"])
    expect(page.locator(".causes .badge")).to_have_text(["1 new", "1 changed", "13 known"])
    page.get_by_role("button", name="all 13").click()
    expect(page.locator(".cases .badge")).to_have_text(["known"] * 13)


def test_blind_passes_are_counted_apart(show):
    page = show(report(result("s/a"), result("s/zeros", blind="A kernel that wrote zeros would pass.")))
    expect(page.locator("#verdict")).to_contain_text("1 passed, proving little")
    expect(page.locator(".score .legend span")).to_have_text(["1passed", "1passed, proving little"])
    page.get_by_label("show", exact=True).select_option("blind")
    page.locator(".cases .signature").click()
    expect(page.locator("#detail")).to_contain_text("A kernel that wrote zeros would pass.")


def test_a_search_takes_words_as_people_write_them(show):
    argmax = {"ops": ("aten.argmax",), "message": "in f16 and bf16, got 0.24175"}
    page = show(
        report(
            result("s/argmax/bf16-0", "mismatch", dtypes=("bf16",), **argmax),
            result("s/argmax/f16-0", dtypes=("f16",), **argmax),
            result("s/blames_add", "crash", "aten.add", ops=("aten.add", "aten.argmax")),
            result("s/documented", "crash", doc="See iree-org/iree#24175."),
            result("s/linked", "crash", known=True, **MASKED),
        )
    )
    page.get_by_role("button", name="Cases", exact=True).click()
    ops = ["torch.aten.argmax", "torch.ops.aten.argmax.default", "aten::argmax", "torch.argmax", "gmax"]
    for words, ids in {
        **dict.fromkeys(["argmax f16", "torch.float16", "f16-0"], ("argmax/f16-0",)),
        **dict.fromkeys(ops, ("argmax/bf16-0", "argmax/f16-0", "blames_add")),
        **dict.fromkeys(["24175", "#24175", "iree-org/iree#24175"], ("documented", "linked")),
        **dict.fromkeys(["masked-row", MASKED["upstream"]], ("linked",)),
        **dict.fromkeys(["argmax BF16", "0.24175 cause"], ("argmax/bf16-0",)),
        "(* [": (),
    }.items():
        page.get_by_label("Search").fill(words)
        assert page.locator(".cases .signature").all_text_contents() == [f"s/{id}" for id in ids], words


def test_a_search_takes_nicknames_of_dtypes_and_ops(show):
    ops = ["scaled_dot_product_attention", "native_layer_norm", "addmm", "hamming_window", "conv2d", "abs"]
    dtypes = ["f16", "bf16", "f8e4m3fn", "f8e5m2fnuz", "f32", "i64"]
    made = [result(f"s/{n}", ops=(f"aten.{ops[n]}",), dtypes=(dtypes[n],)) for n in range(6)]
    page = show(report(*made), address="#tab=cases")
    for words, numbers in {
        **dict.fromkeys(
            ["fp16", "FP16", "float16", "half", "torch.half", "sdpa", "F.scaled_dot_product_attention"], "0"
        ),
        **dict.fromkeys(["bfloat16", "torch.bfloat16", "LayerNorm", "torch.nn.LayerNorm"], "1"),
        **dict.fromkeys(["e4m3", "torch.float8_e4m3fn", "f8E4M3FN", "gemm", "matmul"], "2"),
        **dict.fromkeys(["fp8", "f8", "float8"], "23"),
        **dict.fromkeys(["fp32", "torch.float", "conv*", "aten.conv?d"], "4"),
        **dict.fromkeys(["long", "int64", "si64"], "5"),
        **dict.fromkeys(["fp64", "sdpa bf16", "torch.matmul"], ""),
    }.items():
        page.get_by_label("Search").fill(words)
        assert page.locator(".cases .signature").all_text_contents() == [f"s/{n}" for n in numbers], words


IDS = [f"{group}/{variant}" for group in ("a/add", "a/addmm", "a/fft.fft", "b/add") for variant in ("f32-0", "bf16-1")]


def test_a_search_selects_what_the_command_line_does(show):
    page = show(report(*map(result, IDS)), address="#tab=cases")
    for words in ("a/add", "a/add/", "a/add/*", "'a/add*'", "b/", "a/add b/add/f32-0", "*/add", "a/*/bf16-?"):
        page.get_by_label("Search").fill(words)
        selected = [id for id in IDS if any(matches(selector, id) for selector in shlex.split(words))]
        assert selected and page.locator(".cases .signature").all_text_contents() == sorted(selected), words


def test_any_glob_means_what_it_does_on_the_command_line(show):
    pieces = [*"ab/*?.-(\\+$", "add", "f32", "[a-c]", "[!a]", "[z-a]", "[0-]", "[^b]", "[", "/*", "*/"]
    draw = random.Random(0)
    globs = ["".join(draw.choices(pieces, k=draw.randint(1, 4))) for _ in range(3000)]
    globs = [glob for glob in globs if "/" in glob]
    found = show(report(*map(result, IDS))).evaluate("globs => globs.map(glob => [...selectedBy(glob)])", globs)
    assert dict(zip(globs, found, strict=True)) == {g: sorted(id for id in IDS if matches(g, id)) for g in globs}
    assert sum(map(bool, found)) > 50


def test_the_map_opens_on_the_commonest_dtypes_and_counts_a_failure_against_its_blamed_ops(show):
    ops = {"ops": ("aten.ge", "hop_flex_attention")}
    page = show(
        report(
            result("s/blamed", "mismatch", blamed_ops=("hop_flex_attention",), **ops),
            result("s/good", **ops),
            result("s/rare", dtypes=("f8e4m3fn",), **ops),
            *(result(f"s/unexported/{n}", "export-error", ops=(), dtypes=()) for n in range(3)),
        ),
        address="#tab=map",
    )
    expect(page.locator(".map th")).to_contain_text(["Op", "f32", "f8e4m3fn", "none"])
    assert button(page, "hop_flex_attention, f32, cpu: 1 passed, 1 wrong result").is_visible()
    assert button(page, "aten.ge, f32, cpu: 1 passed").is_visible()


def test_kernels_that_spill_can_be_found(show):
    kernels = [(Kernel(name="k", registers=256, spills=spills),) for spills in (0, 80)]
    page = show(report(*(result(f"s/{n}", "compiled", kernels=own) for n, own in enumerate(kernels))))
    expect(page.locator(".score")).to_contain_text("Kernels spill registers in 1 case.")
    page.get_by_role("button", name="Cases", exact=True).click()
    page.get_by_label("show", exact=True).select_option("spills")
    page.locator(".cases .signature").click()
    expect(page.locator("#detail")).to_contain_text("k: 256 registers, 80 spilled")


def test_what_the_compiler_said_of_a_pass_can_be_found_and_stays_text(show):
    page = show(report(result("s/quiet"), result("s/said", diagnostics=("error: Padding", HOSTILE))))
    page.get_by_label("show", exact=True).select_option("diagnostics")
    expect(page.locator(".cases tbody tr")).to_have_text(["s/saidpassdiagnostics"])
    page.get_by_label("Search").fill("padding")
    button(page, "s/said").click()
    expect(page.locator("#detail")).to_contain_text("error: Padding")
    assert HOSTILE in page.locator("#detail").text_content()


def test_the_results_of_earlier_releases_are_drawn(show):
    runs = [read_report(path) for path in Path(__file__).parents[1].glob("compatibility/releases/*/results/*.json")]
    page = show(*runs, address="#tab=map")
    expect(page.locator(".map .wrong").first).to_be_visible()
    button(page, "Cases").click()
    expect(page.locator("#view h2")).to_have_text(f"Cases{len({own.id for run in runs for own in run.results})}")


def test_a_masked_row_is_drawn_as_one_red_row(show):
    expected, actual = np.zeros((2, 2, 4, 8), np.float32)
    actual[1, 2] = np.nan
    mismatch = describe(Kind.NAN, TensorRef(Role.OUTPUT, 0), 0, actual, Expected(expected), np.isnan(actual))
    canvas = show(report(result("s/a", "mismatch", mismatch=mismatch))).locator("canvas")
    red = canvas.evaluate(
        """canvas => {
            const {data, width, height} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            const green = (x, y) => data[4 * (Math.floor(y * height) * width + Math.floor(x * width)) + 1];
            return [...Array(64).keys()].map(n => green((n % 8 + 0.5) / 8, ((n >> 3) + 0.5) / 8) < 80);
        }"""
    )
    assert red == np.isnan(actual).reshape(-1).tolist()


def test_hostile_text_stays_text(show):
    page = show(hostile())
    for place in ("#detail h2", "#detail .doc", "#detail .ir", ".score h2"):
        assert page.locator(place).text_content().rstrip("\n") == HOSTILE
    for tab in ("Op map", "Cases", "Causes"):
        page.get_by_role("button", name=tab, exact=True).click()
        assert HOSTILE in page.locator("#view").text_content()
        assert not page.locator("img, a").count()


def test_fifty_thousand_results_are_ranked_but_not_all_drawn(show):
    def one(n):
        fields = {"ops": (f"aten.op{n % 700}",), "known": True} if n % 5 == 0 else {}
        return result(f"s/{n:05}", "crash" if fields else "pass", f"cause {n % 1000 if n % 3 else 'common'}", **fields)

    page = show(report(*map(one, range(50_000))))
    expect(page.locator(".causes tr").first).to_contain_text("3,334crash cause common")
    for tab in ("Op map", "Cases"):
        page.get_by_role("button", name=tab, exact=True).click()
        assert page.locator("*").count() < 3000
    page.get_by_label("Search").fill("s/49995")
    page.get_by_role("button", name="s/49995").click()
    expect(page.locator(".ir")).to_contain_text("// s/49995")


@pytest.mark.parametrize(
    ("id", "dtypes", "main"),
    [
        ("s/f/i32-2", ("f32", "i32"), "i32"),
        ("s/mask_bool", ("bool", "f16"), "f16"),
        ("s/f", ("bool",), "bool"),
        ("s/f/bf16-0", (), "bf16"),
        ("s/f", (), "none"),
    ],
)
def test_a_case_has_one_dtype_in_the_map(id, dtypes, main):
    assert main_dtype(result(id, dtypes=dtypes)) == main
