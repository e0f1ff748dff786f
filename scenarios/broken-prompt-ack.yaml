format: 1
about: Broken on purpose. No chance to acknowledge is asked for.
like: lossy-link
edits:
  - in: data-link/connected/i
    remove: LM-SEIZE Request
expect:
  verdict: prompt-ack
  states: 5
  trace-length: 3
