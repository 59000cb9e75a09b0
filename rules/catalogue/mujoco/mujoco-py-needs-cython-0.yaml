id: mujoco-py-needs-cython-0
title: mujoco-py does not compile with Cython {cython}
summary: mujoco-py does not compile with Cython 3
severity: error
needs_log: true
subjects: [mujoco-py, cython]
when:
  - cython >=3
log:
  - regex: 'CompileError: .*mujoco_py[/\\]+cymj\.pyx'
  - Exception check on 'c_warning_callback'
symptom: "Cython.Compiler.Errors.CompileError: /v/mujoco_py/cymj.pyx"
why: It compiles itself at the first import, and Cython 3 refuses its callbacks.
fix:
  - install: cython <3
refs:
  - https://github.com/openai/mujoco-py/issues/773
  - https://github.com/openai/mujoco-py/issues/785
examples:
  - {expect: confirmed, given: {cython: 3.0.0}, log: "Cython.Compiler.Errors.CompileError: /v/mujoco_py/cymj.pyx"}
  - {expect: likely, given: {}, log: "Exception check on 'c_warning_callback'"}
  - {expect: quiet, given: {cython: 0.29.37}, log: "Cython.Compiler.Errors.CompileError: /v/mujoco_py/cymj.pyx"}
