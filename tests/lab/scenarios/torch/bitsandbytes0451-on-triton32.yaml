python: "3.12"
# This release's library needs GLIBCXX_3.4.32, which many systems lack.
conda: [libstdcxx]
install: [torch==2.6.0, bitsandbytes==0.45.1]
as_of: 2025-02-15
trigger: import bitsandbytes
fails_with: 0 active drivers
expect: bitsandbytes-triton-without-gpu
