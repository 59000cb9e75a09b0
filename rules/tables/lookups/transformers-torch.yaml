# The torch below which transformers turns its PyTorch support off.
source: is_torch_available in utils/import_utils.py of each release
rows:
  - {key: ">=4.52,<5", torch: "2.1"}
  - {key: "==5.0.*", torch: "2.2"}
  - {key: ">=5.1,<5.15", torch: "2.4"}
  - {key: ">=5.15,<5.20", torch: "2.5"}
  - {key: ">=5.20,<5.28", torch: "2.6"}
