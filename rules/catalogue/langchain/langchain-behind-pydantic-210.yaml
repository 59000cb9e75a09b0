id: langchain-behind-pydantic-210
title: A class of LangChain cannot be completed with pydantic {pydantic}
summary: A class of LangChain cannot be completed with pydantic 2.10 or later
severity: error
needs_log: true
subjects: [pydantic, langchain-core, langchain]
when:
  - pydantic >=2.10
log:
  - regex: 'is not fully defined; you should define `(BaseCache|Callbacks)`|PydanticUndefinedAnnotation: name ''(BaseCache|Callbacks)'' is not defined'
symptom: "PydanticUserError: `ChatOpenAI` is not fully defined; you should define `BaseCache`, then call `ChatOpenAI.model_rebuild()`."
why: pydantic 2.10 and 2.11 changed where forward references are looked up, which the LangChain of late 2024 relies on.
fix:
  - advice: Upgrade langchain-core and all the other langchain packages together.
  - install: pydantic <2.10
refs:
  - https://github.com/langchain-ai/langchain/issues/28257
  - https://github.com/GenerativeAgents/agent-book/issues/58
examples:
  - expect: confirmed
    given: {pydantic: 2.10.1}
    log: "PydanticUserError: `ChatOpenAI` is not fully defined; you should define `BaseCache`, then call `ChatOpenAI.model_rebuild()`."
  - expect: quiet
    given: {pydantic: 2.9.2}
    log: "PydanticUserError: `ChatOpenAI` is not fully defined; you should define `BaseCache`, then call `ChatOpenAI.model_rebuild()`."
