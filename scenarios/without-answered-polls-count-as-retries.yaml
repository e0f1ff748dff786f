format: 1
about: A gives up although its last poll but one was answered.
like: lossy-link
edition: 2025+fixes~answered-polls-count-as-retries
expect:
  verdict: retries
  states: 41
  trace-length: 10
