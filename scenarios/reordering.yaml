format: 1
about: Any two neighbouring frames change places, with selective reject.
start: connected
modulo: 128
window: 3
retries: 2
a: {data: 3}
faults: 1
fault-kinds: [reorder]
expect:
  verdict: clean
  states: 183
  trace-length: 0
