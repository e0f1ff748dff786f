format: 1
about: A call is answered, and eight frames fill the default window of seven.
a: {data: 8}
b: {connect: 1}
expect:
  verdict: clean
  states: 6770
  trace-length: 0
