format: 1
about: Both stations call at once at modulo 128, and any one frame is lost.
modulo: 128
retries: 2
a: {connect: 1}
b: {connect: 1}
faults: 1
expect:
  verdict: clean
  states: 52
  trace-length: 0
