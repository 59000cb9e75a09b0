# What a build may lack. The key is a module, a header, a folder of headers with its slash, or a program.
#   package   for a module, the requirement that provides it
#   library   for a file, what to install, as people name it; `debian` is Debian's package
source: the top-level modules of each project's wheels, and the file lists of Debian 12's packages
rows:
  - {key: Cython, package: cython}
  - {key: cmake, package: cmake}
  - {key: ninja, package: ninja}
  - {key: packaging, package: packaging}
  - {key: pip, package: pip}
  - {key: pkg_resources, package: setuptools<81}
  - {key: psutil, package: psutil}
  - {key: pybind11, package: pybind11}
  - {key: setuptools, package: setuptools}
  - {key: setuptools_rust, package: setuptools-rust}
  - {key: setuptools_scm, package: setuptools-scm}
  - {key: skbuild, package: scikit-build}
  - {key: wheel, package: wheel}

  - {key: alsa/, library: ALSA, debian: libasound2-dev}
  - {key: cairo.h, library: Cairo, debian: libcairo2-dev}
  - {key: EGL/, library: EGL, debian: libegl-dev}
  - {key: Eigen/, library: Eigen, debian: libeigen3-dev}
  - {key: ffi.h, library: libffi, debian: libffi-dev}
  - {key: gdal-config, library: GDAL, debian: libgdal-dev}
  - {key: gfortran, library: a Fortran compiler, debian: gfortran}
  - {key: git, library: Git, debian: git}
  - {key: GL/gl.h, library: OpenGL, debian: libgl-dev}
  - {key: GL/osmesa.h, library: OSMesa, debian: libosmesa6-dev}
  - {key: google/dense_hash_map, library: sparsehash, debian: libsparsehash-dev}
  - {key: graphviz/, library: Graphviz, debian: libgraphviz-dev}
  - {key: hdf5.h, library: HDF5, debian: libhdf5-dev}
  - {key: jpeglib.h, library: libjpeg, debian: libjpeg-dev}
  - {key: libaio.h, library: libaio, debian: libaio-dev}
  - {key: libavcodec/, library: FFmpeg, debian: libavcodec-dev}
  - {key: libavformat/, library: FFmpeg, debian: libavformat-dev}
  - {key: libpq-fe.h, library: "PostgreSQL's client library", debian: libpq-dev}
  - {key: libxml/, library: libxml2, debian: libxml2-dev}
  - {key: make, library: make, debian: make}
  - {key: mpi.h, library: an MPI, debian: libopenmpi-dev}
  - {key: mysql_config, library: "MySQL's or MariaDB's client library", debian: libmariadb-dev-compat}
  - {key: numa.h, library: libnuma, debian: libnuma-dev}
  - {key: OpenBLAS, library: OpenBLAS, debian: libopenblas-dev}
  - {key: openssl/, library: OpenSSL, debian: libssl-dev}
  - {key: pg_config, library: "PostgreSQL's client library", debian: libpq-dev}
  - {key: pkg-config, library: pkg-config, debian: pkgconf}
  - {key: portaudio.h, library: PortAudio, debian: portaudio19-dev}
  - {key: sndfile.h, library: libsndfile, debian: libsndfile1-dev}
  - {key: sql.h, library: unixODBC, debian: unixodbc-dev}
  - {key: stdio.h, library: "the C library's headers", debian: libc6-dev}
  - {key: swig, library: SWIG, debian: swig}
  - {key: swig.exe, library: SWIG}
  - {key: zlib.h, library: zlib, debian: zlib1g-dev}
