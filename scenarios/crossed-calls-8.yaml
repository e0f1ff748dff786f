format: 1
about: Both stations call at once at modulo 8, and any one frame is lost.
modulo: 8
retries: 2
a: {connect: 1}
b: {connect: 1}
faults: 1
expect:
  verdict: clean
  states: 52
  trace-length: 0
