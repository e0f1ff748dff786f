format: 1
about: An SREJ that names V(s) has a frame resent that does not exist.
like: foreign-rejects-128
edition: 2025+fixes~srej-of-unsent-frame-resends-it
expect:
  verdict: sequence
  states: 5
  trace-length: 1
