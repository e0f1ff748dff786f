format: 1
about: An SREJ in Timer Recovery has every later frame resent as well.
like: transfer-srej
edition: 2025+fixes~srej-resends-everything
expect:
  verdict: reject
  states: 230
  trace-length: 10
