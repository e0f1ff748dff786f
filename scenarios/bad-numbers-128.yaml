format: 1
about: A frame with an N(r) outside the window, or a malformed I frame, reaches a station at modulo 128.
start: connected
modulo: 128
retries: 2
a:
  data: 1
  flow-off: 1
  inject: 1
  inputs:
    - RR P=0 N(r)=V(s)+1
    - RR P=1 N(r)=V(s)+1
    - RR F=1 N(r)=V(s)+1
    - RNR P=0 N(r)=V(s)+1
    - RNR P=1 N(r)=V(s)+1
    - RNR F=1 N(r)=V(s)+1
    - REJ P=0 N(r)=V(s)+1
    - REJ P=1 N(r)=V(s)+1
    - REJ F=1 N(r)=V(s)+1
    - SREJ P=0 N(r)=V(s)+1
    - SREJ P=1 N(r)=V(s)+1
    - SREJ F=1 N(r)=V(s)+1
    - I N(r)=V(s)+1
    - I oversize
    - I response
b: {kind: absent}
expect:
  verdict: clean
  states: 71
  trace-length: 0
