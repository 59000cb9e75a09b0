id: wrong-wheel-tag
builtin: true
traits: [wrong-files, needs-other-release]
title: A package was built for another Python or machine
severity: error
why: Compiled modules load only in the Python that they were built for. This happens when packages are copied between environments, or PYTHONPATH points into another one.
wording:
  title: "{package} was built for {tag}, but this is Python {python} on {architecture}"
