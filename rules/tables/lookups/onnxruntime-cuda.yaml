# The CUDA major of the onnxruntime-gpu wheel on the default index. Other indexes have other builds of the same version.
source:
  - https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html
  - https://github.com/microsoft/onnxruntime/issues/29032
  - the cuda extra in the metadata of 1.22.0, 1.26.0 and 1.32.0
rows:
  - {key: ">=1.7,<1.19", cuda: "11"}
  - {key: ">=1.19,<1.27", cuda: "12"}
  - {key: ">=1.27,<1.33", cuda: "13"}
