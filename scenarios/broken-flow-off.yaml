format: 1
about: Broken on purpose. A busy station accepts I frames.
like: busy-peer
edits:
  - in: data-link/connected/i
    remove: Own Receiver Busy?
    keep: "No"
expect:
  verdict: flow-off
  states: 23
  trace-length: 4
