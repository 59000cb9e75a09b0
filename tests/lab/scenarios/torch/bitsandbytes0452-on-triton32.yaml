python: "3.12"
# This release's library needs GLIBCXX_3.4.32, which many systems lack.
conda: [libstdcxx]
# It has no library for the CUDA of later torches, which is a fault of its own.
install: [torch==2.6.0, bitsandbytes==0.45.2]
as_of: 2025-02-15
trigger: import bitsandbytes
quiet: true
