format: 1
about: Broken on purpose. The enquiry of an idle link does not poll.
like: idle-link
edits:
  - in: data-link/subroutines/transmit-enquiry
    change: P ← 1
    to: P ← 0
expect:
  verdict: enquiry
  states: 3
  trace-length: 1
