format: 1
about: An oversize UI frame is reported as unexpected.
like: any-input-calling-8
edition: 2025+fixes~oversize-ui-wrong-error
expect:
  verdict: error-letter
  states: 8
  trace-length: 1
