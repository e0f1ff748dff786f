format: 1
about: Broken on purpose. An unanswered SABM is not sent again.
like: connect-8
edits:
  - in: data-link/awaiting-connection/timer-t1-expiry
    remove: SABM ...
expect:
  verdict: call
  states: 18
  trace-length: 3
