# Who defines a missing symbol or library. The key is an RE2 pattern for the demangled symbol or the file's name.
source: the namespaces, prefixes and library names of each project
rows:
  - {key: '^(?:\w+ for )?(?:at|c10|c10d|torch|caffe2)::|^(?:THP|aoti_torch|torch_)|^lib(?:torch|c10)', owner: torch}
  - {key: '^(?:\w+ for )?(?:tensorflow|tsl|xla|absl)::|^TF_|^libtensorflow', owner: tensorflow}
  - {key: '^(?:\w+ for )?google::protobuf::|^libprotobuf', owner: protobuf}
  - {key: '^(?:\w+ for )?arrow::|^libarrow', owner: pyarrow}
  - {key: '^(?:lib)?cudnn', owner: cudnn}
  - {key: '^libcuda\.so|^libnvidia-|^cu[A-Z]|^nvml', owner: driver}
  - {key: '^(?:lib|_*)(?:cuda|cublas|cusparse|cusolver|cufft|curand|cupti|nccl|nv[jJ]it|nvrtc|nvToolsExt|nvshmem)', owner: cuda}
  - {key: '^_?Py[A-Z_]|^libpython', owner: python}
  - {key: '^(?:\w+ for )?std::|^libstdc\+\+', owner: libstdc++}
