id: import-fails
builtin: true
title: An installed package fails while it is being imported
severity: warning
why: None of your code had called it yet, so the cause is most often what is installed beside it.
wording:
  title: Importing {asker} fails
  inner_title: Importing {asker} fails inside {provider}
  upgrade: Upgrade {asker_name}, or install it in a new environment, with the dependencies that it chooses.
