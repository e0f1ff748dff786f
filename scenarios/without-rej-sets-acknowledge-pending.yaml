format: 1
about: Acknowledge Pending is set with no seize, so later acknowledgements are held back.
like: foreign-i-frames-8
edition: 2025+fixes~rej-sets-acknowledge-pending
expect:
  verdict: prompt-ack
  states: 36
  trace-length: 2
