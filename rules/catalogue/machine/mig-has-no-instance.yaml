id: mig-has-no-instance
title: "{gpu.name} is in MIG mode but has no instance, so CUDA cannot use it"
summary: The GPU is in MIG mode but has no instance, so CUDA cannot use it
severity: error
subjects: [gpu, driver]
when:
  - gpu.mig is empty
  - not:
      - gpu.mig is on|off
  - any:
      - torch.build is cuda
      - tensorflow.build is cuda
      - jax.build is cuda
      - cuda.wheels
symptom: CUDA driver initialization failed, you might not have a CUDA gpu
why: In MIG mode CUDA sees only the instances that the GPU is split into, though nvidia-smi lists the whole GPU.
fix:
  - advice: Create an instance with `sudo nvidia-smi mig -cgi PROFILE -C`, or pass one into the container.
  - advice: Turn MIG off with `sudo nvidia-smi -mig 0`.
refs:
  - https://docs.nvidia.com/datacenter/tesla/mig-user-guide/index.html
  - https://github.com/NVIDIA/go-nvml/blob/main/pkg/nvml/nvml.h
examples:
  - {expect: predicted, given: {gpu.mig: empty, torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {gpu.mig: [empty, "on"], torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {gpu.mig: "off", torch: 2.5.1, torch.build: cuda}}
