id: httpcore-too-old-for-httpx
title: httpcore {httpcore} is too old for httpx {httpx}
summary: httpcore is too old for this httpx
severity: error
needs_log: true
subjects: [httpcore, httpx]
when:
  - httpcore <0.17.2
log:
  - regex: 'ConnectionPool\.__init__\(\) got an unexpected keyword argument ''socket_options'''
symptom: "TypeError: AsyncConnectionPool.__init__() got an unexpected keyword argument 'socket_options'"
why: httpx passes socket_options, which httpcore takes from 0.17.2.
fix:
  - install: httpcore >=1
  - install: httpx ==0.24.1
    advice: Only if a package pins httpcore.
refs:
  - by experiment, with httpx 0.27.0 and httpcore 0.16.3
  - httpcore/_async/connection_pool.py in the httpcore 0.17.1 and 0.17.2 wheels
examples:
  - expect: confirmed
    given: {httpcore: 0.15.0}
    log: "TypeError: AsyncConnectionPool.__init__() got an unexpected keyword argument 'socket_options'"
  - expect: quiet
    given: {httpcore: 0.17.2}
    log: "TypeError: AsyncConnectionPool.__init__() got an unexpected keyword argument 'socket_options'"
