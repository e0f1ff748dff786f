format: 1
about: Broken on purpose. A box says something that has no meaning.
like: idle-link
edits:
  - in: data-link/subroutines/transmit-enquiry
    insert: [task: Sound the alarm]
    before: Start T1
expect:
  verdict: undefined
  states: 3
  trace-length: 1
