format: 2
id: tensorflow-autograph-wrong-gast
title: TensorFlow {tensorflow}'s AutoGraph does not work with gast {gast}
severity: warning
needs_log: true
subjects: [tensorflow, gast]
when:
  - tensorflow <2.5
  - gast >=0.3
log:
  - "Bad argument number for Name: 3, expecting 4"
  - regex: 'module ''gast'' has no attribute ''(Num|Str|Index|NameConstant)\'''
why: gast's syntax tree changed in 0.3 and 0.4, so functions run unconverted and their control flow may fail.
fix:
  - install: gast ==0.2.2
    advice: That is the one for TensorFlow up to 2.1.
    when: [tensorflow <2.2]
  - install: gast ==0.3.3
    advice: That is the one for TensorFlow 2.2 to 2.4.
    when: [tensorflow >=2.2]
refs:
  - https://github.com/tensorflow/tensorflow/issues/33767
  - https://github.com/tensorflow/tensorflow/issues/44146
  - https://github.com/tensorflow/tensorflow/issues/32383
examples:
  - {expect: confirmed, given: {tensorflow: 1.14.0, gast: 0.3.0}, log: "Bad argument number for Name: 3, expecting 4"}
  - {expect: quiet, given: {tensorflow: 2.0.0, gast: 0.2.2}, log: "Bad argument number for Name: 3, expecting 4"}
  - {expect: likely, given: {}, log: "module 'gast' has no attribute 'Index'"}
