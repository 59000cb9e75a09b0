id: datasets-older-than-features
title: datasets {datasets} is older than the release that saved this data
severity: error
needs_log: true
subjects: [datasets]
when:
  - datasets <4.7
log:
  - regex: 'Feature type ''(List|LargeList|Json)'' not found'
  - regex: 'field_names = \{f\.name for f in fields\(class_type\)\}'
symptom: "ValueError: Feature type 'List' not found. Available feature types:"
why: "The data or its cache uses a newer feature type: LargeList came in 2.21, List in 4.0 and Json in 4.7."
fix:
  - install: datasets >=4.7
  - advice: If a newer release wrote your cache, delete that cache.
refs:
  - https://github.com/huggingface/datasets/blob/4.7.0/src/datasets/features/features.py
  - datasets/features/features.py in the datasets 3.6.0 wheel
examples:
  - expect: confirmed
    given: {datasets: 3.6.0}
    log: "ValueError: Feature type 'List' not found. Available feature types:"
  - expect: quiet
    given: {datasets: 4.7.0}
    log: "ValueError: Feature type 'List' not found. Available feature types:"
  - {expect: likely, given: {}, log: "ValueError: Feature type 'List' not found. Available feature types:"}
  - {expect: likely, given: {}, log: "    field_names = {f.name for f in fields(class_type)}"}
