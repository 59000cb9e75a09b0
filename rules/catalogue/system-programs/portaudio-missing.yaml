id: portaudio-missing
title: sounddevice cannot find the PortAudio library
severity: error
needs_log: true
subjects: [sounddevice]
log:
  - PortAudio library not found
why: Its wheels for Linux do not contain the library.
fix:
  - advice: Install libportaudio2 (Debian, Ubuntu), or portaudio (Fedora, conda-forge).
refs:
  - sounddevice.py in the sounddevice 0.5.2 wheel
examples:
  - {expect: confirmed, given: {}, log: "PortAudio library not found"}
  - {expect: quiet, given: {}}
