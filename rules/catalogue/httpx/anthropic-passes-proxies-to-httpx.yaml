id: anthropic-passes-proxies-to-httpx
title: anthropic {anthropic} cannot make a client with httpx {httpx}
summary: This anthropic cannot make a client with httpx 0.28 or later
severity: error
subjects: [anthropic, httpx]
when:
  - anthropic >=0.3,<0.40
  - httpx >=0.28
log:
  - regex: 'Client\.__init__\(\) got an unexpected keyword argument ''proxies'''
symptom: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"
why: It always passes proxies, an argument that httpx 0.28 removed.
fix:
  - install: anthropic >=0.40
  - install: httpx <0.28
refs:
  - anthropic/_base_client.py in the anthropic wheels from 0.3 to 0.40
  - by experiment, with anthropic 0.39.0 and 0.40
examples:
  - {expect: predicted, given: {anthropic: 0.39.0, httpx: 0.28.0}}
  - {expect: likely, given: {}, log: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"}
  - {expect: quiet, given: {anthropic: "0.40", httpx: 0.28.0}}
  - {expect: quiet, given: {anthropic: 0.39.0, httpx: 0.27.2}}
