# Distributions whose conda package has another name. The first name is the one to install.
source: conda-forge's package records
rows:
  - {key: torch, conda: [pytorch]}
  - {key: opencv-python, conda: [py-opencv, opencv]}
  - {key: matplotlib, conda: [matplotlib, matplotlib-base]}
  - {key: flatbuffers, conda: [python-flatbuffers]}
  - {key: msgpack, conda: [msgpack-python]}
  - {key: tzdata, conda: [python-tzdata]}
  - {key: xxhash, conda: [python-xxhash]}
  - {key: tables, conda: [pytables]}
  - {key: ml-dtypes, conda: [ml_dtypes]}
  - {key: huggingface-hub, conda: [huggingface_hub]}
  - {key: opt-einsum, conda: [opt_einsum]}
  - {key: typing-extensions, conda: [typing_extensions]}
