format: 1
about: >-
  Another implementation sends I frames in and out of sequence to a station that turns the flow off and on.
start: connected
first-number: 7
retries: 1
a:
  flow-off: 1
  flow-on: 1
  inject: 2
  inputs:
    - I P=0
    - I P=1
    - I P=0 N(s)=V(r)+1
    - I P=1 N(s)=V(r)+1
    - RR P=1
    - REJ P=1
    - UI P=1
b: {kind: absent}
expect:
  verdict: clean
  states: 161
  trace-length: 0
