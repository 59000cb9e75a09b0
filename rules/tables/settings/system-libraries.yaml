# Libraries that are installed outside Python packages. The facts cudnn.version and nccl.version come from
# the three `macros` in the `header`, or else from the file libKEY.so.MAJOR or, on Windows, the `dll`.
# The first of `majors` that is found counts.
source: the headers and file names of NVIDIA's packages
rows:
  - key: cudnn
    header: cudnn_version.h
    macros: [CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL]
    majors: [9, 8, 7]
    dll: cudnn64_{major}.dll
  - key: nccl
    header: nccl.h
    macros: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH]
    majors: [2]
