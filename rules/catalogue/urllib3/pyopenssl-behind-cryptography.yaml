id: pyopenssl-behind-cryptography
title: pyOpenSSL {pyopenssl} does not import with cryptography {cryptography}
summary: This pyOpenSSL does not import with this cryptography
severity: error
needs_log: true
subjects: [pyopenssl, cryptography]
when:
  - pyopenssl <23.2
log:
  - regex: 'module ''lib'' has no attribute ''X509_V_FLAG_\w+'''
symptom: "AttributeError: module 'lib' has no attribute 'X509_V_FLAG_NOTIFY_POLICY'"
why: >-
  It uses constants that cryptography removed. A distribution's pyOpenSSL under a cryptography from pip is the usual
  case.
fix:
  - install: pyopenssl >=23.2
refs:
  - by experiment, with pyOpenSSL 21.0.0, 23.1.0 and 23.2.0, and cryptography 42.0.0
examples:
  - {expect: likely, given: {}, log: "AttributeError: module 'lib' has no attribute 'X509_V_FLAG_NOTIFY_POLICY'"}
  - expect: quiet
    given: {pyopenssl: 23.2.0}
    log: "AttributeError: module 'lib' has no attribute 'X509_V_FLAG_NOTIFY_POLICY'"
