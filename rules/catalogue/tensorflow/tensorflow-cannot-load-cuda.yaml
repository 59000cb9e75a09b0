format: 2
id: tensorflow-cannot-load-cuda
title: TensorFlow {tensorflow} cannot load the CUDA {row.cuda} and cuDNN {row.cudnn} libraries it was built for
summary: TensorFlow cannot load the CUDA libraries it was built for
severity: warning
needs_log: true
subjects: [tensorflow, cuda]
lookup: {table: tensorflow-cuda, key: tensorflow}
when:
  - tensorflow
log:
  - regex: 'Could not (load dynamic|dlopen) library ''(lib)?cu(blas|blasLt|fft|rand|solver|sparse)(\.so|64_)'
  - Cannot dlopen some GPU libraries
symptom: Could not load dynamic library 'libcusolver.so.10'
why: >-
  It found a GPU but not every library, so it runs on the CPU. It looks for them by versioned name, and another major
  version of CUDA will not do. Before CUDA 11.1 the minor must match too. 2.16 does not find the and-cuda extra's
  libraries by itself.
fix:
  - advice: >-
      On Linux, install tensorflow[and-cuda]. If that is done, add each site-packages/nvidia/*/lib to LD_LIBRARY_PATH.
    when: [os.family is linux]
  - advice: >-
      For TensorFlow 2.13 and earlier, install its CUDA and cuDNN, and put them on LD_LIBRARY_PATH (PATH on Windows).
refs:
  - https://github.com/tensorflow/docs/blob/7c36502127/site/en/install/source.md
  - https://github.com/tensorflow/tensorflow/issues/38578
  - https://github.com/tensorflow/tensorflow/issues/44777
  - https://github.com/tensorflow/tensorflow/issues/63362
examples:
  - {expect: confirmed, given: {tensorflow: 2.4.1}, log: "Could not load dynamic library 'libcusolver.so.10'"}
  - {expect: quiet, given: {tensorflow: absent}, log: "Could not load dynamic library 'libcusolver.so.10'"}
  - {expect: likely, given: {}, log: "Cannot dlopen some GPU libraries"}
