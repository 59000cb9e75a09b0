python: "3.12"
# This release's library needs GLIBCXX_3.4.32, which many systems lack.
conda: [libstdcxx]
install: [torch==2.16.0, bitsandbytes==0.45.1]
as_of: 2026-12-24
trigger: import bitsandbytes
