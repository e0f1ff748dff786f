format: 1
about: Each station sends a frame and any one frame is doubled, so a REJ finds an acknowledgement pending.
start: connected
retries: 2
a: {data: 1}
b: {data: 1}
faults: 1
fault-kinds: [duplicate]
expect:
  verdict: clean
  states: 305
  trace-length: 0
