format: 1
about: The REJ that a duplicate draws has eight frames resent that do not exist.
like: duplicates-rej
edition: 2025+fixes~rej-of-nothing-resends-whole-modulus
expect:
  verdict: sequence
  states: 33
  trace-length: 6
