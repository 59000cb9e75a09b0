source: https://docs.python.org/3/library/exceptions.html
rows:
  # Raised at a line of the user's own code, these are that code's mistake. Others, such as ImportError, TypeError and
  # RuntimeError, may come from a package of the wrong version or from compiled code.
  - key: own-mistakes
    types: [NameError, UnboundLocalError, SyntaxError, IndentationError, TabError, ZeroDivisionError, KeyError,
            IndexError, ValueError, AssertionError, FileNotFoundError, IsADirectoryError, NotADirectoryError,
            RecursionError, NotImplementedError]
  # Unless the message or the line that raised it has one of these words, as when code checks its own environment.
  - key: environment-words
    words: [gpu, gpus, cuda, cudnn, rocm, mps, driver, install, installed, version, available]
