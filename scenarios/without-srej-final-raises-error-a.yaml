format: 1
about: The first SREJ for a gap is reported as error A.
like: transfer-srej
edition: 2025+fixes~srej-final-raises-error-a
expect:
  verdict: error-letter
  states: 70
  trace-length: 7
