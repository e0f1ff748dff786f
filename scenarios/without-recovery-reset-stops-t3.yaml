format: 1
about: A reset in Timer Recovery leaves Connected with no timer.
like: connect-8
edition: 2025+fixes~recovery-reset-stops-t3
expect:
  verdict: timer
  states: 210
  trace-length: 10
