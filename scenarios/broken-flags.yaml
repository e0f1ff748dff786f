format: 1
about: Broken on purpose. A REJ is sent and not noted, so that each later frame gets another.
like: transfer-rej
edits:
  - in: data-link/connected/i
    remove: Set Reject Exception
expect:
  verdict: flags
  states: 42
  trace-length: 6
