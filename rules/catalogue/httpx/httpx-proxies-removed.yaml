id: httpx-proxies-removed
title: httpx {httpx} no longer takes proxies
severity: error
needs_log: true
subjects: [httpx]
when:
  - httpx >=0.28
log:
  - regex: 'Client\.__init__\(\) got an unexpected keyword argument ''proxies'''
symptom: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"
why: httpx 0.28 removed the argument, which openai before 1.55.3 and other API clients always pass.
fix:
  - install: httpx <0.28
  - advice: Upgrade the client library in the traceback.
refs:
  - https://github.com/encode/httpx/blob/0.27.2/httpx/_client.py
  - https://github.com/openai/openai-python/blob/v1.55.2/src/openai/_base_client.py
examples:
  - expect: confirmed
    given: {httpx: 0.28.0}
    log: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"
  - expect: quiet
    given: {httpx: 0.27.2}
    log: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"
