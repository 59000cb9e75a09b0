id: pinecone-client-renamed
title: pinecone-client is now called pinecone
severity: error
needs_log: true
subjects: [pinecone-client, pinecone]
log:
  - The official Pinecone python package has been renamed
why: Its last release only raises an error, and overwrites the files of pinecone.
fix:
  - remove: [pinecone-client]
    install: pinecone
    reinstall: true
    advice: Rename it in your requirements too.
refs:
  - pinecone/__init__.py in the pinecone-client 6.0.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "The official Pinecone python package has been renamed"}
  - {expect: quiet, given: {}}
