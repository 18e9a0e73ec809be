"""Made-up results, for the tests of the code that renders results."""

from conformance.model.dispatch import Dispatch
from conformance.model.result import Change, Report, Result, Setup, Stage, Status, Versions

HOSTILE = "</script><img src=x onerror=alert(1)> ]]> ``` | \\| $(touch x) '\" &amp; @all \x1b[31m\x00 \u2028 é <!--"
_STAGES = {"mismatch": "execute", "run-error": "execute", "export-error": "export"}


def result(id, status="pass", error="a cause", **fields):
    status = Status(status)
    failure = {
        "signature": f"{status.value}: {error}",
        "message": f"the message of {id}",
        "stage": Stage(_STAGES.get(status.value, "compile")),
        "change": None if fields.get("known") else Change.NEW,
        "command": f"iree-conformance run {id}",
        "ir": f"func.func @main() // {id}",
    }
    usual = {"config": "cpu", "ops": ("aten.add",), "dtypes": ("f32",), **(failure if status.is_failure else {})}
    return Result(id=id, status=status, **(usual | fields))


def dispatch(kind, pipeline, translation="", *configs):
    return Dispatch(
        name=f"dispatch_0_{kind}_8x8_f16", pipeline=pipeline, translation=translation, lowering_configs=configs
    )


_OPTIONS = "workgroup_size = [64, 1, 1], {options = #iree_gpu.pipeline_options<use_igemm_convolution = %s>}"
IGEMM = dispatch("conv", "TileAndFuse", _OPTIONS % "true", "{mma_kind = #iree_gpu.mma_layout<MFMA_F16>, tile = [8, 8]}")
MMA = dispatch("matmul_like", "TileAndFuse", _OPTIONS % "false", "{mma_kind = #iree_gpu.mma_layout<NV_MMA_SYNC_F16>}")
DIRECT = dispatch("conv", "VectorDistribute")


def report(*results, iree="3.14.0", no_device=None, **fields):
    device = {"device": "hip", "no_device": no_device, "device_name": None if no_device else "a device"}
    setups = tuple(Setup(name=name, target=name, **device) for name in dict.fromkeys(r.config for r in results))
    return Report(versions=Versions(compiler=iree), configs=setups, results=results, **fields)


def hostile(text=HOSTILE):
    texts = dict.fromkeys("signature message config cause reason upstream command doc ir".split(), text)
    failure = result(text, "mismatch", **texts, notes=(text,), ops=(text,), dtypes=(text,))
    known = result("s/known", "crash", known=True, **texts)
    return report(failure, known, iree=text, no_device=text, partial=True, stopped_by=text)


MIXED = report(
    result("s/pass"),
    result("s/compiled", "compiled"),
    result("s/known", "unsupported", known=True),
    result("s/new", "mismatch"),
    result("s/fixed", change=Change.FIXED, notes=("passes, but is listed",)),
)
