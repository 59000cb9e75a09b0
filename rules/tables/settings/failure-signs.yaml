# Lines that show that something failed, although they are no Python exception. Unless a rule explains them, the verdict
# is inconclusive. The first row that matches counts.
# weight: `fatal` counts even beside a failure that is explained; `heading` only if no exception was read; `last-resort`
# is quoted only if nothing else is.
source: the messages of shells, launchers, schedulers, installers and C++ runtimes
rows:
  - key: killed
    regex: '(?:^|[\]:] ?|\d +)[Kk]illed(?:: 9)?(?:$|  )|signal 9\b|SIGKILL|OOMKilled|oom[-_]kill|OUT_OF_MEMORY|exit ?code:? *(?:-9|137)\b'
    weight: fatal
    ask: >-
      A process is most often killed for using too much memory. 'dmesg | tail', or the scheduler's record of the job,
      says whether it was.
  - key: bus-error
    regex: '\b[Bb]us error\b|SIGBUS'
    weight: fatal
    ask: A bus error often means that shared memory ran out. Watch 'df -h /dev/shm' while it runs.
  - key: crash
    regex: '\(core dumped\)|Segmentation fault|Illegal instruction|Floating point exception|Fatal Python error|fatal exception|[Kk]ernel (?:died|crashed)|terminate called|double free or corruption|stack smashing detected|panicked at'
    ask: Run it again with PYTHONFAULTHANDLER=1, which shows the package that crashes.
  - key: heading
    regex: 'Traceback \(most recent call last\)'
    weight: heading
  - key: exit-status
    regex: '^The command (?:exited with status|was ended by signal) \d+|[Ee]xit(?:ed with)? (?:code|status):? *-?[1-9]'
    weight: last-resort
  - key: error-level
    regex: '\b(?:ERROR|FATAL|CRITICAL|FAILED)\b|^\s*[Ee]rror:$|(?:^|[ \t\]])(?:[Ee]rror|[Ff]atal)(?: error)?(?:: *[^\s\d]|!| while loading)|Check failed|: F \S+:\d+\]|^F\d{4} .*\.(?:cc|cpp|cu|h|py):\d+\]|\xC3\x97 |: command not found'
  - key: structured-log
    regex: '(?i)\b(?:level(?:name)?|severity)"?[:=] ?"?(?:error|fatal|critical)\b'
  - key: failed-to
    regex: '(?:^|[:\]] )(?:[Ee]rror [a-z]+ing|[Ff]ailed to [a-z]+) '
    weight: last-resort
