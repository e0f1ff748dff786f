format: 1
about: T1 runs in Disconnected after a DISC.
like: abandon
edition: 2025+fixes~disc-starts-t1
expect:
  verdict: timer
  states: 35
  trace-length: 5
