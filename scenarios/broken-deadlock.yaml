format: 1
about: Broken on purpose. SABM is sent without T1, so its loss is the end.
like: crossed-calls-8
waive: [timer, timer-use]
edits:
  - in: data-link/subroutines/establish-data-link|establish-extended-data-link
    remove: Start T1
expect:
  verdict: deadlock
  states: 8
  trace-length: 2
