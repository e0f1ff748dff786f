format: 1
about: The station that answers the call gets a window of 8 at modulo 8.
like: full-window
edition: 2025+fixes~window-equals-modulus
expect:
  verdict: sequence
  states: 6
  trace-length: 2
