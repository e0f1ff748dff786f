format: 1
about: Broken on purpose. A DISC leaves data on the queue, for the next link to send.
like: release
edits:
  - in: data-link/connected/disc
    remove: Discard I Frame Queue
expect:
  verdict: release
  states: 51
  trace-length: 3
