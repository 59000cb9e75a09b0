id: compiler-killed
title: The compiler was killed, most likely for using too much memory
severity: error
needs_log: true
subjects: [compiler, os]
log:
  - Killed signal terminated program
symptom: "c++: fatal error: Killed signal terminated program cc1plus"
why: A build starts a compiler for each core, and each can take several gigabytes.
fix:
  - advice: Run fewer at once. For an extension of torch set MAX_JOBS=4, or lower.
refs:
  - https://github.com/Dao-AILab/flash-attention/issues/347
examples:
  - {expect: confirmed, given: {}, log: "c++: fatal error: Killed signal terminated program cc1plus"}
  - {expect: quiet, given: {}}
