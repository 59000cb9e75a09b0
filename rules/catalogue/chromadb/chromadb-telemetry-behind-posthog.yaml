id: chromadb-telemetry-behind-posthog
title: chromadb's telemetry does not work with posthog {posthog}
summary: chromadb's telemetry does not work with posthog 6
severity: note
needs_log: true
subjects: [chromadb, posthog]
when:
  - posthog >=6
log:
  - regex: 'Failed to send telemetry event \w+: capture\(\) takes 1 positional argument'
symptom: "Failed to send telemetry event ClientStartEvent: capture() takes 1 positional argument but 3 were given"
why: posthog 6 changed the arguments of capture(). Only the telemetry fails.
fix:
  - install: posthog <6
refs:
  - posthog/__init__.py in the posthog 5.4.0 and 6.0.0 wheels
examples:
  - expect: confirmed
    given: {posthog: 6.0.0}
    log: "Failed to send telemetry event ClientStartEvent: capture() takes 1 positional argument but 3 were given"
  - expect: quiet
    given: {posthog: 5.4.0}
    log: "Failed to send telemetry event ClientStartEvent: capture() takes 1 positional argument but 3 were given"
