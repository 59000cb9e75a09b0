id: vllm-finds-no-device
title: vLLM {vllm} finds no device that its build supports
severity: error
needs_log: true
subjects: [vllm, gpu]
log:
  - Failed to infer device type
why: The default wheel runs only on NVIDIA GPUs, and finds them through the driver.
fix:
  - advice: "Make nvidia-smi work in the same place: install the driver, or start the container with --gpus all."
  - advice: For a CPU, or an AMD or Intel GPU, install vLLM's build for that device.
refs:
  - vllm/config/device.py in the vllm 0.11.2 wheel
examples:
  - {expect: confirmed, given: {}, log: "Failed to infer device type"}
  - {expect: quiet, given: {}}
