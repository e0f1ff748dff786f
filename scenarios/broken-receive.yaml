format: 1
about: Broken on purpose. A stored frame stays behind when its gap is filled.
like: transfer-srej
edits:
  - in: data-link/connected/i
    remove: V(r) I Frame Stored?
    keep: "No"
expect:
  verdict: receive
  states: 110
  trace-length: 8
