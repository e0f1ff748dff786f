format: 1
about: A drops a busy peer that has answered every poll.
like: busy-peer
edition: 2025+fixes~busy-peer-exhausts-retries
waive: [peer-busy, resend]
expect:
  verdict: link-up
  states: 130
  trace-length: 14
