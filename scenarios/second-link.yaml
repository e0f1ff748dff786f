format: 1
about: A link carries a frame each way and is released. Then A calls again.
start: connected
first-number: 3
retries: 2
a: {data: 1, release: 1, connect: 1}
b: {data: 1}
expect:
  verdict: clean
  states: 425
  trace-length: 0
