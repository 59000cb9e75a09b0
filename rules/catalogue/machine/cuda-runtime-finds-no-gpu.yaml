id: cuda-runtime-finds-no-gpu
title: The code needs an NVIDIA GPU, but the CUDA runtime finds none
severity: error
needs_log: true
subjects: [driver, gpu]
when:
  - not:
      - gpu.visible ==0
      - gpu.count >=1
      - driver.status is ok
log:
  - regex: '(Runtime|CUDARuntime)Error: .*no CUDA-capable device is detected'
symptom: "RuntimeError: CUDA error: no CUDA-capable device is detected"
why: The machine has no NVIDIA GPU, or the container, job or notebook was started without one.
fix:
  - advice: >-
      Make nvidia-smi work in the same place: start the container with --gpus all, or choose a GPU runtime. Check that
      CUDA_VISIBLE_DEVICES names a GPU that exists.
  - advice: Without an NVIDIA GPU, make the code use the CPU.
refs:
  - https://github.com/NVIDIA/cloud-native-docs/blob/main/container-toolkit/docker-specialized.md
  - the error texts in libcudart.so.13
examples:
  - {expect: likely, given: {}, log: "RuntimeError: CUDA error: no CUDA-capable device is detected"}
  - expect: quiet
    given: {gpu.visible: "0", gpu.count: "1", driver.status: ok}
    log: "RuntimeError: CUDA error: no CUDA-capable device is detected"
