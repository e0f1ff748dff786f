format: 1
about: B refuses a call of either version, and any one frame is lost.
retries: 2
a: {modulo: 128, connect: 1, kind: refusing}
b: {connect: 1, kind: refusing}
faults: 1
expect:
  verdict: clean
  states: 71
  trace-length: 0
