# The oldest huggingface-hub with which each accelerate imports.
source: the names that each release uses at import, against those of each huggingface-hub
rows:
  - {key: ">=0.32,<1.13", least: "0.21"}
