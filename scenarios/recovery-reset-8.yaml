format: 1
about: Layer 3 reconnects while a poll is under way, and any one frame is lost.
start: connected
retries: 2
a: {t3: 1, reconnect: 1}
faults: 1
expect:
  verdict: clean
  states: 41
  trace-length: 0
