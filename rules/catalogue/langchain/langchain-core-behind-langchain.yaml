id: langchain-core-behind-langchain
title: langchain-core {langchain-core} reads settings that this langchain does not have
severity: error
needs_log: true
subjects: [langchain-core, langchain]
when:
  - langchain-core <1
log:
  - regex: 'module ''langchain'' has no attribute ''(verbose|debug|llm_cache)'''
symptom: "AttributeError: module 'langchain' has no attribute 'verbose'"
why: >-
  langchain-core 0.3 reads them from any module named langchain: langchain 1, a half-removed one, or a file of yours.
fix:
  - advice: >-
      Install langchain, langchain-core and the other langchain packages all at 1, or all at 0.3. Rename any
      langchain.py of yours.
refs:
  - langchain_core/globals.py in the langchain-core 0.3.70 wheel
examples:
  - expect: confirmed
    given: {langchain-core: 0.3.70}
    log: "AttributeError: module 'langchain' has no attribute 'verbose'"
  - expect: quiet
    given: {langchain-core: 1.0.0}
    log: "AttributeError: module 'langchain' has no attribute 'verbose'"
