"""Run a command, such as iree-run-module, with the emulator as its GPU.

The emulator executes the *.optimized.ll files in the folder that --dumps names, so you can edit one and run it without
compiling again. If the kernels' sources were dumped too, an access outside a kernel's own tensors is caught even when
it stays inside the buffer.

examples:
  iree-compile case.mlir --iree-hal-target-device=hip --iree-rocm-target=gfx942 -o case.vmfb \\
    --iree-hal-dump-executable-intermediates-to=dumps --iree-hal-dump-executable-binaries-to=dumps \\
    --iree-hal-dump-executable-sources-to=dumps
  iree-conformance emulate --arch gfx942 --dumps dumps -- iree-run-module --device=hip --module=case.vmfb

exit status: that of the command, or
  2    bad usage or bad input
  124  a kernel never ends
  125  the emulator could not execute a kernel
  134  a kernel has undefined behaviour, such as a race or an access out of bounds
"""

import argparse
import contextlib
import os
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

from conformance.cli.options import positive_int, seconds
from conformance.devices.emulated import source_of
from conformance.emulator.driver.shim import Server, build_shim, shim_environment
from conformance.emulator.errors import NOT_EMULATED_STATUS, Hazard, HazardFound, NotEmulated
from conformance.emulator.gpu import Gpu
from conformance.emulator.native.library import CannotBuild, engine_library
from conformance.iree import kernel_ir
from conformance.model.errors import InputError
from conformance.model.target import emulated_driver, isa_of
from conformance.process.scratch import ScratchFolder
from conformance.targets.settings import Settings

_TIMED_OUT = 124  # the exit status that timeout(1) uses


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--arch", required=True, type=isa_of, help="the GPU to emulate, such as gfx942, mi300x or sm_80")
    add("--dumps", type=Path, required=True, metavar="DIR", help="where iree-compile dumped intermediates and binaries")
    add("--timeout", "--execute-timeout", type=seconds, metavar="SECONDS", help="for all kernels (default: an hour)")
    add("-j", "--jobs", type=positive_int, default=Settings().jobs, metavar="N", help="emulate on N threads")
    add("command", nargs="+", metavar="COMMAND", help="the command and its arguments, after --")


def execute(args: argparse.Namespace) -> int:
    if (driver := emulated_driver(args.arch)) is None:
        raise InputError(f"--arch {args.arch}: not a GPU's arch, such as gfx942 or sm_80")
    if not args.dumps.is_dir():
        raise InputError(f"--dumps {args.dumps}: no such folder")
    collected = kernel_ir.collect(args.dumps)
    limits = Settings(jobs=args.jobs, execute_timeout=args.timeout).emulator_limits
    gpu = Gpu(args.arch, lambda code: source_of(code, collected), limits)
    with ScratchFolder() as folder:
        try:
            environment = shim_environment(build_shim(driver, folder), args.arch)
        except CannotBuild as error:
            raise InputError(str(error)) from None
        engine_library().exit_on_crash(NOT_EMULATED_STATUS)
        with contextlib.closing(Server(gpu, folder)) as server:
            code = _supervise(subprocess.Popen(args.command, env=os.environ | environment), server, args.arch)
    return code if code >= 0 else 128 - code


def _supervise(process: subprocess.Popen[bytes], server: Server, arch: str) -> int:
    """Serves the GPU until the process ends. Returns its exit status, or the status for what the emulator found."""
    ended, running = socket.socketpair()

    def wait() -> None:
        with running:
            process.wait()

    threading.Thread(target=wait, daemon=True).start()
    try:
        server.serve(until=ended)
        return process.wait()
    except HazardFound as found:
        print(f"emulated {arch}: {found.hazard.value}: {found}", file=sys.stderr)
        return _TIMED_OUT if found.hazard is Hazard.ENDLESS else -signal.SIGABRT
    except NotEmulated as error:
        print(f"emulated {arch}: not executed: {error}", file=sys.stderr)
        return NOT_EMULATED_STATUS
    finally:
        process.kill()
        ended.close()
