id: opencv-built-without-cuda
title: The code asks OpenCV for CUDA, but its wheels have none
severity: warning
needs_log: true
subjects: [opencv-python]
log:
  - The library is compiled without CUDA support
  - DNN module was not built with CUDA backend
why: Every opencv-python wheel is built for the CPU only.
fix:
  - advice: Uninstall the opencv-python packages and build OpenCV with WITH_CUDA=ON, or make the code use the CPU.
refs:
  - cv2.abi3.so in the opencv-python-headless 4.10.0.84 wheel
examples:
  - {expect: confirmed, given: {}, log: "The library is compiled without CUDA support"}
  - {expect: confirmed, given: {}, log: "DNN module was not built with CUDA backend"}
  - {expect: quiet, given: {}}
