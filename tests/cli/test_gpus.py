"""The driver child against stand-in libraries, the libraries that packages open for a GPU, and --deep on two GPUs."""

import pytest
from conftest import BUILD
from library_graphs import run


@pytest.fixture
def gpu(shell, venv):
    library = (BUILD / "tests/libnvidia-stand-in.so").read_bytes()
    shell.write("lib/libnvidia-ml.so.1", library)
    shell.write("lib/libcuda.so.535.104.05", library).with_name("libcuda.so.1").symlink_to("libcuda.so.535.104.05")
    shell.variables["LD_LIBRARY_PATH"] = str(shell.work / "lib")

    def install_torch(cuda):
        venv.install("torch", "2.9.1", files={"torch/version.py": f"__version__ = '2.9.1'\ncuda = '{cuda}'\n"})

    return install_torch


@pytest.mark.parametrize("behaviour", ["", "print"])
def test_a_working_driver(shell, gpu, behaviour):
    gpu("12.8")
    result = shell.check(STAND_IN=behaviour, CUDA_VISIBLE_DEVICES="0")
    assert (result.code, result.findings) == (0, [])
    assert result.fact("gpu.name") == ["NVIDIA GeForce RTX 4090"]
    assert result.fact("gpu.compute_capability") == ["8.9"]
    assert result.fact("gpu.memory") == ["24564"]
    facts = [result.fact(name) for name in ("driver.version", "driver.library", "driver.cuda", "gpu.visible")]
    assert facts == ["535.104.05", "535.104.05", "12.2", "1"]


def test_a_driver_too_old_for_the_build(shell, gpu):
    gpu("13.0")
    title = shell.check().json["findings"][0]["title"]
    assert title == "torch 2.9.1 was built for CUDA 13.0, which needs driver 580 or newer, not 535.104.05"


@pytest.mark.parametrize(
    ("variables", "findings"),
    [
        ({"STAND_IN": "mismatch"}, [("error", "nvidia-driver-library-mismatch")]),
        ({"STAND_IN": "stub"}, [("error", "cuda-stub-loaded")]),
        ({"STAND_IN": "lost"}, [("error", "nvidia-gpu-lost")]),
        ({"STAND_IN": "barred"}, [("warning", "nvidia-gpu-blocked")]),
        ({"STAND_IN": "empty-mig"}, [("error", "mig-has-no-instance")]),
        ({"STAND_IN": "mig"}, []),
        ({"STAND_IN_DRIVER": "580.65.06"}, [("error", "libcuda-older-than-driver")]),
    ],
)
def test_the_states_of_a_driver(shell, gpu, variables, findings):
    gpu("12.8")
    assert shell.check(**variables).findings == findings


def test_gpus_that_cannot_be_counted_are_not_called_none(shell, gpu):
    assert shell.check(STAND_IN="uncounted").json["facts"]["gpu.count"] == {"unknown": "NVML could not count the GPUs"}


@pytest.mark.parametrize(
    ("behaviour", "cause"), [("hang", "did not answer in 3 s"), ("crash", "was killed by signal 6")]
)
def test_a_driver_that_hangs_or_crashes_loses_nothing_else(shell, gpu, behaviour, cause):
    gpu("12.8")
    result = shell.doctor("--timeout", "3", STAND_IN=behaviour)
    assert result.code == 0
    assert "torch 2.9.1 (CUDA 12.8)" in result.out
    assert f"the NVIDIA driver {cause}" in result.out


