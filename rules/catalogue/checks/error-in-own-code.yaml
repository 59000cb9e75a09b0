id: error-in-own-code
builtin: true
title: The error comes from code outside any installed package
severity: note
why: No installed package asked for what failed, so look at that code first.
wording:
  title: The error is raised by code outside any installed package
  lack_title: Code outside any installed package asks for {what}, which {provider} lacks
  check_spelling: Check the spelling, or install the release of {provider_name} that the code was written for.
