# What people and programs call packages. Import names are understood too, and so is every package that a rule
# or another table names. A row without aliases makes a name known in prose.
source: the issue templates and environment dumps of the major projects
rows:
  - {key: torch, aliases: [pytorch]}
  - {key: tensorflow, aliases: [tf, tensorflow-tf]}
  - {key: tensorflow-datasets, aliases: [tfds]}
  - {key: tensorflow-probability, aliases: [tfp]}
  - {key: tensorflow-addons, aliases: [tfa]}
  - {key: numpy, aliases: [np]}
  - {key: pandas, aliases: [pd]}
  - {key: opencv-python, aliases: [opencv]}
  - {key: huggingface-hub, aliases: [huggingfacehub, hf-hub, hugging-face-hub]}
  - {key: flash-attn, aliases: [flash-attention, flashattention]}
  - {key: onnxruntime, aliases: [onnx-runtime, ort]}
  - {key: pytorch-lightning, aliases: [pl]}
  - {key: pip}
  - {key: uv}
  - {key: wheel}
  - {key: cython}
  - {key: joblib}
  - {key: sympy}
  - {key: ray}
  - {key: sglang}
