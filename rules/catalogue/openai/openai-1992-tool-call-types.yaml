id: openai-1992-tool-call-types
title: openai {openai} turned a class into a Union, which other packages instantiate
summary: openai 1.99.2 turned a class into a Union, which other packages instantiate
severity: warning
needs_log: true
subjects: [openai]
when:
  - openai >=1.99.2
log:
  - Cannot instantiate typing.Union
why: From 1.99.2 some types of tool calls are unions. The Agents SDK and others of that time call them.
fix:
  - advice: Upgrade the package in the traceback.
  - install: openai <1.99.2
refs:
  - openai/types/chat/chat_completion_message_tool_call_param.py in the openai 1.99.1 and 1.99.2 wheels
examples:
  - {expect: confirmed, given: {openai: 1.99.2}, log: "Cannot instantiate typing.Union"}
  - {expect: quiet, given: {openai: 1.99.1}, log: "Cannot instantiate typing.Union"}
