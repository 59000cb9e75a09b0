# The oldest transformers with which each peft imports.
source: the names that each release uses at import, against those of each transformers
rows:
  - {key: ">=0.14,<0.16", least: "4.43"}
  - {key: ">=0.16,<0.18", least: "4.44"}
  - {key: "==0.18.0", least: "4.52"}
  - {key: ">=0.18.1,<0.23", least: "4.43"}
