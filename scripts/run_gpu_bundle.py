"""Executes the bundle's cases on this machine's NVIDIA GPU, and says how often the emulator agreed with it.

It installs nothing, and writes results.json and agreement.txt into the output folder. Further arguments go to `run`.
The exit status is that of `run`.
"""

import argparse
import ctypes
import json
import os
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path


def unpack(bundle, folder):
    with bundle.open("payload.tar.xz") as stream, tarfile.open(fileobj=stream, mode="r|xz") as payload:
        for member in filter(tarfile.TarInfo.isfile, payload):
            (path := folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(payload.extractfile(member).read())
    for wheel in folder.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)


def link_driver(folder):
    """IREE opens only libcuda.so, and a container often has only libcuda.so.1."""
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return
    mapped = [line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()]
    if found := next((path for path in mapped if "/libcuda.so" in path), None):
        (folder / "libcuda.so").symlink_to(found)


def agreement(report):
    """The pack's known failures were recorded on the emulator, so a result has a `change` where the GPU disagrees."""
    executed = [result for result in report["results"] if result["status"] == "pass" or result["stage"] == "execute"]
    if not executed:
        return "Nothing was executed, so there is nothing to compare the emulator with."
    differing = [result for result in executed if result["change"]]
    same, device = len(executed) - len(differing), report["configs"][0]["device_name"]
    lines = [f"The emulator agreed with {device} on {same:,} of {len(executed):,} cases ({same / len(executed):.1%})."]
    lines += [f"  {r['id']}: {'; '.join([r['signature'] or 'pass', *r['notes']])}" for r in differing]
    return "\n".join(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("-o", "--output", type=Path, default=Path("gpu-results"), metavar="DIR")
    args, rest = parser.parse_known_args()
    results = args.output / "results.json"
    with zipfile.ZipFile(Path(__file__).parent) as bundle, tempfile.TemporaryDirectory() as name:
        wanted, here = bundle.read("python-version").decode(), sysconfig.get_python_version()
        if wanted != here:
            parser.error(f"this bundle is for Python {wanted}; build one with --python-version {here}")
        unpack(bundle, folder := Path(name))
        link_driver(folder)
        libraries = os.pathsep.join(filter(None, [name, os.environ.get("LD_LIBRARY_PATH")]))
        command = [sys.executable, "-P", "-m", "conformance", "run", "--pack", folder / "cuda.pack"]
        environment = {**os.environ, "PYTHONPATH": name, "LD_LIBRARY_PATH": libraries}
        fresh = folder / "results.json"
        code = subprocess.run([*command, "--json", fresh, *rest], env=environment, check=False).returncode
        if fresh.exists():
            args.output.mkdir(parents=True, exist_ok=True)
            results.write_bytes(fresh.read_bytes())
            print(text := agreement(json.loads(results.read_bytes())))
            (args.output / "agreement.txt").write_text(f"{text}\n")
    return code


if __name__ == "__main__":
    sys.exit(main())
