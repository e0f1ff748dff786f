format: 1
about: Broken on purpose. T3 goes on running while a frame is outstanding.
like: lossy-link
edits:
  - in: data-link/connected/i-frame-pops-off-queue
    remove: Stop T3
expect:
  verdict: timer-use
  states: 3
  trace-length: 2
