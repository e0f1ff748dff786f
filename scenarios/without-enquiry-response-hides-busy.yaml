format: 1
about: A busy station answers a poll with RR.
like: foreign-i-frames-8
edition: 2025+fixes~enquiry-response-hides-busy
expect:
  verdict: busy
  states: 37
  trace-length: 2
