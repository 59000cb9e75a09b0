id: starlette-test-client-behind-httpx
title: The TestClient of Starlette {starlette} does not work with httpx {httpx}
summary: The code passes app, which httpx 0.28 no longer takes
severity: error
needs_log: true
subjects: [starlette, httpx]
when:
  - httpx >=0.28
log:
  - Client.__init__() got an unexpected keyword argument 'app'
why: httpx 0.28 removed the argument app, which Starlette passes before 0.37.2.
fix:
  - install: httpx <0.28
  - install: starlette >=0.37.2
    advice: Upgrade FastAPI with it. In your own code, pass transport=httpx.ASGITransport(app).
refs:
  - by experiment, with Starlette 0.27.0, 0.37.1 and 0.37.2
examples:
  - {expect: confirmed, given: {httpx: 0.28.1}, log: "Client.__init__() got an unexpected keyword argument 'app'"}
  - {expect: quiet, given: {httpx: 0.27.2}, log: "Client.__init__() got an unexpected keyword argument 'app'"}
