format: 1
about: Broken on purpose. A station that becomes busy says so in a command.
like: busy-peer
edits:
  - in: data-link/connected/dl-flow-off-request
    change: RNR ...
    to: RNR Command
expect:
  verdict: frame-use
  states: 3
  trace-length: 1
