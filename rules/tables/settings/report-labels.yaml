# The labels of fields about the machine, in lower case and without "version" or hints in parentheses.
# The key is the kind of field; report-patterns says what to take from each kind's value.
source: the issue templates and environment dumps of the major projects
rows:
  - key: system
    labels: [os, system, platform, operating system, operating systems tested on, os platform, os type,
             os platform and distribution, os platform and version, os and version, os / platform, os name,
             python platform, sys.platform, sys_platform, platform info, machine, uname, distribution, distro,
             environment, system info, system information, kernel, host os, os info, os details, architecture,
             processor architecture, arch, hardware, computer, device type, ubuntu, debian, centos, macos, windows]
  - {key: python, labels: [python, python3, cpython, sys.version, python interpreter]}
  - key: gpu
    labels: [gpu, gpus, gpu model, gpu type, gpu name, gpu model and memory, gpu / tpu model and memory, gpu info,
             gpu models and configuration, accelerator, device, device info, device name, graphics card, graphics,
             video card, name, cuda device, gpu model / memory, gpu device]
  - {key: driver, labels: [driver, nvidia driver, gpu driver, cuda driver, nvidia-driver, nvidia-smi, nvidia drivers]}
  - {key: cuda, labels: [cuda, cuda runtime, cuda toolkit, nvcc, cuda / cudnn, cuda and cudnn, cuda_version]}
  - {key: cudnn, labels: [cudnn]}
  - {key: torch-cuda, labels: [cuda used to build pytorch, pytorch cuda, torch cuda, torch.version.cuda]}
  - {key: torch-rocm, labels: [rocm used to build pytorch]}
  - {key: rocm, labels: [rocm]}
  - {key: gcc, labels: [gcc, gcc / compiler]}
  - {key: clang, labels: [clang]}
  - {key: glibc, labels: [libc, glibc, ldd]}
  - {key: cpu, labels: [cpu, model name, processor]}
  - {key: cpu-flags, labels: [flags]}
  # Versions of things that are not Python packages.
  - key: other
    labels: [bazel, cmake, docker, hip runtime, miopen runtime, nccl, hdf5, xcode, node, java, os-release, neuron sdk,
             msvc, git, commit, conda, tensorrt, opengl, ffmpeg, project]
