python: "3.12"
install: [tensorflow==2.22.1, numpy==2.6.0]
as_of: 2026-12-28
trigger: import tensorflow
fails_with: has no attribute '_tf_api_names'
expect: tensorflow-fails-with-numpy-26
