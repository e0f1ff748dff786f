format: 1
about: Broken on purpose. A frame that cannot be sent yet is not put back.
like: transfer-rej-narrow
edits:
  - in: data-link/connected/i-frame-pops-off-queue
    remove: Push I Frame on Queue
expect:
  verdict: no-silent-loss
  states: 11
  trace-length: 4
