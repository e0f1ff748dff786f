format: 1
about: Any one frame is doubled, with selective reject.
start: connected
modulo: 128
window: 3
retries: 2
a: {data: 3}
faults: 1
fault-kinds: [duplicate]
expect:
  verdict: clean
  states: 245
  trace-length: 0
