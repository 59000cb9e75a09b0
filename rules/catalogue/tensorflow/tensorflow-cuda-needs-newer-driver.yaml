format: 3
id: tensorflow-cuda-needs-newer-driver
title: TensorFlow {tensorflow} was built for CUDA {tensorflow.cuda}, which needs driver {row.driver} or newer, not {driver.version}
summary: The NVIDIA driver is too old for the CUDA that TensorFlow was built for
severity: error
subjects: [tensorflow, driver, cuda]
lookup: {table: cuda-driver-floor, key: tensorflow.cuda}
when:
  # A Jetson's driver has no such version, and a forward-compatibility package outruns it.
  - any:
      - driver.version <{row.driver}
      - driver.cuda <{row.cuda}
  - driver.newest_cuda <{row.cuda}
log:
  - CUDA driver version is insufficient for CUDA runtime version
why: A driver runs every CUDA release of its own major version, and none of a later one.
fix:
  - advice: Update the NVIDIA driver to {row.driver} or newer.
  - build: tensorflow
    advice: Install an older TensorFlow, built for a CUDA that this driver runs.
refs:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
examples:
  - {expect: predicted, given: {tensorflow: 2.18.0, tensorflow.cuda: "12.4", driver.version: 520.61.05}}
  - {expect: predicted, given: {tensorflow: 2.18.0, tensorflow.cuda: "13", driver.version: 575.57.08}}
  - {expect: quiet, given: {tensorflow: 2.18.0, tensorflow.cuda: "12.4", driver.version: 525.60.13}}
  - {expect: quiet, given: {tensorflow: 2.18.0, tensorflow.cuda: "12.4", driver.version: absent}}
  - {expect: quiet, given: {tensorflow: 2.18.0, tensorflow.cuda: absent, driver.version: 470.82.01}}
  - {expect: quiet, given: {tensorflow: 2.18.0, tensorflow.cuda: "12.4", driver.version: 470.182.03, driver.cuda: "12.3"}}
  - {expect: quiet, given: {tensorflow: 2.18.0, tensorflow.cuda: "11.4", driver.cuda: "11.4"}}
  - {expect: predicted, given: {tensorflow: 2.18.0, tensorflow.cuda: "12.4", driver.cuda: "11.4"}}
  - {expect: undecided, given: {tensorflow: 2.18.0, tensorflow.cuda: "99.0", driver.version: 580.65.06}}
  - {expect: likely, given: {}, log: "CUDA driver version is insufficient for CUDA runtime version"}
