id: library-shadowed
builtin: true
traits: [outranks-rules]
title: A library that is too old loads in place of one that would do
severity: error
why: The loader takes the first file of the right name, and never tries a second.
wording:
  title: "{package} gets a {library} that lacks {need}, and that hides one which has it"
  order_title: "{package} fails if {first} is imported first, which loads a {library} without {need}"
  take_out: Take {entry} out of {variable}.
  import_earlier: Import {name} before {first}.
  put_first: Put {hidden_folder} first on LD_LIBRARY_PATH.
