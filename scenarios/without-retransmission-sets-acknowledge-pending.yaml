format: 1
about: Acknowledge Pending is set with no seize, so later acknowledgements are held back.
like: lossy-link
edition: 2025+fixes~retransmission-sets-acknowledge-pending
expect:
  verdict: prompt-ack
  states: 14
  trace-length: 6
