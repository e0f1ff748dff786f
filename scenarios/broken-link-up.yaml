format: 1
about: Broken on purpose. A station that is able to accept a call refuses it.
like: connect-8
edits:
  - in: data-link/disconnected/sabm
    swap: Able to Establish?
waive: [answer]
expect:
  verdict: link-up
  states: 16
  trace-length: 3
