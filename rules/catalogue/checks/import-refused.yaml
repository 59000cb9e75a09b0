id: import-refused
builtin: true
title: A package refuses to be imported here
severity: error
why: It checks what is installed beside it as it is imported, and raises an exception of its own.
wording:
  title: "{asker} refuses to be imported with {provider}"
  missing_title: "{asker} refuses to be imported without {provider}"
  system_title: "{asker} refuses to be imported on this system"
  own_title: "{asker} refuses to be imported at all"
  follow_message: Do as its message says, or use another release of {asker_name}.
