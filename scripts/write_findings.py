"""Writes docs/findings.md from the causes and the record in runners/known/."""

import re
from pathlib import Path

from conformance.corpus.layout import builtin_corpus
from conformance.failures.causes import ANY_CONFIG
from conformance.failures.known import KnownFailures
from conformance.model.result import Stage
from conformance.model.target import DEFAULT_TARGET
from conformance.targets.configs import load_target

PAGE = Path(__file__).parent.parent / "docs" / "findings.md"
O3 = "--iree-opt-level=O3"
SECTIONS = {
    "wrong-results": "Silent wrong results",
    "crashes": "Crashes, hangs and hazards",
    "rejections": "Valid programs that are rejected",
    "inductor": "In PyTorch's Inductor, and not in IREE",
}
OPENING = """\
<!-- Written by scripts/write_findings.py. Edit the causes in runners/known/ instead. -->
# Bugs found

What IREE {iree} gets wrong, with the torch-mlir lowerings that it contains. These are the
[causes](known-failures.md) in `runners/known/`. They are model-labelled, from the failing values, the lowered IR and
the source; only those with a link are known to be filed. Another {unexplained:,} cases have no lowering, or an error
that no cause explains yet.

"Emulated" means that it was recorded [on the emulator](emulation.md). Outside `found`, `large` and `workloads`, nearly
all of cuda's have also been [seen on hardware](measurements.md#real-gpus), and none of rocm's.
To see one, and to get a repro and a draft of the report (add `--target T`, and `--arch`, `--emulate`,
`--opt-level O3` or `--preset NAME` where the table says so):

```sh
iree-conformance run CASE --strict
iree-conformance reduce CASE -o repro
```

Nearly every llvm-cpu signature in a random sample has been
[reproduced outside this runner](measurements.md#the-reducer-and-blame)."""


def archs(failures):
    """Names the rocm archs on which the cause fails, unless the default arch is one of them."""
    found = sorted({f.config.arch for f in failures if f.config.target == "rocm"})
    return f" on {' or '.join(found)}" if found and load_target("rocm").default_arch not in found else ""


def where(failures):
    places = []
    for target in sorted({f.config.target for f in failures}, key=lambda name: (name != DEFAULT_TARGET, name)):
        there = [f for f in failures if f.config.target == target]
        if plain := [f for f in there if not f.config.preset]:
            level = " at O3" * all(O3 in f.config.flags for f in plain)
        else:
            level = " under " + " or ".join(sorted({f.config.preset for f in there}))
        emulated = " (emulated)" * all(f.config.emulated and f.stage is Stage.EXECUTE for f in there)
        places.append("export" if target == ANY_CONFIG.target else target + archs(there) + level + emulated)
    return ", ".join(places)


def example(failures):
    """Prefers a case that fails without a GPU and without a preset, and then one that was written for the bug."""

    def rank(f):
        is_written_for_it = f.case.startswith("reported/")
        return f.config.target != DEFAULT_TARGET, bool(f.config.preset), not is_written_for_it, len(f.case), f.case

    return f"`{min(failures, key=rank).case}`"


def row(cause, failures):
    link = re.sub(r"https://github.com/[^/]+/([^/]+)/issues/(\d+)", r"[\1#\2](\g<0>)", cause.upstream)
    text = " ".join(f"**{cause.name}**: {cause.reason} {cause.notes} {link}".split()).replace("|", "\\|")
    if not failures:
        return f"| {text} | | | |"
    return f"| {text} | {where(failures)} | {len({f.case for f in failures})} | {example(failures)} |"


def page():
    known = KnownFailures(builtin_corpus())
    failures = known.all_failures
    unexplained = len({f.case for f in failures} - {f.case for f in failures if f.cause})
    blocks = [OPENING.format(iree=max(f.iree for f in failures), unexplained=unexplained)]
    files = {path.stem: file for path, file in known.files.items()}
    for stem in {**SECTIONS, **files}:
        rows = [row(cause, [f for f in failures if f.cause is cause]) for cause in files[stem].cause]
        heads = ["| cause | where | cases | example |", "| --- | --- | ---: | --- |"]
        blocks += [f"## {SECTIONS[stem]}", "\n".join([*heads, *rows])]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
