format: 1
about: Broken on purpose. A poll is answered, but an I frame is never sent again.
like: lossy-link
edits:
  - in: data-link/timer-recovery/rr
    remove: Invoke Retransmission
    every: true
    tail: own
waive: [resend]
expect:
  verdict: rest
  states: 36
  trace-length: 4
