format: 1
about: A calls with SABME, gets FRMR from a version 2.0 station, and falls back without a second try.
retries: 1
a: {modulo: 128, connect: 1, data: 1}
b: {kind: v2.0, data: 1}
expect:
  verdict: clean
  states: 85
  trace-length: 0
