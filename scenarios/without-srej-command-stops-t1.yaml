format: 1
about: An SREJ command leaves Timer Recovery without T1.
like: foreign-rejects-128
edition: 2025+fixes~srej-command-stops-t1
expect:
  verdict: timer
  states: 16
  trace-length: 2
