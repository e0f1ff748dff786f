format: 1
about: Broken on purpose. A reset leaves the peer busy.
like: reset-while-busy
edits:
  - in: data-link/subroutines/clear-exception-conditions
    remove: Clear Peer Receiver Busy
expect:
  verdict: reset
  states: 98
  trace-length: 5
