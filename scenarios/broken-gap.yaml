format: 1
about: Broken on purpose. A frame out of sequence is not rejected.
like: transfer-rej
edits:
  - in: data-link/connected/i
    remove: REJ
expect:
  verdict: gap
  states: 42
  trace-length: 6
