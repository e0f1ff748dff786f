format: 1
about: Broken on purpose. A DISC on a live link is answered with DM.
like: release
edits:
  - in: data-link/connected/disc
    change: UA
    to: DM
expect:
  verdict: answer
  states: 17
  trace-length: 2
