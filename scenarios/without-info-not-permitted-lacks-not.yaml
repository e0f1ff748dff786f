format: 1
about: A frame with a forbidden information field goes unreported.
like: any-input-calling-128
edition: 2025+fixes~info-not-permitted-lacks-not
expect:
  verdict: error-letter
  states: 45
  trace-length: 2
