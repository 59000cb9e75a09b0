# All that the build needs, without root. See docs/installing.md.
name: tensordoctor-build
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - make
  - ninja
  - pkg-config
  - python
  - pip
  - uv
  # packaging/cmake/dependencies.cmake has the oldest version of each that will do.
  - cli11
  - cpp-expected
  - cpu_features
  - fmt
  - libcurl
  - libsodium
  - nlohmann_json
  - re2
  - tomlplusplus
  - utfcpp
  - yaml-cpp
  - zlib
  - zstd
