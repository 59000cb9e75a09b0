# Import names that differ from the name of the distribution that installs them.
source: the top-level modules of each project's wheels
rows:
  - {key: absl, package: absl-py}
  - {key: attr, package: attrs}
  - {key: cv2, package: opencv-python}
  - {key: dateutil, package: python-dateutil}
  - {key: google.protobuf, package: protobuf}
  - {key: grpc, package: grpcio}
  - {key: mmseg, package: mmsegmentation}
  - {key: PIL, package: pillow}
  - {key: pkg_resources, package: setuptools}
  - {key: skimage, package: scikit-image}
  - {key: sklearn, package: scikit-learn}
  - {key: tensorflow_core, package: tensorflow}
  - {key: tensorflow_datasets, package: tensorflow-datasets}
  - {key: yaml, package: pyyaml}
  - {key: flash_attn_2_cuda, package: flash-attn}
  - {key: flash_attn_cuda, package: flash-attn}
  - {key: haiku, package: dm-haiku}
  - {key: imblearn, package: imbalanced-learn}
  - {key: orbax, package: orbax-checkpoint}
  - {key: pywt, package: pywavelets}
  - {key: umap, package: umap-learn}
