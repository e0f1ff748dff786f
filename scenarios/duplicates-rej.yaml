format: 1
about: Any one frame is doubled, with implicit reject.
start: connected
window: 2
retries: 2
a: {data: 2}
faults: 1
fault-kinds: [duplicate]
expect:
  verdict: clean
  states: 124
  trace-length: 0
