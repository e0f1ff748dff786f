format: 1
about: One station ends up connected and the other disconnected.
like: crossed-versions
edition: 2025+fixes~crossed-calls-leave-link-half-open
waive: [answer, call]
expect:
  verdict: agreement
  states: 14
  trace-length: 6
