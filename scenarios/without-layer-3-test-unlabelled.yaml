format: 1
about: Data that is handed down while connecting meets a test with no labels.
like: old-peer
edition: 2025+fixes~layer-3-test-unlabelled
expect:
  verdict: undefined
  states: 17
  trace-length: 4
