# How an ImportError says in its own words that a package is not installed. The group of `regex` is the package or its
# module, and counts only if it is a known one. With the key `stated`, the message gives a distribution's name for sure.
source: the messages of importlib.metadata, pkg_resources, pandas and polars, and the wording of public bug reports
rows:
  - {key: stated, regex: 'No package metadata was found for ([\w.-]*\w)'}
  - {key: stated, regex: 'The ''([\w.-]*\w)[^'']*'' distribution was not found'}
  - {key: worded, regex: '[Mm]issing optional dependency [''"`]([\w.-]+)'}
  - {key: worded, regex: 'Error: (?:[Tt]he )?[''"`]?([\w-]+)[''"`]? (?:package |library |module )?(?:is required|is not installed|must be installed)'}
  - {key: worded, regex: '(?:requires|needs) (?:the )?[''"`]?([\w-]+)[''"`]? (?:package |library |module )?(?:to be installed|but it was not found)'}
  - {key: worded, regex: 'pip install (?:-U |--upgrade )?[''"`]?([\w-]+)(?:[''"` .,]|$)'}
