format: 1
about: Broken on purpose. The window is one frame too wide.
like: transfer-rej-narrow
edits:
  - in: data-link/connected/i-frame-pops-off-queue
    change: V(s) == V(a) + k?
    to: V(s) == V(a) + k + 1?
expect:
  verdict: sequence
  states: 11
  trace-length: 4
