id: protobuf-on-python-314
title: protobuf {protobuf} does not import on Python {python.version}
summary: This protobuf does not import on Python 3.14
severity: error
subjects: [protobuf, python]
when:
  - protobuf >=4.21,<5.27
  - python.version >=3.14
  - protobuf.channel is release
log:
  - Metaclasses with custom tp_new are not supported
why: Its wheel installs on every Python, but Python 3.14 refuses the way it makes its types.
fix:
  - install: protobuf >=5.27
  - advice: If a package pins protobuf, use Python 3.13.
refs:
  - by experiment, with protobuf 4.21.12 to 5.29.5
examples:
  - {expect: predicted, given: {protobuf: 4.25.8, python.version: 3.14.0}}
  - {expect: likely, given: {}, log: "Metaclasses with custom tp_new are not supported"}
  - {expect: quiet, given: {protobuf: 5.27.0, python.version: 3.14.0}}
  - {expect: quiet, given: {protobuf: 4.25.8, python.version: 3.13.0}}
