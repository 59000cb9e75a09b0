python: "3.10"
conda: [pandas=2.0.3]
then:
  - shell: micromamba install -qy -p $PREFIX -c conda-forge --no-deps numpy=2.0.2
trigger: import pandas
fails_with: numpy.dtype size changed
expect: pandas-built-for-numpy-1
