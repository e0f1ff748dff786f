format: 1
about: Broken on purpose. The end of a release is not confirmed.
like: abandon
edits:
  - in: data-link/awaiting-release/ua
    remove: DL-DISCONNECT Confirm
expect:
  verdict: disconnect
  states: 61
  trace-length: 6
