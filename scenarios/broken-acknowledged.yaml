format: 1
about: Broken on purpose. A frame in sequence is acknowledged and never passed up.
like: lossy-link
edits:
  - in: data-link/connected/i
    remove: DL-DATA Indication
    not-past: Retrieve Stored V(r) I Frame
    every: true
waive: [receive]
expect:
  verdict: acknowledged
  states: 11
  trace-length: 5
