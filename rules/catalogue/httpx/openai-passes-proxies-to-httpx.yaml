id: openai-passes-proxies-to-httpx
title: openai {openai} cannot make a client with httpx {httpx}
summary: This openai cannot make a client with httpx 0.28 or later
severity: error
subjects: [openai, httpx]
when:
  - openai >=1,<1.55.3
  - httpx >=0.28
log:
  - regex: 'Client\.__init__\(\) got an unexpected keyword argument ''proxies'''
symptom: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"
why: It always passes proxies, an argument that httpx 0.28 removed.
fix:
  - install: openai >=1.55.3
  - install: httpx <0.28
reproduced: true
refs:
  - openai/_base_client.py in the openai wheels from 1 to 1.55.3
  - by experiment, with openai 1.55.2 and 1.55.3
examples:
  - {expect: predicted, given: {openai: 1.55.2, httpx: 0.28.0}}
  - {expect: likely, given: {}, log: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"}
  - {expect: quiet, given: {openai: 1.55.3, httpx: 0.28.0}}
  - {expect: quiet, given: {openai: 1.55.2, httpx: 0.27.2}}
