format: 1
about: A frame that is put back is overtaken by later data.
like: transfer-rej-narrow
edition: 2025+fixes~put-back-frames-join-the-tail
expect:
  verdict: delivery
  states: 29
  trace-length: 10
