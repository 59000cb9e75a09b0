id: chromadb-older-than-database
title: chromadb {chromadb} is older than the release that wrote the database
severity: error
needs_log: true
subjects: [chromadb]
log:
  - regex: 'no such column: (collections|segments)\.topic'
  - from JSON with type {json_map['_type']}
symptom: "sqlite3.OperationalError: no such column: collections.topic"
why: >-
  A newer release migrates the database when it opens it. Older ones then miss a column, or end in KeyError: '_type'.
fix:
  - install: chromadb >{chromadb}
    advice: It should be the release that last opened it.
  - advice: Use one release everywhere, or build the database again.
refs:
  - by experiment, with chromadb 0.4.24, 0.5.23 and 1.0.15
examples:
  - {expect: confirmed, given: {chromadb: 0.4.24}, log: "sqlite3.OperationalError: no such column: collections.topic"}
  - {expect: confirmed, given: {chromadb: 0.4.24}, log: "from JSON with type {json_map['_type']}"}
  - {expect: quiet, given: {}}
