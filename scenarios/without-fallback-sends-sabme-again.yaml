format: 1
about: The only try after the FRMR is another SABME.
like: old-peer
edition: 2025+fixes~fallback-sends-sabme-again
waive: [call]
expect:
  verdict: link-up
  states: 24
  trace-length: 6
