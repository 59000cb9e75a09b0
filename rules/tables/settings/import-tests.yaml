# What --deep runs for each package that is installed. Nothing here downloads, writes or needs a GPU.
source: each project's own first example
rows:
  - {key: numpy, code: "import numpy; numpy.linalg.det(numpy.eye(2))"}
  - key: torch
    code: |
      import torch
      for device in ["cpu"] + ["cuda:%d" % i for i in range(torch.cuda.device_count())]:
          x = torch.ones(1, 1, 4, 4, device=device)
          torch.nn.functional.conv2d(x @ x, x).item()
  - key: tensorflow
    code: |
      import tensorflow as tf
      for device in tf.config.list_logical_devices() if tf.executing_eagerly() else []:
          with tf.device(device.name):
              tf.matmul(tf.ones((2, 2)), tf.ones((2, 2))).numpy()
  - key: jax
    code: |
      import os
      os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
      import jax
      for device in jax.local_devices():
          x = jax.device_put(jax.numpy.ones((2, 2)), device)
          (x @ x).block_until_ready()
  - key: torchvision
    code: "import torch, torchvision; torchvision.ops.nms(torch.ones(1, 4), torch.ones(1), 0.5)"
  - {key: torchaudio, code: import torchaudio}
  - {key: transformers, code: "from transformers import AutoConfig, AutoTokenizer"}
  - {key: tokenizers, code: import tokenizers}
  - {key: huggingface-hub, code: from huggingface_hub import HfApi}
  - {key: accelerate, code: import accelerate}
  - {key: peft, code: import peft}
  - {key: diffusers, code: import diffusers}
  - {key: triton, code: import triton}
  - {key: vllm, code: import vllm}
  - {key: xformers, code: import xformers}
  - {key: flash-attn, code: import flash_attn}
  - {key: deepspeed, code: import deepspeed}
  - {key: bitsandbytes, code: import bitsandbytes}
  - {key: tensorflow-datasets, code: import tensorflow_datasets}
  - {key: onnxruntime, code: "import onnxruntime; onnxruntime.get_available_providers()"}
  - {key: cupy, code: import cupy}
  - {key: scipy, code: "import scipy.linalg, scipy.optimize, scipy.sparse; scipy.linalg.det([[1.0]])"}
  - {key: pandas, code: "import pandas; pandas.Series([1]).sum()"}
  - {key: scikit-learn, code: import sklearn.linear_model}
  - {key: numba, code: "import numba; numba.njit(lambda x: x + 1)(1)"}
  - {key: pyarrow, code: "import pyarrow; pyarrow.array([1])"}
  - {key: protobuf, code: import google.protobuf.descriptor_pb2}
  - {key: opencv-python, code: import cv2}
