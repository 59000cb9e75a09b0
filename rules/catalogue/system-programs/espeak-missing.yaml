id: espeak-missing
title: phonemizer cannot find eSpeak
severity: error
needs_log: true
subjects: [phonemizer]
log:
  - espeak not installed on your system
  - failed to find espeak library
why: pip installs only the Python wrapper.
fix:
  - advice: >-
      Install espeak-ng with the system's package manager. On Windows and macOS, set PHONEMIZER_ESPEAK_LIBRARY to its
      library file.
refs:
  - phonemizer/backend/base.py and espeak/wrapper.py in the phonemizer 3.3.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "espeak not installed on your system"}
  - {expect: confirmed, given: {}, log: "failed to find espeak library"}
  - {expect: quiet, given: {}}
