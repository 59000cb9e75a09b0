# The newest major version of GCC that each nvcc accepts. Where the sources differ, nvcc's header.
source:
  - crt/host_config.h of CUDA 12.3, 12.4, 13.0, 13.4 and 13.5
  - https://github.com/spack/spack-packages/blob/1e8cf059e3/repos/spack_repo/builtin/build_systems/cuda.py
  - https://github.com/pytorch/pytorch/blob/v2.16.0/torch/utils/cpp_extension.py
rows:
  - {key: ">=9,<9.2", gcc: "6", rejected: "7"}
  - {key: ">=9.2,<10.1", gcc: "7", rejected: "8"}
  - {key: ">=10.1,<11", gcc: "8", rejected: "9"}
  - {key: "==11.0.*", gcc: "9", rejected: "10"}
  - {key: ">=11.1,<11.4", gcc: "10", rejected: "11"}
  - {key: ">=11.4,<12", gcc: "11", rejected: "12"}
  - {key: ">=12,<12.4", gcc: "12", rejected: "13"}
  - {key: ">=12.4,<12.7", gcc: "13", rejected: "14"}
  - {key: ">=12.8,<13", gcc: "14", rejected: "15"}
  - {key: ">=13,<13.4", gcc: "15", rejected: "16"}
  - {key: ">=13.4,<13.6", gcc: "16", rejected: "17"}
