id: gradio-needs-older-fastapi
title: gradio {gradio} fails every request with fastapi {fastapi}
summary: This gradio fails every request with this fastapi
severity: error
subjects: [gradio, fastapi]
when:
  - gradio >=4.19.2,<4.44
  - fastapi >=0.113,<0.117
log:
  - Unable to generate pydantic-core schema for <class 'starlette.requests.Request'>
why: >-
  These releases of fastapi build a schema for gradio's request bodies, which hold a type that pydantic cannot describe.
fix:
  - install: fastapi <0.113
  - install: gradio >=4.44.1
refs:
  - by experiment, with gradio 4.19.2 to 4.44.0 and fastapi 0.112.2 to 0.128.0
examples:
  - {expect: predicted, given: {gradio: 4.19.2, fastapi: 0.116.1}}
  - {expect: predicted, given: {gradio: 4.43.0, fastapi: 0.113.0}}
  - {expect: likely, given: {}, log: "Unable to generate pydantic-core schema for <class 'starlette.requests.Request'>"}
  - {expect: quiet, given: {gradio: 4.44.0, fastapi: 0.115.12}}
  - {expect: quiet, given: {gradio: 4.42.0, fastapi: 0.112.4}}
  - {expect: quiet, given: {gradio: 4.42.0, fastapi: 0.118.3}}
