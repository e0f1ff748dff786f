format: 1
about: Broken on purpose. A station that turns the flow off says RR.
like: busy-peer
edits:
  - in: data-link/connected/dl-flow-off-request
    change: RNR ...
    to: RR Response
expect:
  verdict: busy
  states: 3
  trace-length: 1
