format: 1
about: Broken on purpose. A control field error is reported as a length error.
like: corruption-8
edits:
  - in: data-link/connected/control-field-error
    change: DL-ERROR Indication (L)
    to: DL-ERROR Indication (N)
expect:
  verdict: error-letter
  states: 27
  trace-length: 3
