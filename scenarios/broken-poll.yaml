format: 1
about: Broken on purpose. A poll is answered with F=0.
like: idle-link
edits:
  - in: data-link/subroutines/check-need-for-response
    change: Enquiry Response (F = 1)
    to: Enquiry Response (F = 0)
expect:
  verdict: poll
  states: 8
  trace-length: 2
