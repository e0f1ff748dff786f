format: 1
about: The station sends SABM and stays in Timer Recovery, as if the link were up.
like: recovery-reset-8
edition: 2025+fixes~recovery-reset-stays-in-recovery
expect:
  verdict: layer-3
  states: 8
  trace-length: 2
