# The oldest cuDNN that JAX's CUDA 12 wheels start with.
source: the changelog, docs/installation.md and the cuDNN check at each tag of https://github.com/jax-ml/jax
rows:
  - {key: ">=0.4.26,<=0.4.28", cudnn: "8.9"}
  - {key: ">=0.4.29,<=0.4.30", cudnn: "9.0"}
  - {key: ">=0.4.31,<=0.5.3", cudnn: "9.1"}
  - {key: ">=0.6.0,<=0.11.0", cudnn: "9.8"}
