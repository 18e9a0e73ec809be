"""Builds one file that executes cases on a machine with an NVIDIA GPU, Python and no network.

It holds a cuda pack, this package and the wheels that it needs. docs/running.md says how to use it.

examples:
  python scripts/make_gpu_bundle.py -o gpu.pyz --python-version 3.12
  python scripts/make_gpu_bundle.py -o gpu.pyz regressions attention
"""

import argparse
import io
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

import conformance
from conformance.cli.main import main as command
from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.failures.known import KnownFailures
from conformance.model.result import Stage
from conformance.model.target import ConfigKey

WHEELS = "iree-base-runtime ml_dtypes msgspec numpy packaging platformdirs psutil rich safetensors zstandard".split()
PLATFORMS = ["manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 29))]
LIMIT = 40_000_000
EMULATED = ConfigKey(target="cuda", arch="sm_80", emulated=True)
WHOLE_SUITES = ("regressions/", "reported/")
ONE_IN = 10


def default_cases():
    """Of the cases that compile: two whole suites, one for each failure on the emulator, and a share of the rest."""
    corpus = builtin_corpus()
    known, examples, rest = KnownFailures(corpus), {}, []
    for case in select(corpus):
        failures = known.failures_of(case.id, EMULATED)
        if all(failure.stage is Stage.EXECUTE for failure in failures):
            rest.append(case.id)
            examples |= {failure.signature: case.id for failure in failures}
    return sorted({*(id for id in rest if id.startswith(WHOLE_SUITES)), *examples.values(), *rest[::ONE_IN]})


def download(folder, python_version):
    pins = [f"{name}=={metadata.version(name)}" for name in WHEELS]
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--python-version", python_version, "--dest", folder]
    platforms = [f"--platform={platform}" for platform in PLATFORMS]
    if subprocess.run([sys.executable, "-m", "pip", "download", *options, *platforms, *pins], check=False).returncode:
        sys.exit(f"pip could not download the wheels for Python {python_version}")


def uncompressed(path):
    """Rewrites a zip file without compression. xz can then compress its members together, which saves a third."""
    content = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(content, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name))
    return content.getvalue()


def payload(folder):
    package, content = Path(conformance.__file__).parent, io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:xz") as archive:
        for path in sorted(folder.iterdir()):
            path.write_bytes(uncompressed(path))
            archive.add(path, path.name)
        archive.add(package, package.name, filter=lambda m: None if m.name.endswith(("__pycache__", "_builtin")) else m)
    return content.getvalue()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("selectors", nargs="*", metavar="SELECT", help="default: a sample of the corpus")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    parser.add_argument("--python-version", default=sysconfig.get_python_version(), help="as on the other machine")
    args = parser.parse_args()
    args.output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        download(folder, args.python_version)
        if code := command(["pack", *(args.selectors or default_cases()), "--target=cuda", f"-o{folder}/cuda.pack"]):
            return code
        with zipfile.ZipFile(args.output, "w") as bundle:
            bundle.write(Path(__file__).with_name("run_gpu_bundle.py"), "__main__.py")
            bundle.writestr("python-version", args.python_version)
            bundle.writestr("payload.tar.xz", payload(Path(folder)))
    size = args.output.stat().st_size
    print(f"{args.output}: {size / 1e6:.1f} MB. On the other machine: python{args.python_version} {args.output.name}")
    return f"That is more than {LIMIT / 1e6:.0f} MB; select fewer cases." if size > LIMIT else 0


if __name__ == "__main__":
    sys.exit(main())
