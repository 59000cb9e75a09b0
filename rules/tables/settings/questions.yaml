# What a report asks for when it cannot decide. {name} is the package or fact that most rules wait for.
source: this project's own wording
rows:
  - key: no-list
    ask: There is no whole list of packages. Add the output of 'pip list'.
  - key: report-package
    ask: The input gives no exact version of {name}. Add the output of 'pip list'.
  - key: requirements-package
    ask: The requirements leave the version of {name} open. Check a lock file, or the installed environment.
  - key: requirements-open
    ask: The requirements leave every version open. Check a lock file, or the installed environment.
  - key: lock-package
    ask: The lock holds several versions of {name}. --python-version, --platform and --extra choose among them.
  - key: driver.*
    ask: The input does not say which NVIDIA driver there is. Add the output of 'nvidia-smi'.
  - key: gpu.*
    ask: The input does not say which GPU there is. Add the output of 'nvidia-smi'.
  - key: python.*
    ask: The input does not say which Python this is. Add the output of 'python -VV'.
  - key: torch.*
    ask: The input does not say which build of torch this is. Add the output of 'python -m torch.utils.collect_env'.
  - key: report-fact
    ask: The input does not give {name}. 'tensordoctor report' on that machine does.
  - key: target-python
    ask: Some rules depend on the version of Python. --python-version names it.
  - key: target-build
    ask: Some rules depend on {name}, which only the installed environment shows.
  - key: target-fact
    ask: Some rules depend on the machine. --assume {name}=VALUE gives what most of them need.
  - key: failure-without-list
    ask: Add the output of 'pip list', from the environment that failed.
  - key: failure-without-frames
    ask: Add the whole output of the run, with its traceback if it printed one.
  - key: failure-here
    ask: Add the whole output of the run. If it fails while it imports, 'tensordoctor --deep' shows in which package.
  - key: crash
    ask: Run it again with PYTHONFAULTHANDLER=1, which shows the package that crashes.
  - key: failure
    ask: >-
      Run it in a new environment, with the packages that its authors name. If it fails there too, the cause is in the
      code or its data.
