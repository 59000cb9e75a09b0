id: mmcv-built-without-cuda
title: mmcv {mmcv} was built without operators for this GPU
severity: error
needs_log: true
subjects: [mmcv, cuda]
log:
  - regex: '_impl: implementation for device \S+ not found'
  - regex: '\bnms is not compiled with GPU support'
symptom: "RuntimeError: nms_impl: implementation for device cuda:0 not found."
why: A build from source leaves out the GPU code if it sees no GPU or no toolkit.
fix:
  - advice: >-
      Uninstall mmcv, then install OpenMMLab's wheel for your torch and CUDA, or build it with FORCE_CUDA=1 and
      --no-cache-dir.
refs:
  - https://github.com/open-mmlab/mmcv/blob/v2.1.0/mmcv/ops/csrc/common/pytorch_device_registry.hpp
  - https://github.com/open-mmlab/mmcv/blob/v1.3.9/mmcv/ops/csrc/pytorch/nms.cpp
examples:
  - {expect: confirmed, given: {}, log: "RuntimeError: nms_impl: implementation for device cuda:0 not found."}
  - {expect: confirmed, given: {}, log: "RuntimeError: nms is not compiled with GPU support"}
  - {expect: quiet, given: {}}
