format: 1
about: An I frame in Timer Recovery meets a test with no labels.
like: foreign-i-frames-8
edition: 2025+fixes~recovery-command-test-unlabelled
expect:
  verdict: undefined
  states: 35
  trace-length: 2
