# The compute capabilities that official torch wheels have kernels for, by their CUDA. A kernel also runs on later
# minors of its major, so `beyond` is the first major with none. `oldest` is the lowest in any release or system;
# the rules narrow it for 12.8.
source:
  - https://github.com/pytorch/builder/blob/release/2.5/manywheel/build_cuda.sh
  - https://github.com/pytorch/builder/tree/release/1.10/windows
  - https://github.com/moi90/pytorch_compute_capabilities/blob/main/table.md
  - https://github.com/pytorch/pytorch/pull/175253
  - https://github.com/pytorch/pytorch/blob/v2.16.0/torch/cuda/__init__.py
  - https://github.com/nikopueringer/CorridorKey/pull/141
rows:
  - {key: ">=9,<11", oldest: "3.5", beyond: "8"}
  - {key: "==11.0.*", oldest: "3.5", beyond: "9"}
  - {key: ">=11.1,<11.8", oldest: "3.7", beyond: "9"}
  - {key: "==11.8.*", oldest: "3.7", beyond: "10"}
  - {key: ">=12.1,<12.7", oldest: "5.0", beyond: "10"}
  - {key: "==12.8.*", oldest: "5.0", beyond: "13"}
  - {key: "==12.9.*", oldest: "7.0", beyond: "13"}
  - {key: "==13.*", oldest: "7.5", beyond: "13"}
