id: index-unreachable
builtin: true
title: An install failed because the index could not be reached
severity: error
why: The installer then says that no version exists, whatever the package.
wording:
  title: The index could not be reached to look for {name}
  check_connection: >-
    Check the connection, the proxy, the certificates and the index's address and login. The warnings before the error
    say which failed.
