id: datasets-short-names-rejected-by-hub
title: huggingface-hub {huggingface-hub} refuses the name of a dataset that has no owner
severity: error
needs_log: true
subjects: [datasets, huggingface-hub]
when:
  - huggingface-hub >=1.16
log:
  - regex: 'hf://(?:datasets/|<redacted>).*Repository id must be ''namespace/name'''
symptom: "HfUriError: Invalid HF URI 'hf://datasets/wikitext@b08/x.yaml'. Repository id must be 'namespace/name', got 'wikitext'."
why: From 1.16 it parses paths strictly, and datasets passes such old names on.
fix:
  - advice: Write the full name, such as Salesforce/wikitext.
  - install: huggingface-hub <1.16
refs:
  - huggingface_hub/hf_file_system.py and utils/_hf_uris.py in the huggingface-hub 1.15.0 and 1.16.0 wheels
examples:
  - expect: confirmed
    given: {huggingface-hub: 1.16.0}
    log: "HfUriError: Invalid HF URI 'hf://datasets/wikitext@b08/x.yaml'. Repository id must be 'namespace/name', got 'wikitext'."
  - expect: quiet
    given: {huggingface-hub: 1.15.0}
    log: "HfUriError: Invalid HF URI 'hf://datasets/wikitext@b08/x.yaml'. Repository id must be 'namespace/name', got 'wikitext'."
