format: 1
about: A lost SABME is retried with SABM, and the ends come up at different moduli.
like: connect-128
edition: 2025+fixes~sabme-waits-in-wrong-state
waive: [call]
expect:
  verdict: agreement
  states: 51
  trace-length: 5
