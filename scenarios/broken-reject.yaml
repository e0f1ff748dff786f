format: 1
about: Broken on purpose. Every frame in sequence draws a REJ.
like: lossy-link
edits:
  - in: data-link/connected/i
    insert: [{output: REJ, to: lower}]
    after: Clear Reject Exception
expect:
  verdict: reject
  states: 5
  trace-length: 3
