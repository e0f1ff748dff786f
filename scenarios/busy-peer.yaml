format: 1
about: B turns the flow off for good. A must keep the link however long it polls.
start: connected
retries: 2
a: {data: 2}
b: {flow-off: 1}
expect:
  verdict: clean
  states: 114
  trace-length: 0
