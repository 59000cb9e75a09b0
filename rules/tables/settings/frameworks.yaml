# A missing or too old dependency of one of these is an error, with two exceptions that are warnings:
#   works_without    import and a small operation passed with it hidden
#   cuda_libraries   a system toolkit can stand in for a missing one, and releases of one major mostly mix
# `words` are those by which a log shows that it is this framework's.
source: experiments with torch 2.16.0, TensorFlow 2.16.1 and 2.22.0, and JAX 0.12.1
rows:
  - key: torch
    words: [torch, c10, aten/]
    works_without: [filelock, setuptools, networkx, jinja2, fsspec, triton, cuda-bindings, cuda-toolkit,
                    nvidia-cusolver*, nvidia-nvtx*, nvidia-cuda-cccl*]
    cuda_libraries: [nvidia-*]
  - key: tensorflow
    words: [tensorflow, tf., tf-, tf_, keras]
    works_without: [google-pasta, libclang, grpcio, h5py, setuptools, tensorboard,
                    tensorflow-io-gcs-filesystem]
  - key: jax
    words: [jax, flax]
    works_without: [scipy]
