format: 1
about: An unexpected UA is reported with the letter of another error.
like: any-input-linked-8
edition: 2025+fixes~unexpected-ua-wrong-error
expect:
  verdict: error-letter
  states: 13
  trace-length: 1
