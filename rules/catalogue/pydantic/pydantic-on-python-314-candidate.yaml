id: pydantic-on-python-314-candidate
title: pydantic {pydantic} needs the final Python 3.14, and not a pre-release
summary: pydantic needs the final Python 3.14, and not a pre-release
severity: error
needs_log: true
subjects: [pydantic, python]
log:
  - _eval_type() got an unexpected keyword argument 'prefer_fwd_module'
why: From 2.12.4 it passes an argument that the early candidates of Python 3.14 lack.
fix:
  - advice: Install a final release of Python 3.14, and make the environment again.
refs:
  - pydantic/_internal/_typing_extra.py in the pydantic 2.12.3 and 2.12.4 wheels
  - https://github.com/Realiserad/fish-ai/issues/484
examples:
  - {expect: confirmed, given: {}, log: "_eval_type() got an unexpected keyword argument 'prefer_fwd_module'"}
  - {expect: quiet, given: {}}
