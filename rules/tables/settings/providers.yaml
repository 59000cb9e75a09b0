# Distributions that install the same import name. In a rule, the key stands for any of them.
source: the top-level modules of each project's wheels
rows:
  - key: tensorflow
    providers: [tensorflow-cpu, tensorflow-gpu, tensorflow-macos, tensorflow-intel, tensorflow-rocm,
                tensorflow-aarch64, tensorflow-cpu-aws, tf-nightly, tf-nightly-cpu, tf-nightly-gpu,
                tf-nightly-intel, tf-nightly-macos, tf-nightly-2-0-preview, tf-nightly-gpu-2-0-preview]
  - {key: tensorflow-datasets, providers: [tfds-nightly]}
  - {key: tensorflow-probability, providers: [tfp-nightly]}
  - {key: tensorflow-addons, providers: [tfa-nightly]}
  - {key: tensorflow-text, providers: [tensorflow-text-nightly]}
  - {key: tensorflow-io, providers: [tensorflow-io-nightly]}
  - {key: tensorflow-estimator, providers: [tf-estimator-nightly]}
  - {key: tensorboard, providers: [tb-nightly]}
  - {key: keras, providers: [keras-nightly]}
  - {key: tf-keras, providers: [tf-keras-nightly]}
  - {key: triton, providers: [pytorch-triton, pytorch-triton-rocm, triton-rocm, triton-windows, triton-nightly]}
  - key: opencv-python
    providers: [opencv-python-headless, opencv-contrib-python, opencv-contrib-python-headless]
  - key: onnxruntime
    providers: [onnxruntime-gpu, onnxruntime-directml, onnxruntime-openvino, onnxruntime-rocm]
  - {key: cupy, providers: [cupy-cuda11x, cupy-cuda12x, cupy-cuda13x]}
  - {key: paddlepaddle, providers: [paddlepaddle-gpu]}
  - {key: pillow, providers: [pillow-simd]}
  - {key: psycopg2, providers: [psycopg2-binary]}
  - {key: mmcv, providers: [mmcv-full, mmcv-lite]}
