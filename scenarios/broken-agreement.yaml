format: 1
about: Broken on purpose. A SABME sets version 2.0.
like: crossed-calls-128
edits:
  - in: data-link/disconnected/sabme
    change: Set Version 2.2
    to: Set Version 2.0
waive: [answer]
expect:
  verdict: agreement
  states: 18
  trace-length: 3
