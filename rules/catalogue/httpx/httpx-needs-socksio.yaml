id: httpx-needs-socksio
title: A SOCKS proxy is set, and httpx needs socksio for it
severity: error
needs_log: true
subjects: [httpx, socksio]
log:
  - Using SOCKS proxy, but the 'socksio' package is not installed
why: httpx follows ALL_PROXY and HTTPS_PROXY, so gradio, openai and huggingface-hub do too.
fix:
  - install: socksio
    advice: If you want no proxy, unset those variables instead.
refs:
  - by experiment, with httpx 0.28.1
examples:
  - {expect: confirmed, given: {}, log: "Using SOCKS proxy, but the 'socksio' package is not installed"}
  - {expect: quiet, given: {}}
