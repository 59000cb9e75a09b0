id: code-needs-missing-name
builtin: true
title: Your code uses something that the installed release of a package lacks
severity: error
why: Packages remove and rename things from release to release, and code is written for one of them.
wording:
  title: "{asker} needs {what}, which {provider} lacks"
  several_title: "{asker} needs {what} and {more} more, which {provider} lacks"
  several_files: Your code
  port_or_pin: Change the code to fit {provider}, or install the release of {provider_name} that it was written for.
  port_or_other_python: Change the code to fit {provider}, or use the Python that it was written for.
  port: Change the code to fit {provider}.
  asker_in_rules: the last package in the traceback
  later: it is met once the fault before it is cured
  possible: it is in code that may never run
  side: nothing that was asked for by name fails through it
  not_asked_for: "{package} is only another package's dependency, which may never import it"
  unreached: the code that was checked does not import it
