id: gradio-misreads-pydantic-schema
title: gradio {gradio} cannot read the schemas of pydantic {pydantic}
summary: This gradio cannot read the schemas of pydantic 2.11
severity: warning
subjects: [gradio, pydantic]
when:
  - gradio >=4.23,<5.22
  - pydantic >=2.11
log:
  - 'if "const" in schema:'
  - Cannot parse schema True
symptom: "TypeError: argument of type 'bool' is not iterable"
why: >-
  pydantic 2.11 writes additionalProperties as a boolean, which gradio's client handles only from gradio 5.22. An app
  with an image or a file then fails.
fix:
  - install: pydantic <2.11
  - install: gradio >=5.22
reproduced: true
refs:
  - https://github.com/gradio-app/gradio/issues/10792
  - https://github.com/SWivid/F5-TTS/pull/930
  - https://github.com/gradio-app/gradio/blob/gradio%405.22.0/client/python/gradio_client/utils.py
  - gradio_client/utils.py in the gradio-client 1.3.0 wheel
examples:
  - {expect: confirmed, given: {gradio: 4.44.1, pydantic: 2.11.0}, log: "    if \"const\" in schema:"}
  - {expect: quiet, given: {gradio: 5.22.0, pydantic: 2.11.0}, log: "    if \"const\" in schema:"}
  - {expect: quiet, given: {gradio: 4.44.1, pydantic: 2.10.6}, log: "    if \"const\" in schema:"}
  - {expect: likely, given: {}, log: "    if \"const\" in schema:"}
  - {expect: predicted, given: {gradio: 4.23.0, pydantic: 2.11.0}}
  - {expect: quiet, given: {gradio: 4.20.0, pydantic: 2.11.0}}
  - {expect: likely, given: {}, log: "Cannot parse schema True"}
