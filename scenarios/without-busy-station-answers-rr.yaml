format: 1
about: A busy station answers a polling I frame with RR.
like: foreign-i-frames-8
edition: 2025+fixes~busy-station-answers-rr
expect:
  verdict: busy
  states: 36
  trace-length: 2
