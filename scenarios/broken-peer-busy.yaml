format: 1
about: Broken on purpose. An RNR is treated as an RR.
like: busy-peer
edits:
  - in: data-link/connected/rnr
    change: Set Peer Busy
    to: Clear Peer Busy
waive: [flags]
expect:
  verdict: peer-busy
  states: 21
  trace-length: 4
