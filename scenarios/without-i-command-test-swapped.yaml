format: 1
about: An ordinary I frame is reported as an error.
like: lossy-link
edition: 2025+fixes~i-command-test-swapped
expect:
  verdict: error-letter
  states: 5
  trace-length: 3
