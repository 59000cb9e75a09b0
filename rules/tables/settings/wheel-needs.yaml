# The Python and glibc that a release's wheels need, so that only releases that can be installed are chosen.
source: the file names of the wheels of torch, tensorflow and JAX's CUDA plugins
rows:
  - {key: torch, releases: ">=1.13,<2", python: ">=3.7,<3.12"}
  - {key: torch, releases: ">=2,<2.2", python: ">=3.8,<3.12"}
  - {key: torch, releases: ">=2.2,<2.5", python: ">=3.8,<3.13"}
  - {key: torch, releases: ">=2.5,<2.9", python: ">=3.9,<3.14"}
  - {key: torch, releases: ">=2.9,<2.15", python: ">=3.10,<3.15"}
  - {key: torch, releases: ">=2.15", python: ">=3.11"}
  - {key: torch, releases: ">=2.7", glibc: ">=2.28"}
  - {key: tensorflow, releases: ">=2.14,<2.16", python: ">=3.9,<3.12"}
  - {key: tensorflow, releases: ">=2.16,<2.20", python: ">=3.9,<3.13"}
  - {key: tensorflow, releases: "==2.20.*", python: ">=3.9,<3.14"}
  - {key: tensorflow, releases: "==2.21.*", python: ">=3.10,<3.14"}
  - {key: tensorflow, releases: ">=2.22", python: ">=3.10"}
  - {key: tensorflow, releases: ">=2.21", glibc: ">=2.27"}
  - {key: jax, releases: "==0.4.30", python: ">=3.9,<3.13"}
  - {key: jax, releases: ">0.4.30,<0.7", python: ">=3.10,<3.14"}
  - {key: jax, releases: ">=0.7,<0.11", python: ">=3.11,<3.15"}
  - {key: jax, releases: ">=0.11", python: ">=3.12"}
  - {key: jax, releases: ">=0.7.1", glibc: ">=2.27"}
