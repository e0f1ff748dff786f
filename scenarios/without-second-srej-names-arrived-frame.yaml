format: 1
about: The second SREJ names a frame that is stored.
like: transfer-srej
edition: 2025+fixes~second-srej-names-arrived-frame
expect:
  verdict: reject
  states: 159
  trace-length: 9
