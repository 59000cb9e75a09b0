# The fields of the templates in issue-forms, in order. A value is {report}, {log}, {system}, {gpus}, a package or a
# fact; the first of several that is known is used. One without a value is the reporter's to write.
source: the templates that issue-forms names
rows:
  - {key: tensorflow, id: tfversion, label: TensorFlow version, value: "{tensorflow}"}
  - {key: tensorflow, id: OS, label: OS platform and distribution, value: "{system}"}
  - {key: tensorflow, id: Python, label: Python version, value: "{python.version}"}
  - key: tensorflow
    id: Cuda
    label: CUDA/cuDNN version
    value: ["{cuda.wheel} / {cudnn.wheel}", "{cuda.version} / {cudnn.version}", "{cuda.version}"]
  - {key: tensorflow, id: Gpu, label: GPU model and memory, value: ["{gpu.name}, {gpu.memory} MiB", "{gpus}"]}
  - {key: tensorflow, id: what-happened, label: "Current behavior?", value: "{report}"}
  - {key: tensorflow, label: Standalone code to reproduce the issue}
  - {key: tensorflow, id: logs, label: Relevant log output, value: "{log}", fenced_by_form: true}

  - {key: tfds, label: Short description}
  - {key: tfds, label: Environment information}
  - {key: tfds, bullet: Operating System, value: "{system}"}
  - {key: tfds, bullet: Python version, value: "{python.version}"}
  - {key: tfds, bullet: "`tensorflow-datasets`/`tfds-nightly` version", value: "{tensorflow-datasets.distribution} {tensorflow-datasets}"}
  - {key: tfds, bullet: "`tensorflow`/`tf-nightly` version", value: "{tensorflow.distribution} {tensorflow}"}
  - {key: tfds, bullet: "Does the issue still exists with the last `tfds-nightly` package (`pip install --upgrade tfds-nightly`) ?"}
  - {key: tfds, label: Reproduction instructions}
  - {key: tfds, label: Link to logs, value: "{log}"}
  - {key: tfds, label: Expected behavior}
  - {key: tfds, label: Additional context, value: "{report}"}

  - {key: pytorch, label: 🐛 Describe the bug, value: "{log}"}
  - {key: pytorch, label: Versions, value: "{report}"}

  - {key: jax, label: Description, value: "{log}"}
  - {key: jax, label: "System info (python version, jaxlib version, accelerator, etc.)", value: "{report}"}

  - {key: transformers, id: system-info, label: System Info, value: "{report}"}
  - {key: transformers, id: reproduction, label: Reproduction, value: "{log}"}
  - {key: transformers, label: Expected behavior}
