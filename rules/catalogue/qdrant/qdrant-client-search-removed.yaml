id: qdrant-client-search-removed
title: qdrant-client {qdrant-client} no longer has search()
severity: error
needs_log: true
subjects: [qdrant-client]
when:
  - qdrant-client >=1.16
log:
  - QdrantClient' object has no attribute 'search'
why: Release 1.16 removed it.
fix:
  - install: qdrant-client <1.16
  - advice: Upgrade the package in the traceback. In your own code, call query_points().
refs:
  - qdrant_client/qdrant_client.py in the qdrant-client 1.15.1 and 1.16.0 wheels
examples:
  - {expect: confirmed, given: {qdrant-client: 1.16.0}, log: "QdrantClient' object has no attribute 'search'"}
  - {expect: quiet, given: {qdrant-client: 1.15.1}, log: "QdrantClient' object has no attribute 'search'"}
