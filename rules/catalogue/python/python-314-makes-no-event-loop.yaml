id: python-314-makes-no-event-loop
title: Python {python.version} no longer makes an event loop when asked for one
summary: Python 3.14 no longer makes an event loop when asked for one
severity: error
needs_log: true
subjects: [python]
when:
  - python.version >=3.14
log:
  - There is no current event loop in thread 'MainThread'
why: From 3.14, asyncio.get_event_loop() fails where no loop is set.
fix:
  - advice: Upgrade the package in the traceback, or call asyncio.set_event_loop(asyncio.new_event_loop()) before it.
  - advice: Use Python 3.13.
refs:
  - by experiment, with Python 3.14
examples:
  - {expect: likely, given: {}, log: "There is no current event loop in thread 'MainThread'"}
  - {expect: quiet, given: {python.version: 3.13.0}, log: "There is no current event loop in thread 'MainThread'"}