def compile_library(path, *options, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    source = path.with_name("source.c")
    source.write_text(f'const char* text = "{text}";')
    run("cc", "-shared", "-fPIC", source, "-o", path, f"-Wl,-soname,{path.name},--no-as-needed", *options)


def test_a_forward_compatible_driver_in_a_paste(shell):
    smi = "| NVIDIA-SMI 470.182.03   Driver Version: 470.182.03   CUDA Version: 12.3     |"
    result = shell.check("--from", "-", stdin=f"{smi}\ntorch==2.4.0+cu121\n")
    assert (result.fact("torch.cuda"), result.findings) == ("12.1", [])


@pytest.mark.parametrize(
    ("line", "vendor", "capability"),
    [
        ("GPU: Intel Arc Pro A40", "intel", None),
        ("GPU: NVIDIA A40", "nvidia", ["8.6"]),
        ("GPU 0: Orin (nvgpu)", "nvidia", ["8.7"]),
        ("GPU 0: NVIDIA Thor", "nvidia", ["11.0"]),
        ("GPU 0: GRID A100D-4C", "nvidia", ["8.0"]),
        ("GPU 0: NVIDIA H100L-2-24C", "nvidia", ["9.0"]),
    ],
)
def test_a_gpu_in_a_paste(shell, line, vendor, capability):
    result = shell.check("--from", "-", stdin=f"torch==2.9.0\n{line}\n")
    assert (result.fact("gpu.vendor"), result.fact("gpu.compute_capability")) == ([vendor], capability)


def test_the_targets_of_a_rocm_build(shell, venv):
    files = {"torch/version.py": "__version__ = '2.9.1+rocm6.4'\nhip = '6.4.43484'\n"}
    venv.install("torch", "2.9.1+rocm6.4", files=files)
    compile_library(venv.site / "torch/lib/libtorch_python.so", text=r"\0gfx900 gfx90a gfx1100\0gfx942")
    assert shell.check().fact("torch.architectures") == ["gfx900", "gfx90a", "gfx1100"]
    for target in ("gfx90a", "gfx1010", "gfx1100"):
        shell.write(venv.site / f"torch/lib/rocblas/library/TensileLibrary_lazy_{target}.dat", "")
    assert shell.check().fact("torch.architectures") == ["gfx90a", "gfx1100"]


def test_a_library_that_onnx_runtime_opens_for_the_gpu(shell, venv, gpu):
    cublas = shell.work / "cuda/libcublas.so.99"
    compile_library(cublas)
    venv.install("onnxruntime-gpu", "1.23.0", files={"onnxruntime/__init__.py": ""})
    compile_library(venv.site / "onnxruntime/capi/libonnxruntime_providers_cuda.so", cublas)
    result = shell.check()
    assert result.findings == [("warning", "gpu-library-missing")]
    assert result.json["findings"][0]["title"] == "onnxruntime-gpu 1.23.0 cannot use the GPU without libcublas.so.99"
    assert shell.check(LD_LIBRARY_PATH=f"{shell.work}/lib:{cublas.parent}").findings == []
    assert shell.check(LD_LIBRARY_PATH="").findings == [], "there is no GPU"
    venv.install("nvidia-cublas", "99.0", files={"nvidia/cu99/lib/libcublas.so.99": ""})
    assert shell.check().findings == []


@pytest.mark.parametrize(
    ("version", "text", "missing"),
    [
        ("4.4.0", "libcublas.so.12", ["libcudnn_ops_infer.so.8", "libcudnn_cnn_infer.so.8"]),
        ("4.6.3", "libcublas.so.12", None),
        ("4.4.0", "a build without CUDA", None),
    ],
)
def test_the_libraries_that_ctranslate2_opens_by_name(shell, venv, gpu, version, text, missing):
    compile_library(shell.work / "lib/libcublas.so.12")
    venv.install("ctranslate2", version)
    compile_library(venv.site / "ctranslate2.libs/libctranslate2-1.so.4", text=text)
    assert shell.check().fact("ctranslate2.missing_gpu_libraries") == missing


# As much of torch as --deep uses. LINK says what is wrong between its GPUs.
MADE_UP_TORCH = """
import os, sys, time, types
LINK = os.environ["LINK"]
class Tensor:
    def __init__(self, value): self.value = value
    def __add__(self, number): return Tensor(self.value + number)
    def __mul__(self, number): return Tensor(self.value * number)
    def __matmul__(self, other): return self
    def item(self): return self.value
    def cpu(self): return self
    def to(self, device): return Tensor(0 if LINK == "zeros" else self.value)
def arange(size, device=None):
    if LINK == "full": raise RuntimeError("CUDA error: out of memory")
    return Tensor(size)
def all_reduce(tensors):
    if LINK == "hangs": time.sleep(60)
    if LINK == "fails": raise RuntimeError("NCCL Error 2: unhandled system error")
    total = sum(tensor.value for tensor in tensors)
    for tensor in tensors: tensor.value = total
def ones(*sizes, device): return Tensor(1)
def equal(a, b): return a.value == b.value
space = types.SimpleNamespace
nn = space(functional=space(conv2d=lambda a, b: a))
nccl = space(is_available=lambda tensors: LINK != "no-nccl", all_reduce=all_reduce)
cuda = space(device_count=lambda: 1 if LINK == "one" else 2, nccl=nccl, __path__=[])
sys.modules.update({"torch.cuda": cuda, "torch.cuda.nccl": nccl})
"""


@pytest.mark.parametrize(
    ("link", "results", "findings"),
    [
        ("sound", ("ok", "ok"), []),
        ("zeros", ("wrong", "ok"), [("error", "gpus-exchange-wrong-data")]),
        ("hangs", ("ok", "timeout"), [("warning", "gpus-cannot-communicate")]),
        ("fails", ("ok", "failed"), [("warning", "gpus-cannot-communicate")]),
        ("no-nccl", ("ok", None), []),
        ("full", (None, None), []),
        ("one", (None, None), []),
    ],
)
def test_deep_sends_data_between_the_gpus(shell, venv, gpu, link, results, findings):
    gpu("12.8")
    (venv.site / "torch/__init__.py").write_text(MADE_UP_TORCH)
    result = shell.check("--deep", *(["--timeout", "3"] if link == "hangs" else []), LINK=link, STAND_IN="two")
    assert (result.fact("gpu.peer_copy"), result.fact("gpu.all_reduce")) == results
    assert result.findings == findings
