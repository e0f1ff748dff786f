format: 1
about: An I response ends Timer Recovery with the poll unanswered.
like: bad-numbers-8
edition: 2025+fixes~i-response-ends-recovery
expect:
  verdict: retries
  states: 18
  trace-length: 2
