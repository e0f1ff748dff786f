format: 1
about: Timer Recovery is left with only T3, which it does not handle.
like: both-ways
edition: 2025+fixes~i-frame-ack-strands-recovery
expect:
  verdict: timer
  states: 290
  trace-length: 7
