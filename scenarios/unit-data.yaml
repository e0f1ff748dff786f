format: 1
about: UI frames cross while A calls with SABME and releases.
modulo: 128
retries: 2
a: {connect: 1, release: 1, unit-data: 1}
b: {unit-data: 1}
expect:
  verdict: clean
  states: 75
  trace-length: 0
