id: httpcore-transport-removed
title: The code needs a class that httpcore {httpcore} no longer has
severity: error
needs_log: true
subjects: [httpcore, httpx, googletrans]
when:
  - httpcore >=0.14
log:
  - module 'httpcore' has no attribute 'SyncHTTPTransport'
why: httpcore 0.14 removed it. googletrans before 4.0.2 pins an httpx from 2020, which other packages then upgrade.
fix:
  - install: googletrans >=4.0.2
    advice: Its methods are async.
refs:
  - httpcore/__init__.py in the httpcore 0.13.7 and 0.14.0 wheels
  - by experiment, with googletrans 4.0.2
examples:
  - {expect: confirmed, given: {httpcore: 1.0.5}, log: "module 'httpcore' has no attribute 'SyncHTTPTransport'"}
  - {expect: quiet, given: {httpcore: 0.13.7}, log: "module 'httpcore' has no attribute 'SyncHTTPTransport'"}
