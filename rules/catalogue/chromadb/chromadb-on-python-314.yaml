id: chromadb-on-python-314
title: chromadb {chromadb} does not import on Python {python.version} with pydantic {pydantic}
summary: This chromadb does not import on Python 3.14
severity: error
subjects: [chromadb, python, pydantic]
when:
  - chromadb >=0.4.24,<1.5.3
  - python.version >=3.14
  - pydantic >=2,<2.13
log:
  - unable to infer type for attribute "chroma_server_nofile"
why: Its settings use pydantic's copy of pydantic 1, which reads the annotations of Python 3.14 only from pydantic 2.13.
fix:
  - install: pydantic >=2.13
  - install: chromadb >=1.5.3
refs:
  - chromadb/config.py in the chromadb wheels from 0.4.24 to 1.5.3
  - by experiment, with pydantic 2.12.5 and 2.13.0
examples:
  - {expect: predicted, given: {chromadb: 1.4.1, python.version: 3.14.0, pydantic: 2.12.5}}
  - {expect: likely, given: {}, log: "unable to infer type for attribute \"chroma_server_nofile\""}
  - {expect: quiet, given: {chromadb: 1.4.1, python.version: 3.14.0, pydantic: 2.13.0}}
  - {expect: quiet, given: {chromadb: 1.4.1, python.version: 3.13.0, pydantic: 2.12.5}}
