format: 1
about: T3 expires at either end of an idle link, and up to two frames are lost.
start: connected
retries: 2
a: {t3: 1}
b: {t3: 1}
faults: 2
expect:
  verdict: clean
  states: 89
  trace-length: 0
