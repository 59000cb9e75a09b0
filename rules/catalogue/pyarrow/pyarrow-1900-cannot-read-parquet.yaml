id: pyarrow-1900-cannot-read-parquet
title: pyarrow 19.0.0 cannot read Parquet files that newer writers make
severity: warning
subjects: [pyarrow]
when:
  - pyarrow ==19.0.0
log:
  - Repetition level histogram size mismatch
why: That release misreads their size statistics.
fix:
  - install: pyarrow >=19.0.1
refs:
  - by experiment, with pyarrow 18.1.0, 19.0.0 and 19.0.1, on a file from 20.0.0
examples:
  - {expect: predicted, given: {pyarrow: 19.0.0}}
  - {expect: likely, given: {}, log: "Repetition level histogram size mismatch"}
  - {expect: quiet, given: {pyarrow: 19.0.1}}
