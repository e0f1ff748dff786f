format: 1
about: Broken on purpose. A link is reset for a bad N(r), and layer 3 is not told why.
like: bad-numbers-8
edits:
  - in: data-link/subroutines/nr-error-recovery
    remove: DL-ERROR ...
expect:
  verdict: error-report
  states: 7
  trace-length: 1
