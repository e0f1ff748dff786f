format: 1
about: T1 expires early while A calls, so a second SABM draws a second UA.
retries: 3
a: {connect: 1, data: 1}
b: {data: 1}
faults: 1
fault-kinds: [early-t1]
expect:
  verdict: clean
  states: 659
  trace-length: 0
