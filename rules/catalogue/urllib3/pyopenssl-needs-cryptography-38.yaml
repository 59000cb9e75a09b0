id: pyopenssl-needs-cryptography-38
title: pyOpenSSL {pyopenssl} does not import with cryptography {cryptography}
summary: This pyOpenSSL does not import with cryptography 39 or later
severity: warning
subjects: [pyopenssl, cryptography]
when:
  - pyopenssl >=19,<=22.0.0
  - cryptography >=39
  - pyopenssl.channel is release
log:
  - module 'lib' has no attribute 'OpenSSL_add_all_algorithms'
why: It calls a function that cryptography 39 removed, and sets no upper bound.
fix:
  - install: pyopenssl >=23.2
reproduced: true
refs:
  - by experiment, with pyOpenSSL 19.0.0 to 22.0.0 and cryptography 38.0.4 to 46.0.0
examples:
  - {expect: predicted, given: {pyopenssl: 22.0.0, cryptography: 39.0.0}}
  - {expect: likely, given: {}, log: "module 'lib' has no attribute 'OpenSSL_add_all_algorithms'"}
  - {expect: quiet, given: {pyopenssl: 22.0.0, cryptography: 38.0.4}}
  - {expect: quiet, given: {pyopenssl: 23.2.0, cryptography: 41.0.7}}
