id: httpx-rejects-socks-scheme
title: httpx does not know the scheme of the proxy that is set
severity: error
needs_log: true
subjects: [httpx, "env:ALL_PROXY"]
log:
  - regex: 'Unknown scheme for proxy URL URL\(''socks4?://'
symptom: "ValueError: Unknown scheme for proxy URL URL('socks://127.0.0.1:7890/')"
why: It takes only socks5://, and reads ALL_PROXY and all_proxy for gradio, openai and others.
fix:
  - advice: Unset ALL_PROXY and all_proxy, or write socks5:// in them and install socksio.
refs:
  - by experiment, with httpx 0.27.0
examples:
  - {expect: confirmed, given: {}, log: "ValueError: Unknown scheme for proxy URL URL('socks://127.0.0.1:7890/')"}
  - {expect: quiet, given: {}}
