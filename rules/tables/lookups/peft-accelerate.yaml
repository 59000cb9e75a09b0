# The oldest accelerate with which each peft imports.
source: the names that each release uses at import, against those of each accelerate
rows:
  - {key: ">=0.15,<0.23", least: "0.32"}
