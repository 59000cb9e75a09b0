id: hidden-pth-file
builtin: true
title: Python skips a hidden .pth file
severity: warning
why: Python passes over a .pth file that has the hidden flag, so an editable install that rests on it cannot be imported.
wording:
  title: Python skips {path}, because it is flagged as hidden
  clear_flag: Clear the flag, with `chflags nohidden` on macOS or `attrib -h` on Windows.
refs:
  - https://github.com/python/cpython/blob/v3.13.0/Lib/site.py
