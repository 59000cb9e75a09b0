format: 3
id: torch-cuda-needs-newer-driver
title: torch {torch} was built for CUDA {torch.cuda}, which needs driver {row.driver} or newer, not {driver.version}
summary: The NVIDIA driver is too old for the CUDA that torch was built for
severity: error
subjects: [torch, driver, cuda]
lookup: {table: cuda-driver-floor, key: torch.cuda}
when:
  # A Jetson's driver has no such version, and a forward-compatibility package outruns it.
  - any:
      - driver.version <{row.driver}
      - driver.cuda <{row.cuda}
  - driver.newest_cuda <{row.cuda}
log:
  - The NVIDIA driver on your system is too old
why: A driver runs every CUDA release of its own major version, and none of a later one.
fix:
  - advice: Update the NVIDIA driver to {row.driver} or newer.
  - build: torch
    advice: Install a build of torch for an older CUDA. 'tensordoctor plan torch' looks for one.
refs:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
examples:
  - {expect: predicted, given: {torch: 2.5.1, torch.cuda: "12.4", driver.version: 520.61.05}}
  - {expect: predicted, given: {torch: 2.5.1, torch.cuda: "13", driver.version: 575.57.08}}
  - {expect: quiet, given: {torch: 2.5.1, torch.cuda: "12.4", driver.version: 525.60.13}}
  - {expect: quiet, given: {torch: 2.5.1, torch.cuda: "12.4", driver.version: absent}}
  - {expect: quiet, given: {torch: 2.5.1, torch.cuda: absent, driver.version: 470.82.01}}
  - {expect: quiet, given: {torch: 2.5.1, torch.cuda: "12.4", driver.version: 470.182.03, driver.cuda: "12.3"}}
  - {expect: quiet, given: {torch: 2.5.1, torch.cuda: "11.4", driver.cuda: "11.4"}}
  - {expect: predicted, given: {torch: 2.5.1, torch.cuda: "12.4", driver.cuda: "11.4"}}
  - {expect: undecided, given: {torch: 2.5.1, torch.cuda: "99.0", driver.version: 580.65.06}}
  - {expect: likely, given: {}, log: "The NVIDIA driver on your system is too old"}
