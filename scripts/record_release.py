"""Runs a release, and stores the files that it writes. tests/compatibility checks later releases against those files.

The release works on a copy of tests/compatibility/sources, with this Python and its packages. What it wrote becomes
a new folder of tests/compatibility/releases, which is committed and never changed.

example:
  mkdir unpacked && git archive COMMIT | tar -x -C unpacked
  python scripts/record_release.py unpacked 0.2.0
"""

import argparse
import hashlib
import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

HOME = Path(__file__).resolve().parents[1] / "tests" / "compatibility"
PACKAGES = ["iree-base-compiler", "iree-base-runtime", "torch", "torch-mlir"]
SETUP = [
    "regen --corpus corpus",
    "add negate.mlir --corpus corpus --input 3xf32=1,-2,0",
    "capture --corpus corpus -- checks.py -p no:cacheprovider",
    "run --corpus corpus --target portable --update-known",
    "run mine --corpus corpus --target own --update-known",
    "pack --corpus corpus --target portable -o cpu.pack",
    "export mine/wrong mine/signs --corpus corpus --target portable -o exported",
]
RUNS = {
    "own": "--corpus corpus --target own --keep kept",
    "shard-1": "--corpus corpus --target own --shard 1/2",
    "shard-2": "--corpus corpus --target own --shard 2/2",
    "partial": "mine --corpus corpus --target own --strict --maxfail 1 -j 1",
    "unplugged": "mine/ties --corpus corpus --target own --device unplugged",
    "eager": "--corpus corpus --target eager -j 1",
    "inductor": "mine/ties --corpus corpus --target compiled -j 1",
    "portable": "--corpus corpus --target portable",
    "pack": "--pack cpu.pack",
    "rocm": "imported --corpus corpus --target rocm --compile-only",
    "config": "imported --corpus corpus --config exported/portable_generic.json",
}


def record(release: Path, work: Path) -> None:
    environment = {**os.environ, "PYTHONPATH": f"{release}{os.pathsep}{work}", "XDG_CACHE_HOME": str(work / "cache")}

    def python(*words: str, statuses: tuple[int, ...] = (0,)) -> subprocess.CompletedProcess[str]:
        done = subprocess.run([sys.executable, *words], cwd=work, env=environment, capture_output=True, text=True)
        if done.returncode not in statuses:
            sys.exit(f"{shlex.join(words)} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done

    def command(line: str, statuses: tuple[int, ...] = (0,)) -> subprocess.CompletedProcess[str]:
        return python("-m", "conformance", *shlex.split(line), statuses=statuses)

    for line in SETUP:
        command(line)
    (work / "results").mkdir()
    runs = {
        name: {
            "args": shlex.split(args),
            "exit": command(f"run {args} --json results/{name}.json", (0, 1, 3)).returncode,
        }
        for name, args in RUNS.items()
    }
    for path in (work / "results").iterdir():  # results name the corpus and the config by absolute paths
        path.write_text(path.read_text().replace(f"{work}{os.sep}", ""))
    listed = json.loads(command("list --corpus corpus --json").stdout)
    kept = sorted(path for path in (work / "kept").rglob("*") if path.match("input_*") or path.match("expected_*"))
    facts = {
        "machine": platform.machine(),
        "packages": {name: metadata.version(name).partition("+")[0] for name in PACKAGES},
        "runs": runs,
        "list": listed,
        "show": {case["id"]: command(f"show {case['id']} --corpus corpus").stdout for case in listed},
        "kept": {path.relative_to(work).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in kept},
    }
    (work / "recorded.json").write_text(json.dumps(facts, indent=1) + "\n")
    (work / "interface.json").write_text(python(str(HOME / "interface.py")).stdout + "\n")


def require_no_paths(work: Path, folders: list[Path]) -> None:
    contents = {str(path.relative_to(work)): path.read_bytes() for path in work.rglob("*") if path.is_file()}
    with zipfile.ZipFile(work / "cpu.pack") as pack:
        contents |= {f"cpu.pack/{name}": pack.read(name) for name in pack.namelist()}
    for name, content in contents.items():
        if folder := next((folder for folder in folders if os.fsencode(folder) + b"/" in content), None):
            sys.exit(f"{name} names {folder}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("release", type=Path, help="the folder that holds the release's `conformance` package")
    parser.add_argument("name", help="the release's version, which names the new folder")
    args = parser.parse_args()
    release, destination = args.release.resolve(), HOME / "releases" / args.name
    if not (release / "conformance" / "__main__.py").is_file():
        parser.error(f"{release} is not an unpacked release")
    if destination.exists():
        parser.error(f"{destination} exists, and what a release wrote is never replaced")
    with tempfile.TemporaryDirectory() as scratch:
        work = shutil.copytree(HOME / "sources", Path(scratch).resolve() / "work")
        record(release, work)
        for folder in [work / "cache", work / "kept", work / "exported" / "mine", *work.rglob("__pycache__")]:
            shutil.rmtree(folder, ignore_errors=True)
        for name in ("checks.py", "negate.mlir"):  # the stored cases must work without their sources
            (work / name).unlink()
        require_no_paths(work, [Path(tempfile.gettempdir()), release, HOME.parents[1], Path(sys.prefix)])
        shutil.copytree(work, destination)


if __name__ == "__main__":
    main()
