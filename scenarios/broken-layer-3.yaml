format: 1
about: Broken on purpose. The called station does not tell layer 3 of the call.
like: crossed-calls-8
edits:
  - in: data-link/disconnected/sabm|sabme
    remove: DL-CONNECT Indication
expect:
  verdict: layer-3
  states: 8
  trace-length: 2
