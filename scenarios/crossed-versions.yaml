format: 1
about: A calls with SABME while B calls with SABM.
retries: 2
a: {modulo: 128, connect: 1}
b: {connect: 1}
expect:
  verdict: clean
  states: 14
  trace-length: 0
