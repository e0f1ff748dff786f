format: 1
about: A reset empties the queue, and layer 3 is not told.
like: reconnect
edition: 2025+fixes~reset-drops-queue-silently
expect:
  verdict: no-silent-loss
  states: 19
  trace-length: 3
