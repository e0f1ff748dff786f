format: 1
about: Three frames through a window of one, so that frames pop and are put back.
start: connected
window: 1
a: {data: 3}
expect:
  verdict: clean
  states: 28
  trace-length: 0
