format: 1
about: A UI frame without P is answered by a DM with F=1.
like: unit-data
edition: 2025+fixes~v22-ui-poll-swapped
expect:
  verdict: poll
  states: 22
  trace-length: 3
