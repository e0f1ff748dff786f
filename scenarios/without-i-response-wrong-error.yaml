format: 1
about: An I response is reported as too long.
like: bad-numbers-8
edition: 2025+fixes~i-response-wrong-error
expect:
  verdict: error-letter
  states: 6
  trace-length: 1
