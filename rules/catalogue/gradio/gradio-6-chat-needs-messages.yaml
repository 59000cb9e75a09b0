id: gradio-6-chat-needs-messages
title: The app gives pairs to a Chatbot, which gradio {gradio} no longer takes
summary: The app gives pairs to a Chatbot, which gradio 6 no longer takes
severity: warning
needs_log: true
subjects: [gradio]
when:
  - gradio >=6
log:
  - Data incompatible with messages format
why: gradio 6 removed the tuples format, which was the default.
fix:
  - install: gradio <6
  - advice: Give it a list of dicts with role and content.
refs:
  - gradio/components/chatbot.py in the gradio 5.50.0 and 6.0.0 wheels
examples:
  - {expect: confirmed, given: {gradio: 6.0.0}, log: "Data incompatible with messages format"}
  - {expect: quiet, given: {gradio: 5.50.0}, log: "Data incompatible with messages format"}
