format: 1
about: DL-FLOW-OFF does nothing, and no RNR is sent.
like: busy-peer
edition: 2025+fixes~flow-off-swapped
expect:
  verdict: busy
  states: 3
  trace-length: 1
