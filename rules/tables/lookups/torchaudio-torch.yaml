# From 2.11, torchaudio runs on later releases of torch.
source:
  - Requires-Dist of the torchaudio wheels from 0.13.1 to 2.11.1
  - https://github.com/spack/spack-packages/blob/1e8cf059e3/repos/spack_repo/builtin/packages/py_torchaudio/package.py
rows:
  - {key: "==0.7.*", torch: "==1.7.*"}
  - {key: "==0.8.*", torch: "==1.8.*"}
  - {key: "==0.9.*", torch: "==1.9.*"}
  - {key: "==0.10.*", torch: "==1.10.*"}
  - {key: "==0.11.*", torch: "==1.11.*"}
  - {key: "==0.12.*", torch: "==1.12.*"}
  - {key: "==0.13.*", torch: "==1.13.*"}
  - {key: "==2.0.*", torch: "==2.0.*"}
  - {key: "==2.1.*", torch: "==2.1.*"}
  - {key: "==2.2.*", torch: "==2.2.*"}
  - {key: "==2.3.*", torch: "==2.3.*"}
  - {key: "==2.4.*", torch: "==2.4.*"}
  - {key: "==2.5.*", torch: "==2.5.*"}
  - {key: "==2.6.*", torch: "==2.6.*"}
  - {key: "==2.7.*", torch: "==2.7.*"}
  - {key: "==2.8.*", torch: "==2.8.*"}
  - {key: "==2.9.*", torch: "==2.9.*"}
  - {key: "==2.10.*", torch: "==2.10.*"}
  - {key: "==2.11.*", torch: ">=2.11"}
