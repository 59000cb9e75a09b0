id: default-gcc-newer-than-toolkit
title: nvcc of CUDA {cuda.version} accepts GCC up to {row.gcc}, and the default is {compiler.gcc}
summary: The default GCC is newer than nvcc accepts
severity: note
subjects: [compiler, cuda]
lookup: {table: cuda-gcc, key: cuda.version}
when:
  - compiler.gcc >={row.rejected}
  - os.family is linux
why: This matters only when you build a CUDA extension.
fix:
  - advice: Before building extensions, install GCC {row.gcc} and name it in CC, CXX and CUDAHOSTCXX.
refs:
  - https://github.com/pytorch/pytorch/blob/v2.16.0/torch/utils/cpp_extension.py
examples:
  - {expect: predicted, given: {cuda.version: "11.8", compiler.gcc: 12.2.0, os.family: linux}}
  - {expect: predicted, given: {cuda.version: "12.3", compiler.gcc: 13.2.0, os.family: linux}}
  - {expect: quiet, given: {cuda.version: "12.4", compiler.gcc: 13.2.0}}
  - {expect: quiet, given: {cuda.version: "13.5", compiler.gcc: 16.1.0}}
  - {expect: quiet, given: {cuda.version: "11.8", compiler.gcc: 11.4.0}}
  - {expect: quiet, given: {cuda.version: "13.0", compiler.gcc: 13.3.0}}
