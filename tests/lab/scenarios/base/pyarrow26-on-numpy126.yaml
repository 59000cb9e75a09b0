python: "3.11"
install: [pyarrow==26.0.0, numpy==1.26.4]
as_of: 2026-12-28
trigger: import pyarrow
fails_with: pyarrow requires NumPy 2.0 or newer
expect: pyarrow-needs-numpy-2
