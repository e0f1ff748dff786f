format: 1
about: A REJ with F=1 in Timer Recovery meets a test with no labels.
like: foreign-rejects-128
edition: 2025+fixes~rej-final-test-unlabelled
expect:
  verdict: undefined
  states: 16
  trace-length: 2
