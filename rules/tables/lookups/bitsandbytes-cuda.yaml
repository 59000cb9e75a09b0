# The newest CUDA with a library in the wheel. From 0.50, any library of the same major version is used.
source:
  - The libraries in the bitsandbytes 0.42.0 wheel
  - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/0.49.2/.github/workflows/python-package.yml
rows:
  - {key: "==0.42.*", cuda: "12.3"}
  - {key: "==0.43.0", cuda: "12.3"}
  - {key: "==0.43.1", cuda: "12.4"}
  - {key: ">=0.43.2,<0.45", cuda: "12.5"}
  - {key: ">=0.45,<0.45.3", cuda: "12.6"}
  - {key: ">=0.45.3,<0.46.1", cuda: "12.8"}
  - {key: ">=0.46.1,<0.48", cuda: "12.9"}
  - {key: ">=0.48,<0.50", cuda: "13.0"}
