format: 1
about: Broken on purpose. A frame in sequence is passed up twice.
like: lossy-link
edits:
  - in: data-link/connected/i
    insert: [{output: DL-DATA Indication, to: upper}]
    after: Clear Reject Exception
expect:
  verdict: delivery
  states: 5
  trace-length: 3
