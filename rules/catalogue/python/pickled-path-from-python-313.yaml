id: pickled-path-from-python-313
title: The file holds a path object that Python 3.13 saved
severity: error
needs_log: true
subjects: [python]
when:
  - python.version <3.13
log:
  - No module named 'pathlib._local'
why: Python 3.13 keeps the path classes in a module that older ones lack.
fix:
  - advice: Load it in Python 3.13, or first set sys.modules["pathlib._local"] = pathlib.
refs:
  - by experiment, with Python 3.11 and 3.13
examples:
  - {expect: likely, given: {}, log: "No module named 'pathlib._local'"}
  - {expect: quiet, given: {python.version: 3.13.0}, log: "No module named 'pathlib._local'"}
