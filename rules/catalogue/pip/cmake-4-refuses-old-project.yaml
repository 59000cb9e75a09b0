id: cmake-4-refuses-old-project
title: CMake 4 refuses a project that was written for CMake before 3.5
severity: error
needs_log: true
subjects: [cmake]
log:
  - Compatibility with CMake < 3.5 has been removed
why: CMake 4.0 dropped the behaviour of those releases. Most such projects build all the same.
fix:
  - advice: Set the variable CMAKE_POLICY_VERSION_MINIMUM=3.5, and install again.
refs:
  - https://github.com/kyutai-labs/delayed-streams-modeling/issues/80
  - https://github.com/google/sentencepiece/issues/1121
examples:
  - {expect: confirmed, given: {}, log: "Compatibility with CMake < 3.5 has been removed from CMake."}
  - {expect: quiet, given: {}, log: "Compatibility with CMake < 3.10 will be removed from a future version of"}
