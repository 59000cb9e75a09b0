id: httpx-app-removed
title: The code passes app, which httpx {httpx} no longer takes
summary: The code passes app, which httpx 0.28 no longer takes
severity: error
needs_log: true
subjects: [httpx]
when:
  - httpx >=0.28
log:
  - regex: 'TypeError: (Async)?Client\.__init__\(\) got an unexpected keyword argument ''app'''
symptom: "TypeError: Client.__init__() got an unexpected keyword argument 'app'"
why: httpx 0.28 removed the argument, which the TestClient of Starlette passes before 0.37.2.
fix:
  - install: httpx <0.28
  - install: starlette >=0.37.2
    advice: Upgrade FastAPI with it. In your own code, pass transport=httpx.ASGITransport(app).
refs:
  - by experiment, with Starlette 0.27.0, 0.37.1 and 0.37.2
examples:
  - expect: confirmed
    given: {httpx: 0.28.1}
    log: "TypeError: Client.__init__() got an unexpected keyword argument 'app'"
  - expect: quiet
    given: {httpx: 0.27.2}
    log: "TypeError: Client.__init__() got an unexpected keyword argument 'app'"
  - {expect: quiet, given: {}, log: "TypeError: MyClient.__init__() got an unexpected keyword argument 'app'"}
