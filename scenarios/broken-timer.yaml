format: 1
about: Broken on purpose. A poll is sent without T1.
like: idle-link
edits:
  - in: data-link/subroutines/transmit-enquiry
    remove: Start T1
expect:
  verdict: timer
  states: 3
  trace-length: 1
