id: groq-passes-proxies-to-httpx
title: groq {groq} cannot make a client with httpx {httpx}
summary: This groq cannot make a client with httpx 0.28 or later
severity: error
subjects: [groq, httpx]
when:
  - groq >=0.4,<0.13
  - httpx >=0.28
log:
  - regex: 'Client\.__init__\(\) got an unexpected keyword argument ''proxies'''
symptom: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"
why: It always passes proxies, an argument that httpx 0.28 removed.
fix:
  - install: groq >=0.13
  - install: httpx <0.28
refs:
  - groq/_base_client.py in the groq wheels from 0.4 to 0.13
  - by experiment, with groq 0.12.0 and 0.13
examples:
  - {expect: predicted, given: {groq: 0.12.0, httpx: 0.28.0}}
  - {expect: likely, given: {}, log: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"}
  - {expect: quiet, given: {groq: "0.13", httpx: 0.28.0}}
  - {expect: quiet, given: {groq: 0.12.0, httpx: 0.27.2}}
