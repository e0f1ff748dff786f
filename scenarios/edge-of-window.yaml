format: 1
about: Frames arrive just inside and just outside the window of selective reject.
start: connected
modulo: 128
window: 2
retries: 1
a:
  t3: 1
  inject: 1
  inputs: [I N(s)=V(r)+1, I N(s)=V(r)+2]
b: {kind: absent}
expect:
  verdict: clean
  states: 15
  trace-length: 0
