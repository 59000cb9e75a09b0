id: import-test-fails
builtin: true
title: A package fails a real test
severity: error
why: It was imported in a Python of its own, and given one small operation.
wording:
  title: A real test of {package} {outcome}
  wait_longer: A first import from a slow disk can take minutes; --timeout allows it longer.
  disproved_title: A real import works, against our prediction that {prediction}
