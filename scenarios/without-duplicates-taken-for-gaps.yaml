format: 1
about: A duplicate draws a reject for a frame that was never sent.
like: duplicates-srej
edition: 2025+fixes~duplicates-taken-for-gaps
expect:
  verdict: reject
  states: 25
  trace-length: 5
