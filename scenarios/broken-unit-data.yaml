format: 1
about: Broken on purpose. A UI frame is not passed up.
like: unit-data
edits:
  - in: data-link/subroutines/ui-check
    remove: DL-UNIT-DATA Indication
expect:
  verdict: unit-data
  states: 11
  trace-length: 2
