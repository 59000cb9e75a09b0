# What the loaders of Linux, macOS and Windows say. The key is the cause, and the group of `regex` is the symbol, library
# or module. The first row that matches counts.
source: the messages of ld.so, dyld, CPython, ctypes, torch and cuDNN, as found in public bug reports
rows:
  - {key: architecture, system: macos, regex: '(?:is an incompatible|but wrong) architecture()'}
  - {key: symbol, system: linux, regex: 'undefined(?: symbol)?: (\w+)'}
  - {key: symbol, system: macos, regex: '[Ss]ymbol not found(?:: | in flat namespace )[\\(''"]*([\w$]+)'}
  - {key: library, system: macos, regex: 'Library not loaded: [\\''"]*([\w@/.+-]+)'}
  - {key: library, system: linux, regex: '([\w.+-]+): cannot open shared object file'}
  - {key: library, system: linux, regex: 'Could not load library ([\w.+-]+\.so(?:\.\d+)*)'}
  - {key: library, system: windows, regex: 'Could not (?:load library|locate) ([\w.+-]+\.dll)'}
  # Windows words its errors in the user's language, and never says which DLL or function it missed.
  - {key: architecture, system: windows, regex: '(?:DLL load failed(?: while importing (\w+))?: .*%1|WinError 193\])'}
  - key: dll-start
    system: windows
    regex: 'DLL load failed(?: while importing (\w+))?: .*(?:initialization routine|初始化例程)|WinError 1114\]'
  - key: dll-link
    system: windows
    regex: 'DLL load failed(?: while importing (\w+))?: (?:The specified (?:module|procedure)|找不到指定的|Не найден)'
  - {key: dll-link, system: windows, regex: '(?:WinError 12[67]\]|\(or one of its dependencies\))()'}
  - {key: dll-other, system: windows, regex: 'DLL load failed(?: while importing (\w+))?'}

  # The files that a message names. A `binary` is one that failed to load, and the first in a package counts.
  - {key: binary, regex: 'Referenced from: +(?:<[^>]*> +)?(.*?\.(?:so|dylib))\b'}
  - {key: binary, regex: 'dlopen\(([^,]+),'}
  - {key: binary, regex: '([^\s:''"]*[./][^\s:''"]*): undefined'}
  - {key: binary, regex: '(?:Error loading|Could not find module) [\\''"]+(.*?\.(?:dll|pyd))'}
  - {key: expected-in, regex: 'Expected in: +(?:<[^>]*> +)?(/.*?)(?: in /|\\n|[''"]|\s*$)'}
