format: 1
about: A poll is reported as an error that the list does not have.
like: transfer-srej-8
edition: 2025+fixes~srej-at-modulo-8-raises-error
expect:
  verdict: error-letter
  states: 25
  trace-length: 5
