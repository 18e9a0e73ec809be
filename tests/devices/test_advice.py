from conformance.devices.advice import advise

NO_HIP = "HIP runtime library 'libamdhip64.so' not available: \n  Tried: {0}\n    a.c:1: NOT_FOUND; (search path): {1}"


def test_advice_names_the_library_that_is_there(tmp_path):
    absent = NO_HIP.format("libamdhip64.so", "libamdhip64.so: cannot open shared object file")
    assert advise("hip", absent, tmp_path).fix == "install ROCm's HIP runtime"
    (folder := tmp_path / "opt/rocm-7.0/lib").mkdir(parents=True)
    (folder / "libamdhip64.so.7").touch()
    assert f"ln -s {folder}/libamdhip64.so.7" in advise("hip", absent, tmp_path).fix
    (folder / "libamdhip64.so").touch()
    assert advise("hip", absent, tmp_path).fix == f"export IREE_HIP_DYLIB_PATH={folder}"
    unmet = NO_HIP.format("/x/libamdhip64.so", "libnuma.so.1: cannot open shared object file")
    assert "does not load: libnuma.so.1" in advise("hip", unmet, tmp_path).cause


def test_advice_names_a_variable_that_hides_gpus(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert "CUDA_VISIBLE_DEVICES=''" in advise("cuda://0", "CUDA_ERROR_NO_DEVICE").fix
