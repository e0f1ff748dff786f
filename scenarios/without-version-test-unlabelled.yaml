format: 1
about: An N(r) error in Connected meets a test with no labels.
like: bad-numbers-8
edition: 2025+fixes~version-test-unlabelled
expect:
  verdict: undefined
  states: 7
  trace-length: 1
