# The oldest huggingface-hub with which each peft imports.
source: the names that each release uses at import, against those of each huggingface-hub
rows:
  - {key: "==0.13.*", least: "0.23"}
  - {key: ">=0.14,<0.23", least: "0.25"}
